//! What each recorder writes, and the processes in it.

use super::*;

#[test]
fn where_a_column_runs_to_the_next_start_dt_comes_from_the_row_before() {
    let expected = [(10.0, None), (20.0, Some(32.0))];
    assert_eq!(
        frames(
            "MsBetweenPresents,MsBetweenAppStart,MsCPUBusy,MsUntilDisplayed\nNA,10,1,30\n5,20,1,NA\n5,40,2,30\n"
        ),
        expected
    );
    assert_eq!(frames("FrameTime,CPUBusy,DisplayLatency\n10,1,31\n20,1,NA\n40,2,32\n"), expected);
    assert_eq!(frames("CPUBusy,CPUWait,DisplayLatency\n9,1,31\n15,5,0\n39,1,32\n"), expected);
}

#[test]
fn generated_frames_are_left_out_and_junk_is_not_a_screen_time() {
    let file = "FrameType,FrameTime,DisplayLatency\nApplication,10,1\nAMD AFMF,NA,5\nApplication,20,-1844674407370955.1\nApplication,9,3\n";
    assert_eq!(frames(file), [(10.0, None), (20.0, Some(3.0))]);
}

#[test]
fn capframex_json_joins_its_runs() {
    let run = r#"{"Other": [1, {"a": null}], "CaptureData": {"MsBetweenPresents": [16.5, 8], "MsUntilDisplayed": [57.9, 0], "Dropped": [false, true]}}"#;
    let capture = capture(format!(
        r#"{{"Runs": [{run}, {{"CaptureData": null}}, {run}], "Info": {{"ProcessName": "a.exe"}}}}"#
    ));
    assert_eq!(
        frames_of(&capture),
        [(16.5, Some(57.9)), (8.0, None), (16.5, Some(57.9)), (8.0, None)]
    );
    assert_eq!(capture.frame_list.provenance.as_ref().unwrap().process.as_deref(), Some("a.exe"));
    assert_eq!(
        frames(
            r#"{"Runs": [{"CaptureData": {"MsBetweenPresents": [5], "MsUntilDisplayed": null, "Dropped": null}}]}"#
        ),
        [(5.0, Some(0.0))]
    );
}

#[test]
fn mangohud_is_read_in_either_unit_and_refused_when_sampled() {
    let log = |frame_time, step| {
        let rows: String =
            (0..4).map(|row| format!("100,{frame_time},3,{}\n", row * step)).collect();
        format!("os,cpu\nLinux,x\nfps,frametime,cpu_load,elapsed\n{rows}")
    };
    assert_eq!(dts(log(10, 10_000_000)), [10.0; 4]);
    assert_eq!(dts(log(10_000, 10_000_000)), [10.0; 4]);
    assert_eq!(remarks(log(10, 12_000_000)), [Problem::Gaps { percent: 83 }.into()]);
    assert_eq!(fault(log(10, 100_000_000)), Problem::Sampled { percent: 10 }.into());
    assert_eq!(fault(log(300, 10_000_000)), Problem::MangoHudUnit.into());
}

#[test]
fn fraps_rows_are_timestamps() {
    assert_eq!(
        dts("Frame, Time (ms)\n    1,     0.000\n    2,    16.683\n    3,    50.000\n"),
        [16.683, 33.317]
    );
    assert_eq!(dts("Frame;Time (ms)\n1;990,5\n2;1.007,25\n"), [16.75]);
    assert_eq!(fault("Frame, Time (ms)\n1,9\n2,8\n3,20\n"), Problem::Backwards.at(3));
}

#[test]
fn a_plain_list_may_have_a_heading_and_decimal_commas() {
    for file in [
        "16.5\n0\n33\n",
        "frametime\n16.5\n0\n33",
        "My 2 runs of May\n\nms\n16,5\n0\n33\n",
        "16.5,\n0,\n33,\n",
        "\"16,5\"\n\"0\"\n\"33\"\n",
        "dt_ms\n16,5\n0\n33\n",
    ] {
        assert_eq!(dts(file), [16.5, 0.0, 33.0], "{file:?}");
    }
    assert_eq!(remarks("0\n16\n33\n50\n66\n"), [Problem::Rising.into()]);
    assert_eq!(remarks("n/a\n16\n"), [Problem::Heading { heading: "n/a".into() }.at(1)]);
    assert_eq!(remarks("16667\n16666\n"), [Problem::TooSlow.into()]);
    assert_eq!(remarks("0.0167\n0.0166\n"), [Problem::TooFast.into()]);
}

#[test]
fn ocats_first_row_is_longer_than_the_rest() {
    let file = "Dropped,MsBetweenPresents,MsUntilDisplayed,Motherboard,Comment\n0,9,1,\"MSI, Z390\",\"two\nlines\"\n0,8,1\n0,7,1\n";
    assert_eq!(dts(file), [9.0, 8.0, 7.0]);
}

#[test]
fn a_process_is_chosen_by_name_or_id() {
    let count = |process| {
        read(PRESENTMON_1.as_bytes(), "", Some(process)).unwrap().frame_list.frames().len()
    };
    assert_eq!(["DWM", "dwm.exe", "1", "JOGÓ.EXE", "7"].map(count), [4, 4, 4, 3, 3]);
    assert!(
        capture(PRESENTMON_1).remarks[0]
            .words()
            .to_string()
            .contains("took jogó.exe (PID 7, 3 frames)")
    );
    assert!(
        refusal(PRESENTMON_1.as_bytes(), Some("doom"))
            .words()
            .to_string()
            .ends_with("dwm.exe (PID 1, 4 frames), jogó.exe (PID 7, 3 frames)")
    );
    assert_eq!(refusal(&b"16\n"[..], Some("doom")).fault, Problem::NoProcesses.into());
}

#[test]
fn a_process_name_cannot_steer_the_terminal() {
    let capture = capture(PRESENTMON_1.replace("jogó", "\u{1b}[2J\u{9b}\u{202e}x"));
    assert_eq!(
        capture.frame_list.provenance.as_ref().unwrap().process.as_deref(),
        Some("?[2J??x.exe")
    );
}
