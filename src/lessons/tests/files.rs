//! Lesson files as people write and save them.

use timestep_lab::timing::Rate;

use crate::{
    lab::{experiment::Experiment, ms},
    lessons::{
        reading::{self, LaneRef},
        *,
    },
    names::{Named, VariantArray},
    settings::Purpose,
    text::{Language, error, hint, localized},
};

/// The example in the docs.
fn example() -> &'static str {
    let docs = include_str!("../../../docs/writing-lessons.md");
    docs.split_once("```toml\n").unwrap().1.split_once("```").unwrap().0
}

fn opened(bytes: &[u8]) -> Result<Lesson, crate::settings::Message> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    crate::open::lesson(file.path())
}

fn watch(file: &str, page: usize, language: Language) -> String {
    let lesson = read("a.toml", file).unwrap();
    let settings = lesson.settings(page, &Overrides::default()).unwrap();
    let mut experiment = Experiment::new(settings.setup(Purpose::Window).unwrap());
    experiment.advance(ms(2000), |_, _| {});
    let [watch, ..] =
        lesson.pages[page].caption(LaneRef { experiment: &experiment, index: 0 }, language);
    watch.into_iter().flatten().map(|span| span.text).collect()
}

#[test]
fn the_documented_example_says_what_it_measures() {
    assert_eq!(
        watch(example(), 0, Language::English),
        "At 10 ticks a second, the game is shown 100 ms late, and at 60 only 16.7 ms."
    );
    assert_eq!(watch(example(), 1, Language::Portuguese), "Both are now 0,0 ms late.");
}

#[test]
fn a_file_from_notepad_is_the_same_lesson() {
    let clean = read("a", example()).unwrap();
    let windows = format!("\u{feff}{}", example().replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        let lesson = opened(bytes).unwrap();
        assert_eq!(
            (&lesson.title, &lesson.pages, &lesson.lanes),
            (&clean.title, &clean.pages, &clean.lanes)
        );
    }
}

#[test]
fn names_take_any_case_and_values_their_units() {
    let file =
        "FORMAT = 1\nTick-Rate = '60000/1001 Hz'\nScene = 'JUMP'\nhitch = ['1s:0.2s']\nfps = 59.94";
    let lesson = read("a", file).unwrap();
    let layer = &lesson.pages[0].settings;
    assert_eq!(
        (layer.tick_rate, layer.fps),
        (Rate::new(60_000, 1001).ok(), Rate::new(5994, 100).ok())
    );
    assert_eq!(
        (layer.scene.unwrap().name, layer.hitch.as_ref().unwrap()[0].length),
        ("jump", ms(200))
    );
    assert!(lesson.is_bare());
}

#[test]
fn a_teachers_text_stays_text() {
    let file = "format = 1\nwatch = \"\"\"{{a}}\n  b\\u001b[2J\"\"\"";
    assert_eq!(watch(file, 0, Language::English), "{a} b?[2J");
}

#[test]
fn an_error_gives_the_file_the_line_and_the_fix() {
    let (eight_lanes, long) = ("[[lane]]\n".repeat(8), format!("why = '{}'", "a".repeat(301)));
    for (rest, line, hint) in [
        ("tickrate = 10", 2, "Did you mean 'tick-rate'?"),
        ("wach = 'a'", 2, "'watch'"),
        ("\nfps = 0", 3, "'0' is not a valid value for 'fps'. Use a rate"),
        ("fps = 60fps", 2, "straight quotes"),
        ("title = “Mine”", 2, "straight quotes"),
        ("fps = 30\nFPS = 60", 2, "twice"),
        ("watch = '{2.speed}'", 2, "There is no lane 2. The experiment has 1 lane,"),
        ("why = { en = 'a', pt = '{sped}' }", 2, "'speed'"),
        ("why = '{0.speed}'", 2, "from 1"),
        ("why = '{speed'", 2, "brace"),
        ("why = '{checksum}'", 2, "paired = true"),
        ("title = { fr = 'a' }", 2, "one string for en"),
        ("show = ['sped']", 2, "'speed'"),
        ("draw = ['exakt']", 2, "'exact'"),
        ("[[lane]]\ncode = 'a'", 3, "not allowed here"),
        ("select = 2", 2, "There is no lane 2. The experiment has 1 lane,"),
        ("keep-backlog = true", 2, "To use 'keep-backlog', you must also set 'max-steps'."),
        ("max-delta-time = 9\n[[lane]]\nmax-delta-time = 0", 4, "value for 'max-delta-time'."),
        ("zzz = 1", 2, "Use one of these: scene, velocity,"),
        ("[lane]\nfps = 3", 2, "double brackets"),
        ("[[lane]]\nscene = 'jump'", 3, "whole experiment"),
        ("[[lane]]\nwatch = 'a'", 3, "not allowed here"),
        ("[[lane]]\njitter = 20\n[[lane]]\njitter = 1", 3, "shorter than a frame"),
        ("strategy = ['fixed', 'per-frame']\n[[lane]]", 2, "one loop"),
        ("[[step]]\nfps = 3", 2, "Add try"),
        ("[[step]]\ntry = 'a'\nfps = 3\nframe-times = 5", 5, "two different machines"),
        (&eight_lanes, 9, "at most 7 lanes"),
        (&long, 2, "300 characters"),
    ] {
        let message = read("a.toml", &format!("format = 1\n{rest}")).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("a.toml, line {line}: ")) && message.contains(hint),
            "{rest}: {message}"
        );
    }
    for (bytes, hint) in [
        (&b""[..], "line 1: A lesson file must start with the line format = 1"),
        (b"new-key = 1\nformat = 2", "line 2: This lesson uses a newer file format"),
        (b"format = 1\ntitle = 'Li\xe7\xe3o'", "line 2: This file is not UTF-8"),
        (&vec![b'#'; LARGEST_FILE + 1], "1 MB"),
    ] {
        assert!(opened(bytes).unwrap_err().to_string().contains(hint), "{hint}");
    }
}

