//! Turns the command line into layers of settings, and reads the files that it names.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, bail};

use super::{
    UsageError,
    options::ExperimentArgs,
    overwrite::{self, Output},
};
use crate::{
    capture::{Notes, ReadOption},
    lab::setup::LaneSetup,
    lessons::{BUILT_IN, Lesson},
    names, open,
    settings::{Group, Layer, Message, Overrides, Purpose, Setting, Settings, values::Capture},
    text::{error, long_excerpt},
    window::file_open::OpenedFile,
};

pub struct Loaded {
    /// The lesson, which is empty if none was named.
    pub lesson: Arc<Lesson>,
    pub overrides: Overrides,
    /// The other ways in which the capture could be read, for the window to offer as buttons.
    pub choices: Vec<ReadOption>,
    /// A capture whose column or unit is in doubt, for the window to ask about before it opens it.
    pub unclear: Option<OpenedFile>,
}

/// Loads the lesson and the capture, and checks that the settings are valid for `purpose`.
pub fn load(args: ExperimentArgs, purpose: Purpose, output: Option<Output>) -> Result<Loaded> {
    let mut overrides = Overrides { flags: args.flags.0, lanes: args.lane, from_scratch: false };
    let mut named = args.lesson;
    if let Some(file) = args.file {
        let (flag, taken) = if open::is_lesson(&file) {
            ("--lesson", named.replace(file).is_some())
        } else {
            ("--capture", overrides.flags.capture.replace(Capture::at(file)).is_some())
        };
        if taken {
            bail!(UsageError(format!(
                "The FILE argument and {flag} both name a file to open. Remove one of them."
            )));
        }
    }
    // The two commands that show the findings take the refresh rate as `diagnose` does.
    let flags = &mut overrides.flags;
    if purpose != Purpose::Measure && flags.capture.is_some() && flags.capture_screen.is_none() {
        flags.capture_screen = flags.screen.take();
    }
    let mut lesson = named.map(|name| lesson(&name, output)).transpose()?.unwrap_or_default();
    let stacked = lesson.opening_settings(&overrides).map_err(UsageError::from)?;
    if purpose == Purpose::Window {
        overrides.give_cap_to_window(&stacked);
    } else if overrides.flags.window_cap.is_some() {
        bail!(UsageError(
            Message::about_two(Setting::Cap, Setting::Screen, error::cap_vsync).to_string()
        ));
    }
    let check =
        |lesson: &Lesson, overrides: &Overrides| lesson.opening_settings(overrides)?.setup(purpose);
    let setup = check(&lesson, &overrides).map_err(UsageError::from)?;
    // A window shows the error beside the code, where it can be corrected.
    if let Some(error) = setup.lanes.iter().find_map(LaneSetup::compile_error)
        && purpose != Purpose::Window
    {
        bail!(UsageError(error.to_string()));
    }

    // Reading a capture can take long, so it comes after the checks that do not need it.
    let (mut notes, mut unclear) = (Notes::default(), None);
    let mut paths: Vec<_> = Lesson::clone(&lesson)
        .layers_mut()
        .filter_map(|layer| Some(layer.capture.take()?.path))
        .collect();
    paths.extend(lesson.before.iter().filter_map(|before| Some(before.file.capture.clone()?.path)));
    paths.iter().try_for_each(|path| overwrite::protect_input(path, output))?;
    if !paths.is_empty() {
        open::lesson_capture(Arc::make_mut(&mut lesson), &mut notes)?;
    }
    if let Some(capture) = &overrides.flags.capture {
        overwrite::protect_input(&capture.path, output)?;
        let can_ask = purpose == Purpose::Window && !capture.is_standard_input();
        if let Err(question) = open::capture(&mut overrides.flags, &mut notes) {
            if !can_ask || notes.doubt.is_none() {
                bail!(question);
            }
            let (mut asked, is_capture) = (Layer::default(), |group| group == Group::Capture);
            asked.take(&overrides.flags, is_capture);
            overrides.flags.take(&Layer::default(), is_capture);
            unclear =
                Some(OpenedFile { read: Err(question), notes: std::mem::take(&mut notes), asked });
        }
    }
    check(&lesson, &overrides).map_err(|error| error.words)?;
    notes.remarks.iter().for_each(|(level, words)| log::log!(*level, "{words}"));
    Ok(Loaded { lesson, overrides, choices: notes.choices, unclear })
}

fn lesson(name: &Path, output: Option<Output>) -> Result<Arc<Lesson>> {
    match names::one_of(&name.to_string_lossy(), &BUILT_IN, |lesson| &lesson.name) {
        Ok(lesson) => Ok(lesson.clone()),
        Err(hint) if !name.exists() && !open::is_lesson(name) => {
            bail!(UsageError(format!(
                "There is no built-in lesson or file called '{}'. {hint}",
                long_excerpt(name.display())
            )))
        }
        Err(_) => {
            overwrite::protect_input(name, output)?;
            Ok(Arc::new(open::lesson(name)?))
        }
    }
}

/// The second FILE of the window and of `render`.
#[derive(clap::Args)]
pub struct AfterArg {
    /// Compare the capture in FILE with this one, as before and after a change.
    #[arg(value_name = "AFTER", help_heading = "Experiment", display_order = 2)]
    pub after: Option<PathBuf>,
}

impl AfterArg {
    /// If there are two files, this reads the first and returns it, and leaves the second in `args`
    /// as the capture to open. The flags that say how to read a capture apply to both. A window gets
    /// the first unread if it has to ask about it.
    pub fn read_before(
        self,
        args: &mut ExperimentArgs,
        purpose: Purpose,
        output: Option<Output>,
    ) -> Result<Option<Layer>> {
        let Some((after, before)) = self.after.zip(args.file.clone()) else { return Ok(None) };
        let has_lesson =
            args.lesson.is_some() || open::is_lesson(&before) || open::is_lesson(&after);
        if has_lesson || args.flags.0.capture.is_some() {
            bail!(UsageError("Two files are compared as before and after, so both must be captures, with no --lesson or --capture.".into()));
        }
        if [&before, &after].iter().all(|path| path.as_os_str() == "-") {
            bail!(UsageError("Only one of the two captures can come from standard input.".into()));
        }
        overwrite::protect_input(&before, output)?;
        let (mut layer, mut notes) = (Layer::default(), Notes::default());
        layer.take(&args.flags.0, |group| group == Group::Capture);
        layer.capture = Some(Capture::at(before));
        args.file = Some(after);
        if let Err(refusal) = open::capture(&mut layer, &mut notes) {
            let is_piped = layer.capture.as_ref().is_some_and(Capture::is_standard_input);
            if purpose == Purpose::Window && notes.doubt.is_some() && !is_piped {
                return Ok(Some(layer));
            }
            bail!(refusal);
        }
        let settings = Settings { lanes: vec![layer.clone()], selected: 0 };
        settings.setup(purpose).map_err(|error| error.words)?;
        notes.remarks.iter().for_each(|(level, words)| log::log!(*level, "{words}"));
        Ok(Some(layer))
    }
}
