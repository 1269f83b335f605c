//! What can be wrong with a capture, or worth a remark. The words are under `capture` in assets/text/.

use std::{error::Error, fmt, io};

use crate::text::{Language, printable};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Unopenable { cause: String },
    Folder,
    Binary,
    NoFrames,
    UnknownFormat,
    Summary,
    Afterburner,
    Sampled { percent: u64 },
    MangoHudUnit,
    Unit { heading: String },
    ColumnTwice { column: &'static str },
    ColumnMissing { column: &'static str },
    Cells { found: usize, expected: usize },
    OpenQuote,
    Unreadable { cell: String, column: &'static str },
    Negative { cell: String, column: &'static str },
    Backwards,
    MixedMarks { cell: String },
    Json { cause: String },
    Arrays { run: usize, column: &'static str },
    LongLine,
    ManyFrames,
    ManyStreams,
    TooLong,
    NoSuchProcess { wanted: String, others: String },
    NoProcesses,
    TooFast,
    // The rest are only ever remarks.
    Cut,
    MaybeCut,
    Heading { heading: String },
    Rising,
    TooSlow,
    Gaps { percent: u64 },
    Generated { frames: u64 },
    NeverShown,
    Chosen { stream: String, others: String },
}

impl Problem {
    pub(super) fn at(self, line: u64) -> Fault {
        Fault { line: Some(line), problem: self }
    }

    fn words(&self, language: Language) -> String {
        let say = |key: &str, values: &[(&str, &dyn fmt::Display)]| {
            language.fill(&format!("capture.{key}"), values)
        };
        match self {
            Self::Unopenable { cause } => say("unopenable", &[("cause", cause)]),
            Self::Folder => say("folder", &[]),
            Self::Binary => say("binary", &[]),
            Self::NoFrames => say("no-frames", &[]),
            Self::UnknownFormat => say("unknown", &[]),
            Self::Summary => say("summary", &[]),
            Self::Afterburner => say("afterburner", &[]),
            Self::Sampled { percent } => say("sampled", &[("percent", percent)]),
            Self::MangoHudUnit => say("mangohud-unit", &[]),
            Self::Unit { heading } => say("unit", &[("heading", heading)]),
            Self::ColumnTwice { column } => say("twice", &[("column", column)]),
            Self::ColumnMissing { column } => say("missing", &[("column", column)]),
            Self::Cells { found, expected } => {
                say("cells", &[("found", found), ("expected", expected)])
            }
            Self::OpenQuote => say("quote", &[]),
            Self::Unreadable { cell, column } => {
                say("unreadable", &[("cell", cell), ("column", column)])
            }
            Self::Negative { cell, column } => {
                say("negative", &[("cell", cell), ("column", column)])
            }
            Self::Backwards => say("backwards", &[]),
            Self::MixedMarks { cell } => say("marks", &[("cell", cell)]),
            Self::Json { cause } => say("json", &[("cause", cause)]),
            Self::Arrays { run, column } => say("arrays", &[("run", run), ("column", column)]),
            Self::LongLine => say("long-line", &[]),
            Self::ManyFrames => say("many-frames", &[]),
            Self::ManyStreams => say("many-streams", &[]),
            Self::TooLong => say("long", &[]),
            Self::NoSuchProcess { wanted, others } => {
                say("no-process", &[("wanted", wanted), ("others", others)])
            }
            Self::NoProcesses => say("no-processes", &[]),
            Self::TooFast => say("too-fast", &[]),
            Self::Cut => say("cut", &[]),
            Self::MaybeCut => say("maybe-cut", &[]),
            Self::Heading { heading } => say("heading", &[("heading", heading)]),
            Self::Rising => say("rising", &[]),
            Self::TooSlow => say("too-slow", &[]),
            Self::Gaps { percent } => say("gaps", &[("percent", percent)]),
            Self::Generated { frames } => say("generated", &[("frames", frames)]),
            Self::NeverShown => say("never-shown", &[]),
            Self::Chosen { stream, others } => {
                say("chosen", &[("stream", stream), ("others", others)])
            }
        }
    }
}

/// A problem, and the line that it is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: Option<u64>,
    pub problem: Problem,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}

/// A fault raised inside a reader travels as an `io::Error`, and is unwrapped here.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        error
            .downcast()
            .unwrap_or_else(|error| Problem::Unopenable { cause: error.to_string() }.into())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problem.words(Language::English))
    }
}

impl Error for Fault {}

/// A fault, and the file that it is in.
#[derive(Debug)]
pub struct Message {
    file: String,
    pub(super) fault: Fault,
}

impl Message {
    pub fn new(file: &str, fault: impl Into<Fault>) -> Self {
        Self { file: file.into(), fault: fault.into() }
    }

    /// Whether it only says what was done, with nothing for the reader to check.
    pub fn is_routine(&self) -> bool {
        matches!(self.fault.problem, Problem::Chosen { .. } | Problem::Generated { .. })
    }

    pub fn words(&self, language: Language) -> String {
        let key = if self.fault.line.is_some() { "capture.at-line" } else { "capture.in-file" };
        let (line, problem) =
            (self.fault.line.unwrap_or_default(), self.fault.problem.words(language));
        printable(
            &language.fill(key, &[("file", &self.file), ("line", &line), ("problem", &problem)]),
        )
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Language::English))
    }
}

impl Error for Message {}
