//! A setting either has an effect, or the command says that it has none.

use std::fs;

use assert_cmd::Command;

use crate::{app, column, output};

fn warnings(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stderr.clone()).unwrap()
}

#[test]
fn a_flag_without_an_effect_gets_a_warning_that_says_what_it_needs() {
    for (flags, warning) in [
        ("--camera rendered", "--camera has no effect. It needs the platformer scene."),
        ("--scene jump --velocity 100", "--velocity has no effect. It needs the glide, wrap"),
        ("--screen 60 --sync mailbox --swap-interval 2", "--swap-interval has no effect."),
        ("--snap screen", "--snap has no effect."),
        ("--lesson spiral --pixel-snap world", "--pixel-snap has no effect."),
    ] {
        for command in ["compare", "trace"] {
            let said = warnings(&mut app(&format!("{command} {flags}")));
            assert!(said.contains(warning) && said.lines().count() == 1, "{flags}: {said}");
        }
    }
    assert_eq!(
        warnings(&mut app("compare --scene platformer --camera rendered --max-steps 2")),
        ""
    );
}

#[test]
fn a_files_window_cap_sets_the_frame_rate_or_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let run = |lines: &str, arguments: &str| {
        fs::write(folder.path().join("a.toml"), format!("format = 1\n{lines}")).unwrap();
        let mut command = app(&format!("{arguments} a.toml --duration 1"));
        command.current_dir(folder.path());
        command
    };
    assert_eq!(column(&output(&mut run("window-cap = 20", "trace")), "dt_ms"), ["50.000000"; 20]);
    for command in ["compare", "trace", "render --size 320x180 --output a.png"] {
        assert_eq!(warnings(&mut run("window-cap = 20", command)), "");
        for lines in ["window-cap = 'off'", "window-cap = 20\nfps = 144"] {
            assert!(
                warnings(&mut run(lines, command)).contains("'window-cap' has no effect"),
                "{lines}"
            );
        }
    }
}
