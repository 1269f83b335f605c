//! Input that is wrong, ambiguous or endless.

use std::io;

use super::*;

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
