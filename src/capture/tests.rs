//! Small files written for the purpose. tests/captures.rs reads real ones.

use std::io::{self, Read};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{lab::as_ms, text::Language};

/// Each frame's `dt` and latency, in milliseconds.
type Frames = Vec<(f64, Option<f64>)>;

const PRESENTMON_1: &str = "\
Application,ProcessID,SwapChainAddress,Dropped,MsBetweenPresents,MsUntilDisplayed
dwm.exe,1,0xA,0,16.000,9.000
jogó.exe,7,0xB,0,16.125,20.500
dwm.exe,1,0xA,0,16.000,9.000
jogó.exe,7,0xB,1,17.250,0.000
dwm.exe,1,0xA,0,16.000,9.000
dwm.exe,1,0xA,0,16.000,9.000
jogó.exe,7,0xB,0,33.500,21.750
";

fn presentmon_1_frames() -> Frames {
    vec![(16.125, Some(20.5)), (17.25, None), (33.5, Some(21.75))]
}

fn capture(bytes: impl AsRef<[u8]>) -> Capture {
    read(bytes.as_ref(), "game.csv", None).unwrap_or_else(|message| panic!("{message}"))
}

fn frames_of(capture: &Capture) -> Frames {
    capture
        .recording
        .frames()
        .iter()
        .map(|frame| (as_ms(frame.dt()), frame.latency().map(as_ms)))
        .collect()
}

fn frames(bytes: impl AsRef<[u8]>) -> Frames {
    frames_of(&capture(bytes))
}

fn dts(bytes: impl AsRef<[u8]>) -> Vec<f64> {
    frames(bytes).into_iter().map(|(dt, _)| dt).collect()
}

fn remarks(bytes: impl AsRef<[u8]>) -> Vec<Fault> {
    capture(bytes)
        .remarks
        .into_iter()
        .filter(|remark| !remark.is_routine())
        .map(|remark| remark.fault)
        .collect()
}

fn refusal(input: impl Read, process: Option<&str>) -> Message {
    let message = read(input, "game.csv", process).err().expect("a refusal");
    assert!(
        [Language::English, Language::Portuguese]
            .iter()
            .all(|&language| message.words(language).starts_with("game.csv"))
    );
    message
}

