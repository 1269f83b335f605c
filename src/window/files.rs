//! The files that the window writes and reads: the log, screenshots and dropped captures.

use std::{
    fs::{self, File},
    io::{self, BufWriter},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};

use crate::{
    capture::{self, Capture, Message, Problem},
    controls::{Controls, Notice, cap::Cap},
    lab::{machine::MachineKind, record::Record},
    output::{
        self, Image,
        file::{self, Draft},
        rows::{Costs, Rows},
    },
    text::{Language, printable},
    view::Canvas,
};

pub struct Log {
    path: PathBuf,
    file: File,
    is_new: bool,
    rows: Option<Rows<BufWriter<File>>>,
}

impl Log {
    /// Checks that the log can be written. A file already there is left as it is until
    /// [`Self::begin`], so that a launch which fails does not wipe the last log.
    pub fn reserve(path: &Path) -> Result<Self> {
        let is_new = !path.exists();
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(|error| cannot_write(path, &error))?;
        Ok(Self { path: path.into(), file, is_new, rows: None })
    }

    pub fn begin(&mut self) -> Result<()> {
        let open = || {
            // A device has no length to cut, and on Windows not even metadata.
            if self.file.metadata().is_ok_and(|metadata| metadata.is_file()) {
                self.file.set_len(0)?;
            }
            let mut rows = Rows::for_log(BufWriter::new(self.file.try_clone()?))?;
            rows.flush().map(|()| rows)
        };
        self.rows = Some(open().map_err(|error| cannot_write(&self.path, &error))?);
        Ok(())
    }

    /// Flushes every time, so that the log is whole however the program ends.
    pub fn write(&mut self, records: &[Record], cap: Cap, costs: Costs) -> Result<()> {
        let Some(rows) = &mut self.rows else { return Ok(()) };
        let written = records.iter().try_for_each(|record| rows.log(record, cap, costs));
        written.and_then(|()| rows.flush()).map_err(|error| cannot_write(&self.path, &error))
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        if self.is_new && self.rows.is_none() {
            // It is empty and ours, and there is already a better error to report.
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    let mend = match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied | io::ErrorKind::IsADirectory => {
            "; give --log a file in a folder that you can write to"
        }
        _ => "",
    };
    anyhow!("cannot write the log {}: {}{mend}", path.display(), file::cause(error))
}

/// Saves the picture in the working folder, under a name not yet taken.
pub fn screenshot(canvas: &Canvas, language: Language) -> Notice {
    let save = || -> io::Result<PathBuf> {
        let folder = std::env::current_dir()?;
        let name = |number: u32| folder.join(format!("timestep-lab-{number:03}.png"));
        let mut draft = Draft::beside(&name(0))?;
        let size = canvas.size();
        output::png::write(
            &mut draft,
            Image { width: size.width, height: size.height, pixels: canvas.pixels() },
        )?;
        draft.keep_as_new((1..100_000).map(name))
    };
    let notice = match save() {
        Ok(path) => Notice {
            text: language.fill("notice.saved", &[("file", &shown(&path))]),
            failure: false,
        },
        Err(error) => Notice {
            text: language.fill("notice.not-saved", &[("cause", &file::cause(&error))]),
            failure: true,
        },
    };
    log::info!("{}", notice.text);
    notice
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// A file that was dropped on the window, once read.
pub struct Dropped {
    path: PathBuf,
    capture: Result<Capture, Message>,
}

impl Dropped {
    pub fn reading(path: &Path, language: Language) -> Notice {
        Notice { text: language.fill("notice.reading", &[("file", &shown(path))]), failure: false }
    }

    /// This can take seconds, so it belongs on a thread of its own.
    pub fn read(path: PathBuf) -> Self {
        let capture =
            capture::open(&path, None).and_then(|capture| match capture.frame_list.can_repeat() {
                true => Ok(capture),
                false => Err(Message::new(&shown(&path), Problem::TooFast)),
            });
        Self { path, capture }
    }

    /// Replays a good file. A bad one changes nothing but the notice.
    pub fn hand_to(self, controls: &mut Controls) {
        let language = controls.language();
        let notice = match self.capture {
            Ok(Capture { frame_list, remarks }) => {
                let loaded = language.fill(
                    "notice.loaded",
                    &[("frames", &frame_list.frames().len()), ("file", &shown(&self.path))],
                );
                controls.load(MachineKind::Recorded(frame_list));
                let sentences: Vec<_> = [loaded]
                    .into_iter()
                    .chain(remarks.iter().map(|remark| remark.words(language) + "."))
                    .collect();
                Notice { text: sentences.join(" "), failure: false }
            }
            Err(message) => Notice { text: message.words(language), failure: true },
        };
        log::log!(
            if notice.failure { log::Level::Warn } else { log::Level::Info },
            "{}",
            notice.text
        );
        controls.notice = Some(notice);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controls::tests::opening;

    fn drop_on(controls: &mut Controls, content: &str) -> Notice {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.csv");
        fs::write(&path, content).unwrap();
        Dropped::read(path).hand_to(controls);
        controls.notice.clone().unwrap()
    }

    #[test]
    fn a_good_file_becomes_the_machine() {
        let mut controls = opening();
        assert!(drop_on(&mut controls, "16\n17\n33\n").text.starts_with("Replaying 3 frames"));
        assert!(matches!(controls.selected_setup().machine, MachineKind::Recorded(_)));
    }

    #[test]
    fn a_bad_file_shows_its_message_and_changes_nothing() {
        let mut controls = opening();
        controls.advance(crate::lab::ms(150));
        for (content, words) in [("16\n-17\n33\n", "game.csv, line 2"), ("0\n0\n", "too short")] {
            let notice = drop_on(&mut controls, content);
            assert!(notice.failure && notice.text.contains(words), "{notice:?}");
            assert_eq!(controls.selected_setup().machine, MachineKind::ThisComputer);
            assert_eq!(controls.experiment().clock(), crate::lab::ms(150));
        }
    }
}
