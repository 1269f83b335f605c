//! Files in a browser: they come as a name and bytes, and go nowhere else.

use std::path::Path;

use super::address;
use crate::{
    capture::{self, Message},
    lessons::LARGEST_FILE,
    open,
    settings::{Layer, values::Capture},
    text::{Words, notice},
    window::dropped::{Arrival, Content, Dropped},
    workbench::Notice,
};

/// Reading stops the page, for some seconds at this size if the file is all short lines.
const LARGEST_CAPTURE: usize = 32 << 20;

/// A file is offered by its name and size, and again with its bytes unless it was refused.
pub fn offered(name: String, size: f64, bytes: Option<&[u8]>) -> Arrival {
    let limit = if open::is_lesson(Path::new(&name)) { LARGEST_FILE } else { LARGEST_CAPTURE };
    let read = match bytes {
        _ if size > limit as f64 => {
            Err(Words::new(|language| notice::too_large(language, &name, limit >> 20)))
        }
        Some(bytes) => read(&name, bytes),
        None => return Arrival::Coming(name),
    };
    Arrival::Read(Dropped { name, read }.into())
}

pub fn downloading(name: &str) -> Notice {
    Notice { words: Words::new(|language| notice::downloaded(language, name)), failure: false }
}

fn read(name: &str, bytes: &[u8]) -> Result<(Content, Vec<Message>), Words> {
    let path = Path::new(name);
    if open::is_lesson(path) {
        let mut lesson = address::lesson(name, bytes)?;
        lesson.name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        return Ok((Content::Lesson(lesson), Vec::new()));
    }
    let read = capture::read(bytes, name, None).map_err(|message| message.words())?;
    let capture = Some(Capture { path: path.into(), frames: read.frame_list });
    Ok((Content::Capture(Layer { capture, ..Layer::default() }), read.remarks))
}
