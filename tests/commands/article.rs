use crate::{app, failure, stdout};

#[test]
fn it_prints_what_the_articles_program_prints() {
    let expected = "\
update:: tickAtual: 2
render:  tickAtual: 5 interp: 0.266667
render:  tickAtual: 9 interp: 0.533333
render:  tickAtual: 13 interp: 0.800000
render:  tickAtual: 17 interp: 1.066667
update:: tickAtual: 20
render:  tickAtual: 23 interp: 0.466667
render:  tickAtual: 27 interp: 0.733333
render:  tickAtual: 31 interp: 1.000000
update:: tickAtual: 34
render:  tickAtual: 37 interp: 0.400000
render:  tickAtual: 41 interp: 0.666667
render:  tickAtual: 45 interp: 0.933333
update:: tickAtual: 48
render:  tickAtual: 51 interp: 0.333333
";
    assert_eq!(stdout("article"), expected);
}

#[test]
fn its_flags_change_the_run() {
    assert_eq!(
        stdout("article --skip-ticks 4 --until 5"),
        "update:: tickAtual: 2\nrender:  tickAtual: 5 interp: 1.000000\n"
    );
    assert!(stdout("article --skip-ticks 3 --until 1000").lines().count() > 300);
    assert!(failure(&mut app("article --skip-ticks 2"), 2).contains("never ends"));
}
