//! Opens lesson files and captures from the disk or from standard input.

use std::{
    env,
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use log::Level;

use crate::{
    capture::{self, Notes},
    lessons::{self, LARGEST_FILE, Lesson},
    settings::{Group, Layer, Message, Naming},
    text::{capture as messages, long_excerpt},
};

/// Decodes bytes as UTF-8, unless a byte-order mark names another encoding. Invalid bytes become
/// the replacement character.
pub fn text(bytes: impl Read) -> impl Read {
    // The buffer's size is no multiple of a page. If it were, it could lie at nearly the same place in
    // a page as the reader's own buffer, and some processors copy between those several times slower.
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(bytes, vec![0; 50_000])
        .expect("the buffer holds more than one character")
}

pub fn is_lesson(path: &Path) -> bool {
    has_extension(&without_txt(path), "toml")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Notepad and TextEdit add `.txt` to a name such as `mine.toml`, and the system then hides it.
fn without_txt(path: &Path) -> PathBuf {
    if has_extension(path, "txt") { path.with_extension("") } else { path.into() }
}

/// Reads a lesson file. The path of a capture that it names is made to lead there from the working
/// folder, but the capture is not read yet.
pub fn lesson(path: &Path) -> Result<Lesson, Message> {
    let (notes, mut source) = (Notes::on(long_excerpt(path.display())), Vec::new());
    let unreadable = |error: io::Error| notes.with_location(error);
    let file = text(File::open(path).map_err(unreadable)?);
    file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut source).map_err(unreadable)?;
    let mut lesson = lessons::read(&notes.file, &String::from_utf8_lossy(&source))?;
    lesson.name = without_txt(path).file_stem().unwrap_or_default().to_string_lossy().into();
    let find = |layer: &mut Layer| -> io::Result<()> {
        if let Some(capture) = &mut layer.capture {
            capture.path = beside(path, &capture.path)?;
        }
        Ok(())
    };
    lesson.layers_mut().try_for_each(find).map_err(unreadable)?;
    lesson.before.iter_mut().try_for_each(|before| find(&mut before.file)).map_err(unreadable)?;
    Ok(lesson)
}

/// Finds the capture that the file at `lesson` names. A relative path stays relative, but to the
/// working folder, which is where Save writes.
fn beside(lesson: &Path, capture: &Path) -> io::Result<PathBuf> {
    // A lesson that was written on Windows may be opened on another system. One that was handed out
    // may have come with its capture, but not with the folders that it was in.
    let with_slashes = PathBuf::from(capture.to_string_lossy().replace('\\', "/"));
    let only_name = Path::new(with_slashes.file_name().unwrap_or_default());
    let lesson = path::absolute(lesson)?;
    let mut forms = [capture, &with_slashes, only_name].into_iter();
    let found = forms.find(|form| lesson.with_file_name(form).is_file()).unwrap_or(capture);
    if found.is_absolute() {
        return Ok(found.into());
    }
    let absolute = lesson.with_file_name(found);
    let relative =
        env::current_dir().ok().and_then(|folder| pathdiff::diff_paths(&absolute, folder));
    Ok(relative.unwrap_or(absolute))
}

/// A path without the working folder in front of it, if it is inside that folder.
pub fn shortened(path: &Path) -> PathBuf {
    let inside = env::current_dir().ok().and_then(|folder| path.strip_prefix(folder).ok());
    inside.unwrap_or(path).into()
}

/// Reads the capture that `layer` names, if any, and stores its frames in `layer`.
pub fn capture(layer: &mut Layer, notes: &mut Notes) -> Result<(), Message> {
    let Some(mut file) = layer.capture.clone() else { return Ok(()) };
    notes.file = long_excerpt(file.path.display());
    let bytes: Box<dyn Read> = if file.is_standard_input() {
        notes.file = "standard input".into();
        Box::new(io::stdin().lock())
    } else if file.path.is_dir() {
        return Err(notes.with_location(messages::FOLDER));
    } else {
        Box::new(File::open(&file.path).map_err(|error| notes.with_location(error))?)
    };
    file.frames = capture::read(text(bytes), layer, notes)?;
    layer.capture = Some(file);
    Ok(())
}

/// A lesson file need not give the unit of its capture. If that is in doubt, this takes the likelier
/// one, with a warning, because the person who opens the lesson may not know the answer.
fn capture_in_likelier_unit(layer: &mut Layer, notes: &mut Notes) -> Result<(), Message> {
    let Err(refusal) = capture(layer, notes) else { return Ok(()) };
    let Some(unit) = notes.doubt.take().and_then(|doubt| doubt.likely_unit) else {
        return Err(refusal);
    };
    layer.unit = Some(unit);
    capture(layer, notes)?;
    notes.warn(capture::advice::lesson_unit(unit));
    Ok(())
}

/// Reads the capture that a lesson file names, if any. The lesson's keys say how to read it, so
/// messages name those keys, and the window offers no buttons to read it differently.
pub fn lesson_capture(lesson: &mut Lesson, notes: &mut Notes) -> Result<(), Message> {
    let with_keys = |message: &Message| Message::from(Naming::Keys.apply(message));
    // Several lanes may name the same capture, which is then read only once.
    let mut done = Vec::<(Layer, Layer)>::new();
    let result =
        lesson.layers_mut().filter(|layer| layer.capture.is_some()).try_for_each(|layer| {
            let mut asked = Layer::default();
            asked.take(layer, |group| group == Group::Capture);
            if let Some((_, read)) = done.iter().find(|(earlier, _)| *earlier == asked) {
                layer.take(read, |group| group == Group::Capture);
            } else {
                capture_in_likelier_unit(layer, notes)?;
                done.push((asked, layer.clone()));
            }
            Ok(())
        });
    // The file's own capture is of use without the one that it is compared with.
    if result.is_ok()
        && let Err(cause) = before_capture(lesson, notes)
    {
        notes.remarks.push((Level::Warn, cause.then(messages::NO_BEFORE)));
        lesson.before = None;
    }
    (notes.choices, notes.doubt, notes.chosen_process) = (Vec::new(), None, None);
    for (_, remark) in &mut notes.remarks {
        *remark = with_keys(remark);
    }
    result.map_err(|message| with_keys(&message))
}

/// Reads the capture of the `[before]` table, if there is one, after those of the lanes.
fn before_capture(lesson: &mut Lesson, notes: &mut Notes) -> Result<(), Message> {
    let Some(before) = &mut lesson.before else { return Ok(()) };
    capture_in_likelier_unit(&mut before.file, notes)?;
    let capture = before.file.capture.clone();
    if lesson.layers_mut().any(|layer| layer.capture == capture) {
        return Err(notes.with_location(messages::SAME_RECORDING));
    }
    Ok(())
}
