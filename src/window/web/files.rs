//! Files in a browser: they come as a name and text, and go nowhere else.

use std::path::Path;

use super::address;
use crate::{
    capture::{self, Notes},
    lessons::LARGEST_FILE,
    open,
    settings::{Layer, values::Capture},
    text::{Words, notice},
    window::dropped::{Arrival, Content, Dropped},
    workbench::Notice,
};

/// Reading stops the page, for some seconds at this size if the file is all short lines.
const LARGEST_CAPTURE: usize = 32 << 20;

/// A file is offered by its name and size, and again with its text unless it was refused.
pub fn offered(name: String, size: f64, text: Option<&str>) -> Arrival {
    let limit = if open::is_lesson(Path::new(&name)) { LARGEST_FILE } else { LARGEST_CAPTURE };
    let mut notes = Notes::on(&name);
    let read = match text {
        _ if size > limit as f64 => {
            Err(Words::new(|language| notice::too_large(language, &name, limit >> 20)))
        }
        Some(text) => read(&name, text, &mut notes),
        None => return Arrival::Coming(name),
    };
    Arrival::Read(Dropped { name, read, notes }.into())
}

pub fn downloading(name: &str) -> Notice {
    Notice { words: Words::new(|language| notice::downloaded(language, name)), failure: false }
}

pub fn copied(is_copied: bool) -> Notice {
    Notice {
        words: if is_copied { notice::COPIED } else { notice::NOT_COPIED }.into(),
        failure: !is_copied,
    }
}

fn read(name: &str, text: &str, notes: &mut Notes) -> Result<Content, Words> {
    let path = Path::new(name);
    if open::is_lesson(path) {
        let mut lesson = address::lesson(name, text)?;
        lesson.name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        return Ok(Content::Lesson(lesson));
    }
    let frames = capture::read(text.as_bytes(), &Layer::default(), notes)?;
    Ok(Content::Capture(Layer {
        capture: Some(Capture { path: path.into(), frames }),
        ..Layer::default()
    }))
}
