//! Other tools' files, to frames. docs/captures.md describes the formats.
//!
//! Files are read once, front to back, and only the frames are kept.

mod capframex;
mod header;
mod layout;
mod mangohud;
mod numbers;
mod problem;
mod rows;
mod source;
mod streams;
mod table;

#[cfg(test)]
mod tests;

use std::{fs::File, io::Read, path::Path, sync::Arc};

use problem::{Fault, Result};
pub use problem::{Message, Problem};
use source::Content;

use crate::lab::{LONGEST_RUN, machine::FrameList};

/// More than a day at 200 fps, and 320 MB of memory.
const MOST_FRAMES: usize = 20_000_000;

pub struct Capture {
    pub frame_list: Arc<FrameList>,
    /// What was skipped, chosen or assumed on the way.
    pub remarks: Vec<Message>,
}

/// `process` is a name or a process id, for a file that holds several.
pub fn open(path: &Path, process: Option<&str>) -> Result<Capture, Message> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(Message::new(&name, Problem::Folder));
    }
    read(File::open(path).map_err(|error| Message::new(&name, error))?, &name, process)
}

/// `name` is what messages call the file.
pub fn read(input: impl Read, name: &str, process: Option<&str>) -> Result<Capture, Message> {
    let mut remarks = Vec::new();
    let frame_list =
        parse(input, process, &mut remarks).map_err(|fault| Message::new(name, fault))?;
    let remarks = remarks.into_iter().map(|remark| Message::new(name, remark)).collect();
    Ok(Capture { frame_list: Arc::new(frame_list), remarks })
}

fn parse(input: impl Read, process: Option<&str>, remarks: &mut Vec<Fault>) -> Result<FrameList> {
    let frame_list = match source::open(input)? {
        Content::Json(text) => capframex::read(text, process, remarks)?,
        Content::Table(text) => table::read(text, process, remarks)?,
    };
    if frame_list.frames().is_empty() {
        return Err(Problem::NoFrames.into());
    }
    if frame_list.length() > LONGEST_RUN {
        return Err(Problem::TooLong.into());
    }
    if !frame_list.can_repeat() {
        remarks.push(Problem::TooFast.into());
    } else if frame_list.length().as_secs() > frame_list.frames().len() as u64 {
        remarks.push(Problem::TooSlow.into());
    }
    Ok(frame_list)
}