fn fault(bytes: impl AsRef<[u8]>) -> Fault {
    refusal(bytes.as_ref(), None).fault
}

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
    assert_eq!(capture.recording.provenance.as_ref().unwrap().process.as_deref(), Some("a.exe"));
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
fn a_file_gives_the_same_frames_however_it_was_saved() {
    let clean = PRESENTMON_1;
    let each_line = |change: &dyn Fn(Vec<&str>) -> String| {
        clean.lines().map(|line| change(line.split(',').collect()) + "\n").collect::<String>()
    };
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let texts = [
        clean.into(),
        clean.replace("MsBetweenPresents", "msbetweenpresents").replace("Dropped", "DROPPED"),
        each_line(&|cells| cells.into_iter().rev().collect::<Vec<_>>().join(",")),
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        each_line(&|cells| format!("\"{}\"", cells.join("\",\""))),
        each_line(&|cells| format!(" \"{}\" ", cells.join("\" , \""))),
        clean.replace(',', " ,  "),
        clean.replace('\n', "\n\n,,,,,\n"),
        clean.replace('\n', ",,\n"),
        format!("Benchmark, \"second run\n2024\n//Key=Value\n\n{clean}"),
        clean.replace(',', "\t"),
        clean.replace("MsBetweenPresents", "Ms Between_Presents"),
        format!("sep=;\n{}", clean.replace(',', ";").replace('.', ",").replace(",exe", ".exe")),
        each_line(&|cells| {
            format!("\"{}\"", cells.join("\",\"").replace('.', ",").replace(",exe", ".exe"))
        }),
        clean.trim_end().into(),
        format!("{clean}\0\0\0\0"),
    ];
    let encoded = [
        utf16(&format!("\u{feff}{clean}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        utf16(clean, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(clean).0.into(),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let (capture, text) = (capture(&file), String::from_utf8_lossy(&file));
        assert_eq!(frames_of(&capture), presentmon_1_frames(), "{text}");
        assert_eq!(
            capture.recording.provenance.as_ref().unwrap().process.as_deref(),
            Some("jogó.exe"),
            "{text}"
        );
        assert_eq!(remarks(&file), [], "{text}");
    }
}

#[test]
fn ocats_first_row_is_longer_than_the_rest() {
    let file = "Dropped,MsBetweenPresents,MsUntilDisplayed,Motherboard,Comment\n0,9,1,\"MSI, Z390\",\"two\nlines\"\n0,8,1\n0,7,1\n";
    assert_eq!(dts(file), [9.0, 8.0, 7.0]);
}

#[test]
fn a_last_line_cut_anywhere_is_skipped_with_a_warning() {
    let last = PRESENTMON_1.trim_end().rfind('\n').unwrap() + 1;
    for end in last + 1..PRESENTMON_1.len() - 1 {
        let file = &PRESENTMON_1.as_bytes()[..end];
        assert_eq!(
            (frames(file), remarks(file)),
            (presentmon_1_frames()[..2].into(), vec![Problem::Cut.at(8)]),
            "{end}"
        );
    }
    let utf16: Vec<_> = "16.5\n17.25\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!((dts(&utf16[..17]), remarks(&utf16[..17])), (vec![16.5], vec![Problem::Cut.at(2)]));
    assert_eq!(
        (dts("16.7\n16.7\n5"), remarks("16.7\n16.7\n5")),
        (vec![16.7, 16.7, 5.0], vec![Problem::MaybeCut.at(3)])
    );
}

#[test]
fn a_process_is_chosen_by_name_or_id() {
    let count = |process| {
        read(PRESENTMON_1.as_bytes(), "", Some(process)).unwrap().recording.frames().len()
    };
    assert_eq!(["DWM", "dwm.exe", "1", "JOGÓ.EXE", "7"].map(count), [4, 4, 4, 3, 3]);
    assert!(
        capture(PRESENTMON_1).remarks[0].to_string().contains("took jogó.exe (PID 7, 3 frames)")
    );
    assert!(
        refusal(PRESENTMON_1.as_bytes(), Some("doom"))
            .to_string()
            .ends_with("dwm.exe (PID 1, 4 frames), jogó.exe (PID 7, 3 frames)")
    );
    assert_eq!(refusal(&b"16\n"[..], Some("doom")).fault, Problem::NoProcesses.into());
}

#[test]
fn a_process_name_cannot_steer_the_terminal() {
    let capture = capture(PRESENTMON_1.replace("jogó", "\u{1b}[2J\u{9b}\u{202e}x"));
    assert_eq!(
        capture.recording.provenance.as_ref().unwrap().process.as_deref(),
        Some("?[2J??x.exe")
    );
}

#[test]
fn a_wrong_row_is_refused_with_its_line() {
    let column = "MsBetweenPresents";
    let broken = |from, to| fault(PRESENTMON_1.replace('\n', "\r\n\r\n").replacen(from, to, 1));
    assert_eq!(
        broken("17.250", "-17.250"),
        Problem::Negative { cell: "-17.250".into(), column }.at(9)
    );
    for cell in ["fast", "NaN", "inf", "NA", "", "1.2.3", "17 ms"] {
        assert_eq!(broken("17.250", cell), Problem::Unreadable { cell: cell.into(), column }.at(9));
    }
    assert_eq!(broken("17.250", "1e99"), Problem::TooLong.at(9));
    assert_eq!(broken("17.250", "17,250"), Problem::Cells { found: 7, expected: 6 }.at(9));
    assert_eq!(broken("1,17.250", "17.250"), Problem::Cells { found: 5, expected: 6 }.at(9));
    assert_eq!(broken("17.250", "\"17,25\""), Problem::MixedMarks { cell: "17,25".into() }.at(9));
    assert_eq!(
        broken("0xB,1", "0xB,2"),
        Problem::Unreadable { cell: "2".into(), column: "Dropped" }.at(9)
    );
    assert_eq!(broken("0xB,1", "\"0xB,1"), Problem::OpenQuote.at(9));
    assert_eq!(broken("ProcessID", column), Problem::ColumnTwice { column }.at(1));
}

#[test]
fn a_list_that_could_mean_something_else_is_refused() {
    assert_eq!(fault("16\n17\n1,250\n16\n"), Problem::MixedMarks { cell: "1,250".into() }.at(3));
    assert_eq!(fault("FPS\n60\n59\n"), Problem::Unit { heading: "FPS".into() }.at(1));
    assert_eq!(
        fault("frame time (us)\n16000\n"),
        Problem::Unit { heading: "frame time (us)".into() }.at(1)
    );
    assert_eq!(fault("Frame\n1\n2\n"), Problem::Unit { heading: "Frame".into() }.at(1));
    assert_eq!(fault("n,ms\n1,16\n2,17\n"), Problem::UnknownFormat.at(1));
    for (file, line) in [
        ("NaN\n16\n", 1),
        ("16ms\n17\n", 1),
        ("1,16.7\n2,16.6\n", 1),
        ("16\nabc\n17\n", 2),
        ("ms\n#DIV/0!\n17\n", 2),
        ("ms\nn/a\n17\n", 2),
        ("１６\n17\n", 1),
    ] {
        assert!(
            matches!(fault(file), Fault { line: Some(found), problem: Problem::Unreadable { .. } } if found == line),
            "{file:?}"
        );
    }
}

#[test]
fn files_without_frames_say_what_they_are() {
    for file in ["", "\n\n", "dt_ms\n", "FrameTime,DisplayLatency\n16,1\n", r#"{"Runs": []}"#] {
        assert_eq!(fault(file), Problem::NoFrames.into(), "{file:?}");
    }
    assert_eq!(
        fault("Frames, Time (ms), Min, Max, Avg\n600, 10000, 58, 61, 60\n"),
        Problem::Summary.at(1)
    );
    assert_eq!(fault("0.1% Min FPS,1% Min FPS,Average FPS\n50,55,60\n"), Problem::Summary.at(1));
    assert_eq!(
        fault("00, 01-01-2024 10:00:00, Hardware monitoring log v1.6\n80, 16.6\n"),
        Problem::Afterburner.at(1)
    );
    assert_eq!(fault(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Problem::Binary.into());
    assert_eq!(fault("name,age\nAna,30\n"), Problem::UnknownFormat.at(1));
    assert!(matches!(
        fault("{\n\"Runs\": [{"),
        Fault { line: Some(_), problem: Problem::Json { .. } }
    ));
    let uneven = r#"{"Runs": [{"CaptureData": {"MsBetweenPresents": [1, 2], "Dropped": [true]}}]}"#;
    assert_eq!(fault(uneven), Problem::Arrays { run: 1, column: "Dropped" }.into());
}

/// `start`, and then `pattern` for ever.
fn endless(start: &'static str, pattern: &'static str) -> impl Read {
    struct Cycle(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(buffer.iter_mut().zip(&mut self.0).map(|(to, from)| *to = from).count())
        }
    }
    start.as_bytes().chain(Cycle(pattern.bytes().cycle()))
}

#[test]
fn endless_input_meets_a_limit() {
    let problem = |start, pattern| refusal(endless(start, pattern), None).fault.problem;
    assert_eq!(problem("16\n", "1"), Problem::LongLine);
    assert_eq!(problem("{\"", "a"), Problem::LongLine);
    assert_eq!(problem("dt_ms,b\n1,\"", "a\n"), Problem::OpenQuote);
    assert_eq!(problem("dt_ms\n1\n", "\n"), Problem::OpenQuote);
    assert_eq!(problem("", "1\n"), Problem::ManyFrames);
    assert_eq!(
        problem(r#"{"Runs": [{"CaptureData": {"MsBetweenPresents": ["#, "1,"),
        Problem::ManyFrames
    );
    assert_eq!(problem("", "\0"), Problem::Binary);
}

const SAMPLES: [&str; 6] = [
    PRESENTMON_1,
    "FrameType;MsBetweenAppStart;MsCPUBusy;MsUntilDisplayed\nApplication;10,5;1;30\nApplication;20;1;NA\nApplication;9;1;2\n",
    "v1\nfps,frametime,elapsed\n100,10,0\n100,10,10000000\n",
    "Frame, Time (ms)\n1, 0.000\n2, 16.683\n",
    r#"{"Info": {"ProcessName": "a"}, "Runs": [{"CaptureData": {"MsBetweenPresents": [16.5], "MsUntilDisplayed": [57.9], "Dropped": [false]}}]}"#,
    "ms\n16.5\n17\n",
];

/// Either whole frames, or a message that is safe to print.
fn reads_or_refuses(bytes: &[u8]) -> bool {
    match read(bytes, "game.csv", None) {
        Ok(capture) => {
            !capture.recording.frames().is_empty() && capture.recording.length() <= LONGEST_RUN
        }
        Err(message) => !message.to_string().contains(char::is_control),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn random_bytes_never_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(reads_or_refuses(&bytes));
    }

    #[test]
    fn damaged_files_never_panic(
        sample in prop::sample::select(&SAMPLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, "([,;.\"\n\r\t\\-e0-9\u{0}\u{1b}é{}\\[]|NA|e308){0,4}"), 1..5),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..(start + removed).min(bytes.len()), inserted.bytes());
        }
        prop_assert!(reads_or_refuses(&bytes));
    }
}