#[test]
fn a_file_cut_anywhere_opens_or_is_refused() {
    let opened = (0..example().len())
        .filter(|&end| example().get(..end).is_some_and(|text| read("a", text).is_ok()));
    assert!((10..example().len() / 2).contains(&opened.count()));
}

#[test]
fn every_page_of_every_lesson_is_saved_whole() {
    for (lesson, page) in
        BUILT_IN.iter().flat_map(|lesson| (0..lesson.pages.len()).map(move |page| (lesson, page)))
    {
        let settings = lesson.settings(page, &Overrides::default()).unwrap();
        let setup = settings.setup(Purpose::Window).unwrap();
        let saved = read("a", &write_experiment(&settings, None)).unwrap();
        let opened = saved.settings(0, &Overrides::default()).unwrap();
        assert_eq!(
            (opened.setup(Purpose::Window).unwrap(), opened.selected),
            (setup, settings.selected)
        );
        assert_eq!(opened, settings);

        let saved = read("a", &write_lesson(lesson, page, None, None)).unwrap();
        assert!(saved.has_same_content(lesson) && saved.opening_step() == page, "{}", lesson.name);
    }
}

#[test]
fn every_reading_is_in_the_docs() {
    for reading in reading::Reading::VARIANTS {
        assert!(
            include_str!("../../../docs/writing-lessons.md")
                .contains(&format!("`{}`", reading.name())),
            "{}",
            reading.name()
        );
    }
}

#[test]
fn an_error_quotes_only_a_short_piece_of_a_long_input() {
    for long in ["x".repeat(500_000), "é ".repeat(150_000), "9".repeat(500_000)] {
        for rest in [
            "'@' = 1",
            "'@' =",
            "'@' = 1\n'@' = 2",
            "['@']\n['@']",
            "fps = '@'",
            "fps = @",
            "fps = @,5",
            "after = '@'",
            "show = ['@']",
            "watch = '{@}'",
            "title = { en = 'a', 'en-@' = 'b' }",
            "[[lane]]\n'@' = 1",
            "[saved]\n'@' = 1",
            "[saved]\nstep = '@'",
        ] {
            let message =
                read("a", &format!("format = 1\n{}", rest.replace('@', &long))).unwrap_err();
            for language in Language::ALL {
                let quoted = message.get(language).matches(long.chars().next().unwrap());
                assert!(quoted.count() < 300, "{rest}");
            }
        }
    }
}

