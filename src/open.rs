//! Reading the files that people give: a lesson, or a capture.

use std::{
    fs::File,
    io::{self, Read},
    path::{self, Path},
};

use crate::{
    capture::{self, Message},
    lessons::{self, LARGEST_FILE, Lesson},
    settings::Layer,
    text::Words,
};

pub fn is_lesson(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// A capture that it names is found from the lesson's folder, and is not read yet.
pub fn lesson(path: &Path) -> Result<Lesson, Words> {
    let name = path.display().to_string();
    let unreadable = |error: io::Error| Message::new(&name, error).words();
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    let mut lesson = lessons::read(&name, &bytes)?;
    lesson.name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    if let Some(capture) = &mut lesson.pages[0].settings.capture {
        capture.path = path::absolute(path).map_err(unreadable)?.with_file_name(&capture.path);
    }
    Ok(lesson)
}

/// Fills in the frames of the capture that `layer` names, if any, and returns the remarks on it.
pub fn capture(layer: &mut Layer) -> Result<Vec<Message>, Words> {
    let (Some(file), process) = (&mut layer.capture, layer.process.as_deref()) else {
        return Ok(Vec::new());
    };
    let read = match file.is_standard_input() {
        true => capture::read(io::stdin().lock(), "standard input", process),
        false => capture::open(&file.path, process),
    };
    let read = read.map_err(|message| message.words())?;
    file.frames = read.frame_list;
    Ok(read.remarks)
}
