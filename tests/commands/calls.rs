//! Invalid command lines, and checks that the help and the docs agree.

use crate::{app, failure, stdout};

#[test]
fn help_has_examples_and_the_version_is_the_crates() {
    assert!(stdout("--help").contains("Examples:\n  timestep-lab"));
    assert_eq!(stdout("--version"), concat!("timestep-lab ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn every_flag_is_in_the_docs() {
    let docs = include_str!("../../docs/keys-and-flags.md");
    for command in ["", "article", "trace", "compare", "render", "lessons"] {
        let help = stdout(&format!("{command} --help"));
        let flags = help
            .lines()
            .filter_map(|line| line.strip_prefix("      ")?.split(' ').next())
            .filter(|word| word.starts_with("--"));
        flags.for_each(|flag| assert!(docs.contains(&format!("`{flag}")), "{flag}"));
    }
}

#[test]
fn a_wrong_number_gets_one_line_that_names_its_flag() {
    let above_zero = [
        "--cap",
        "--tick-rate",
        "--duration",
        "--max-delta-time",
        "--velocity",
        "--size",
        "--fps",
        "--snap",
        "--max-steps",
        "--hitch",
        "article --skip-ticks",
        "article --until",
    ];
    let from_zero = ["--jitter", "--clock-noise", "--update-cost", "--seed", "trace --frame-times"];
    let zeros = above_zero.iter().map(|flag| (flag, "0"));
    let others = above_zero
        .iter()
        .chain(&from_zero)
        .flat_map(|flag| ["-1", "NaN", "1e99", "inf", "text"].map(|value| (flag, value)));
    for (flag, value) in zeros.chain(others) {
        let message = failure(&mut app(&format!("{flag} {value}")), 2);
        assert!(
            message.contains(flag.rsplit(' ').next().unwrap()) && message.contains(value),
            "{message}"
        );
    }
}

#[test]
fn options_that_contradict_each_other_are_refused_with_the_reason() {
    for (arguments, reason) in [
        ("compare --fps 30 --frame-times 16", "two different machines"),
        ("compare --capture a.csv --jitter 1", "two different machines"),
        ("compare --fps 50 --jitter 20", "shorter than a frame"),
        ("compare --fps 50 --jitter 10 --clock-noise 5", "shorter than a frame"),
        ("compare --keep-backlog", "must also set --max-steps"),
        ("compare --process game", "name a file with --capture"),
        ("compare --strategy fixed,per-frame,fixed", "twice"),
        ("trace --strategy fixed,per-frame", "one loop"),
        ("trace --lane fps=1 --lane fps=2", "one loop"),
        ("compare --strategy fixed,per-frame --lane fps=1", "cannot be combined with other lanes"),
        ("compare --lane scene=jump", "whole experiment"),
        ("compare a.csv --capture b.csv", "Remove one"),
        ("compare a.toml --lesson spiral", "Remove one"),
        ("trace --frame-times 604800000,1", "7 days"),
        ("--frame-times 0,0", "0.1 ms"),
        ("render --output a.jpg", ".png or .gif"),
        ("render", "--output"),
        ("--fps 3 compare", "must come before any options"),
    ] {
        assert!(failure(&mut app(arguments), 2).contains(reason), "{arguments}");
    }
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    assert!(failure(&mut app("comapre"), 2).contains("'compare'"));
    assert!(failure(&mut app("--lesson tuneling"), 2).contains("Did you mean 'tunnelling'"));
    assert!(
        failure(&mut app("trace --strategy interpolat"), 2).contains("Did you mean 'interpolate'")
    );
}

#[test]
fn a_name_that_only_stored_files_may_have_is_an_ordinary_error() {
    for (arguments, words) in [
        ("--max-frame 50", "is not expected here. Did you mean '--max-delta-time'?"),
        ("--max-updates 2", "Did you mean '--max-steps'?"),
        ("--keep-debt", "Did you mean '--keep-backlog'?"),
        ("--lane max-updates=2", "Did you mean 'max-steps'?"),
        ("--strategy naive", "Use one of these: per-frame,"),
        ("--scene run", "Use one of these: glide, platformer,"),
        ("--physics careful", "Use one of these: simple, independent."),
        ("--lane camera=eased", "Use one of these: smoothed,"),
    ] {
        let message = failure(&mut app(&format!("compare {arguments}")), 2);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn lessons_are_listed_by_name_and_each_is_in_the_docs() {
    let list = stdout("lessons --lang en");
    assert_eq!(list.lines().count(), 39);
    assert!(
        list.starts_with("article ") && stdout("lessons --lang pt").contains("Espiral da morte")
    );
    for name in list.lines().map(|line| line.split(' ').next().unwrap()) {
        assert!(
            include_str!("../../docs/lessons.md").contains(&format!("images/{name}.png")),
            "{name}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_is_the_systems() {
    assert!(crate::output(app("lessons").env("LANG", "pt_BR.UTF-8")).contains("Espiral da morte"));
    assert!(crate::output(app("lessons").env("LANG", "fr_FR.UTF-8")).contains("Spiral of death"));
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_line_and_leaves_logs_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let old = stdout("trace");
    std::fs::write(folder.path().join("old.csv"), &old).unwrap();
    for log in ["old.csv", "new.csv"] {
        assert!(
            failure(app("--overwrite --log").arg(folder.path().join(log)), 1).contains("DISPLAY")
        );
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("old.csv")).unwrap(), old);
    assert!(!folder.path().join("new.csv").exists());
}

#[test]
fn an_unwritable_log_is_named() {
    assert!(
        failure(&mut app("--log no-such-folder/log.csv"), 1).contains("no-such-folder/log.csv")
    );
}
