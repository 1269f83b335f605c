//! A file that was dropped on the window, or chosen: a lesson, or a capture.

use std::{path::Path, sync::Arc};

use crate::{
    capture::Notes,
    lessons::Lesson,
    open,
    settings::{Layer, Overrides, values::Capture},
    text::{Words, notice},
    workbench::{Notice, Workbench},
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
    pub name: String,
    pub read: Result<Content, Words>,
    pub notes: Notes,
}

impl Dropped {
    pub fn at(path: &Path) -> Self {
        let mut notes = Notes::default();
        let mut read = || {
            if open::is_lesson(path) {
                let mut lesson = open::lesson(path)?;
                open::capture(&mut lesson.pages[0].settings, &mut notes)?;
                return Ok(Content::Lesson(lesson));
            }
            let mut layer = Layer { capture: Some(Capture::at(path)), ..Layer::default() };
            open::capture(&mut layer, &mut notes).map(|()| Content::Capture(layer))
        };
        Self { name: path.display().to_string(), read: read(), notes }
    }

    fn open(self, workbench: &mut Workbench) -> Result<Words, Words> {
        let content = self.read?;
        let opened = match content {
            Content::Lesson(lesson) => workbench.open(Arc::new(lesson), Overrides::default()),
            Content::Capture(layer) => workbench.load(&layer),
        };
        opened.map_err(|mistake| mistake.words)?;
        workbench.desk.open = None;
        let opened = if workbench.is_page { notice::opened_here } else { notice::opened };
        Ok(Words::new(|language| {
            let remarks =
                self.notes.remarks.iter().map(|(_, words)| format!(" {}.", words.get(language)));
            opened(language, &self.name) + &remarks.collect::<String>()
        }))
    }
}

impl Arrival {
    /// Opens a good file. A bad one changes nothing but the notice.
    pub fn hand_to(self, workbench: &mut Workbench) {
        workbench.notice = Some(match self {
            Self::Coming(name) => Notice {
                words: Words::new(|language| notice::reading(language, &name)),
                failure: false,
            },
            Self::Read(file) => file
                .open(workbench)
                .map_or_else(|words| Notice::told(words, true), |words| Notice::told(words, false)),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lab::ms, workbench::tests::opening};

    fn drop_on(workbench: &mut Workbench, name: &str, content: &str) -> Notice {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), content).unwrap();
        Arrival::Read(Dropped::at(&folder.path().join(name)).into()).hand_to(workbench);
        workbench.notice.clone().unwrap()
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