#[test]
fn a_common_typing_mistake_gets_its_own_hint_in_both_languages() {
    let backslash = || LocalizedString::from(error::BACKSLASH);
    let point = || LocalizedString::from(hint::DECIMAL_POINT);
    for (rest, line, hint) in [
        (r#"capture = "C:\Users\ana\game.csv""#, 2, backslash()),
        (r#"capture = "C:\temp\new.csv""#, 2, backslash()),
        (r#"capture = "runs\first.csv""#, 2, backslash()),
        (r#"capture = "\\server\share\a.csv""#, 2, backslash()),
        (r"capture = C:\game.csv", 2, backslash()),
        (r#"watch = "Look in C:\games""#, 2, backslash()),
        ("[[lane]]\ncapture = \"C:\\temp.csv\"", 3, backslash()),
        ("[lane]\nfps = 30\n[lane]\nfps = 60", 4, localized!(error::tables("lane"))),
        ("[[lane]]\n[lane] # slow", 3, localized!(error::tables("lane"))),
        ("[step]\n[[step]]", 3, localized!(error::tables("step"))),
        ("[saved]\n[saved]", 3, localized!(error::twice("[saved]"))),
        ("slow = true\nslow = false", 3, localized!(error::twice("'slow'"))),
        ("paired = True", 2, localized!(error::switch("paired"))),
        ("slow = yes", 2, localized!(error::switch("slow"))),
        ("fps = 59,94", 2, point()),
        ("fps = '59,94 Hz'", 2, point()),
        ("velocity = 1,000", 2, point()),
        ("after = 2,5 # seconds", 2, point()),
        ("frame-times = ['16,7', '33,3']", 2, point()),
        ("frame-times = 16,17", 2, localized!(error::list("frame-times"))),
        ("show = 'speed', 'fps'", 2, localized!(error::list("show"))),
        ("show = [speed, fps]", 2, localized!(error::list("show"))),
        ("caption = 'Look'", 2, localized!(error::caption_key("caption"))),
        ("[[step]]\nText = 'Look'", 3, localized!(error::caption_key("text"))),
        ("fps\u{a0}= 30", 2, error::UNUSUAL_SPACE.into()),
        ("fps = 30\n```", 3, error::CODE_FENCE.into()),
        ("caption =", 2, localized!(error::empty("caption"))),
        ("watch = # later\nfps = 3", 2, localized!(error::empty("watch"))),
    ] {
        let message = read("a", &format!("format = 1\n{rest}\n")).unwrap_err();
        assert!(message.to_string().starts_with(&format!("a, line {line}: ")), "{rest}: {message}");
        for language in Language::ALL {
            assert!(message.get(language).ends_with(hint.get(language)), "{rest}: {message}");
        }
    }
}

#[test]
fn a_list_may_be_one_string_and_a_path_may_be_quoted_either_way() {
    let pages = |rest| read("a", &format!("format = 1\n{rest}")).unwrap().pages;
    assert_eq!(pages("show = 'speed, fps'"), pages("show = ['speed', 'fps']"));
    assert_eq!(pages("strategy = 'fixed, variable'"), pages("strategy = ['fixed', 'variable']"));
    assert_eq!(pages(r"capture = 'C:\temp\new.csv'"), pages(r#"capture = "C:\\temp\\new.csv""#));
}

#[test]
fn code_keeps_its_lines_however_it_was_typed_and_is_saved_whole() {
    let expected = "- if (a) {\n+ while (a) {\n      b = \"\\n\"\n\n  }";
    for typed in [
        "'''\n- if (a) {\n+ while (a) {\n      b = \"\\n\"\n\n  }\n'''",
        "'''\r\n\r\n\t- if (a) { \r\n\t+ while (a) {\r\n\t\t  b = \"\\n\"\r\n \r\n\t  }\r\n\t'''",
    ] {
        let lesson = read("a", &format!("format = 1\ncode = {typed}")).unwrap();
        assert_eq!(lesson.fix_code(0).unwrap().get(Language::Portuguese), expected);
        assert_eq!(read("a", &write_lesson(&lesson, 0, None, None)).unwrap(), lesson);
    }
    let lesson = read("a", "format = 1\ncode = { en = \"a\\u001b\", pt = 'b' }").unwrap();
    assert_eq!(
        Language::ALL.map(|language| lesson.fix_code(0).unwrap().get(language)),
        ["a?", "b"]
    );
}

#[test]
fn a_page_without_code_shows_the_next_pages_or_else_the_last_one() {
    let steps =
        ["code = 'a'", "", "code = 'b'", ""].map(|key| format!("[[step]]\ntry = 'On'\n{key}\n"));
    let lesson = read("a", &format!("format = 1\n{}", steps.concat())).unwrap();
    let codes: Vec<_> = (0..5).map(|page| lesson.fix_code(page).unwrap().to_string()).collect();
    assert_eq!(codes, ["a", "a", "b", "b", "b"]);
    assert_eq!(Lesson::default().fix_code(0), None);
}

#[test]
fn a_step_inherits_what_the_stage_draws() {
    let steps = ["draw = 'State, scale'", "", "draw = []"];
    let steps = steps.map(|key| format!("[[step]]\ntry = 'On'\n{key}\n"));
    let lesson = read("a", &format!("format = 1\n{}", steps.concat())).unwrap();
    let none = StageMarks::default();
    let some = Some(StageMarks { state: true, scale: true, ..none });
    let drawn: Vec<_> = lesson.pages.iter().map(|page| page.draw).collect();
    assert_eq!(drawn, [None, some, some, Some(none)]);
    assert_eq!(read("a", &write_lesson(&lesson, 0, None, None)).unwrap(), lesson);
}

#[test]
fn a_link_is_saved_with_its_page_and_can_only_be_a_plain_web_address() {
    let with_link = |link: &str| read("mine", &format!("format = 1\nlink = '{link}'"));
    let lesson = with_link(" https://example.org/a?b=1&c=%20#d ").unwrap();
    assert_eq!(lesson.pages[0].link.as_deref(), Some("https://example.org/a?b=1&c=%20#d"));
    assert_eq!(read("mine", &write_lesson(&lesson, 0, None, None)).unwrap().pages, lesson.pages);
    for link in
        ["javascript:alert(1)", "file:///etc", "?lab", "https://", "https://a b", "https://a@b"]
    {
        assert!(with_link(link).unwrap_err().to_string().contains("https://"), "{link}");
    }
}
