//! A file that was dropped on the window: a lesson, or a capture.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    capture::Message,
    lessons::Lesson,
    open,
    settings::{Overrides, values::Capture},
    text::{Words, notice},
    workbench::{Notice, Workbench},
};

pub struct Dropped {
    path: PathBuf,
    /// A capture is read as a lesson that says nothing else.
    read: Result<(Lesson, Vec<Message>), Words>,
}

impl Dropped {
    pub fn reading(path: &Path) -> Notice {
        Notice {
            words: Words::new(|language| notice::reading(language, path.display())),
            failure: false,
        }
    }

    /// This can take seconds, so it belongs on a thread of its own.
    pub fn read(path: PathBuf) -> Self {
        let read = || {
            let mut lesson = Lesson::default();
            match open::is_lesson(&path) {
                true => lesson = open::lesson(&path)?,
                false => lesson.pages[0].settings.capture = Some(Capture::at(&path)),
            }
            let remarks = open::capture(&mut lesson.pages[0].settings)?;
            Ok((lesson, remarks))
        };
        Self { read: read(), path }
    }

    /// Opens a good file. A bad one changes nothing but the notice.
    pub fn hand_to(self, workbench: &mut Workbench) {
        let opened = self.read.and_then(|(lesson, remarks)| {
            match open::is_lesson(&self.path) {
                true => workbench.open(Arc::new(lesson), Overrides::default()),
                false => workbench.load(&lesson.pages[0].settings),
            }
            .map_err(|mistake| mistake.words)?;
            Ok(Words::new(|language| {
                let remarks =
                    remarks.iter().map(|remark| format!(" {}.", remark.words().get(language)));
                notice::opened(language, self.path.display()) + &remarks.collect::<String>()
            }))
        });
        let failure = opened.is_err();
        workbench.notice = Some(Notice::told(opened.unwrap_or_else(|words| words), failure));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lab::ms, workbench::tests::opening};

    fn drop_on(workbench: &mut Workbench, name: &str, content: &str) -> Notice {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), content).unwrap();
        Dropped::read(folder.path().join(name)).hand_to(workbench);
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
