//! A file that was dropped on the window, or chosen: a lesson, or a capture.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    capture::Notes,
    lessons::Lesson,
    open,
    settings::{Layer, Overrides, values::Capture, without_dashes},
    text::{Words, notice, words},
    workbench::{
        Notice, Workbench,
        desk::{Panel, Question},
    },
};

/// News of a file, for the event loop.
pub enum Arrival {
    Coming(String),
    Read(Box<Dropped>),
}

#[expect(clippy::large_enum_variant, reason = "it lives in a box, and only for a moment")]
pub enum Content {
    Lesson(Lesson),
    Capture(Layer),
}

pub struct Dropped {
    pub read: Result<Content, Words>,
    pub notes: Notes,
    /// The file, and how it was to be read.
    pub asked: Layer,
}

pub fn file(path: impl Into<PathBuf>) -> Layer {
    Layer { capture: Some(Capture::at(path)), ..Layer::default() }
}

pub fn path_of(asked: &Layer) -> &Path {
    asked.capture.as_ref().map_or(Path::new(""), |file| &file.path)
}

impl Dropped {
    /// Reads a file from the disk.
    pub fn read(asked: Layer) -> Self {
        let (path, mut notes) = (path_of(&asked), Notes::default());
        let mut read = || {
            if open::is_lesson(path) {
                let mut lesson = open::lesson(path)?;
                open::capture(&mut lesson.pages[0].settings, &mut notes)?;
                notes.choices.clear();
                return Ok(Content::Lesson(lesson));
            }
            let mut layer = asked.clone();
            open::capture(&mut layer, &mut notes).map(|()| Content::Capture(layer))
        };
        Self { read: read(), notes, asked }
    }

    /// A file that could be read in another way opens the panel that offers those.
    fn hand_to(mut self, workbench: &mut Workbench) {
        let (asked, choices) = (self.asked.clone(), std::mem::take(&mut self.notes.choices));
        let opened = self.open(workbench).map_err(as_named_here);
        let refusal = opened.as_ref().err().cloned();
        let asks = refusal.is_some() && !choices.is_empty();
        if asks || opened.is_ok() {
            workbench.desk.question =
                (!choices.is_empty()).then_some(Question { asked, choices, refusal });
            (workbench.desk.open, workbench.desk.page) = (asks.then_some(Panel::Capture), 0);
        }
        let notice = opened.map_or_else(
            |words| Notice::told(words, true),
            |words| Notice::told(as_named_here(words), false),
        );
        workbench.notice = (!asks).then_some(notice);
    }

    fn open(self, workbench: &mut Workbench) -> Result<Words, Words> {
        let content = self.read?;
        let opened = match content {
            Content::Lesson(lesson) => workbench.open(Arc::new(lesson), Overrides::default()),
            Content::Capture(layer) => workbench.load(&layer),
        };
        opened.map_err(|mistake| mistake.words)?;
        let opened = if workbench.is_page { notice::opened_here } else { notice::opened };
        Ok(Words::new(|language| {
            let remarks =
                self.notes.remarks.iter().map(|(_, words)| format!(" {}.", words.get(language)));
            opened(language, path_of(&self.asked).display()) + &remarks.collect::<String>()
        }))
    }
}

/// A window has no flags. Its choices go by the same names.
fn as_named_here(words: Words) -> Words {
    Words::new(|language| without_dashes(words.get(language)))
}

impl Arrival {
    /// Opens a good file. A bad one changes nothing but what is said.
    pub fn hand_to(self, workbench: &mut Workbench) {
        match self {
            Self::Coming(name) => {
                workbench.notice =
                    Some(Notice { words: words!(notice::reading(&name)), failure: false })
            }
            Self::Read(file) => file.hand_to(workbench),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lab::ms,
        workbench::{Action, Request, tests::opening},
    };

    fn drop_on(workbench: &mut Workbench, name: &str, content: &str) -> Notice {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), content).unwrap();
        Arrival::Read(Dropped::read(file(folder.path().join(name))).into()).hand_to(workbench);
        let refusal = || {
            Some(Notice {
                words: workbench.desk.question.as_ref()?.refusal.clone()?,
                failure: true,
            })
        };
        workbench.notice.clone().or_else(refusal).unwrap()
    }

    #[test]
    fn a_capture_becomes_the_machine_and_a_lesson_opens() {
        let mut workbench = opening();
        assert!(!drop_on(&mut workbench, "game.csv", "16\n17\n33\n").failure);
        assert_eq!(
            workbench.bench().selected_setup().machine.frame_list().unwrap().length(),
            ms(66)
        );
        assert!(!drop_on(&mut workbench, "Mine.TOML", "format = 1\nwatch = 'Look.'").failure);
        assert_eq!(workbench.course().unwrap().lesson.name, "Mine");
    }

    #[test]
    fn a_table_with_no_plain_column_asks_until_it_can_be_read() {
        let (mut workbench, table) = (opening(), tempfile::NamedTempFile::new().unwrap());
        std::fs::write(
            &table,
            (0..12).fold("n,when\n".to_owned(), |text, n| format!("{text}{n},{}\n", 20 * n)),
        )
        .unwrap();
        let mut asked = file(table.path());
        for (words, choice) in [("column one of: n, when", 0), ("add timestamps", 2)] {
            Arrival::Read(Dropped::read(asked).into()).hand_to(&mut workbench);
            assert_eq!(
                workbench.apply(Action::Read { choice, value: 1 }, ms(0)),
                Some(Request::ReadAgain)
            );
            let question = workbench.desk.question.as_ref().unwrap();
            assert!(
                workbench.desk.open == Some(Panel::Capture)
                    && question.refusal.as_ref().unwrap().to_string().contains(words)
            );
            asked = question.asked.clone();
        }
        Arrival::Read(Dropped::read(asked).into()).hand_to(&mut workbench);
        assert_eq!(
            (workbench.desk.open, workbench.bench().survey().unwrap().list.length()),
            (None, ms(220))
        );
    }

    #[test]
    fn a_bad_file_shows_its_message_and_changes_nothing() {
        let mut workbench = opening();
        workbench.bench_mut().advance(ms(150));
        for (name, content, words) in [
            ("game.csv", "16\n-17\n33\n", "game.csv, line 2"),
            ("game.csv", "0\n0\n", "too short"),
            ("mine.toml", "format = 1\nfps = 0", "mine.toml, line 2"),
            ("mine.toml", "format = 1\ncapture = 'none.csv'", "none.csv: cannot be read"),
        ] {
            let notice = drop_on(&mut workbench, name, content);
            assert!(notice.failure && notice.words.to_string().contains(words), "{notice:?}");
            assert!(workbench.bench().experiment().is_live());
            assert_eq!(workbench.bench().experiment().clock(), ms(150));
        }
    }
}
