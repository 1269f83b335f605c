//! What can be wrong with a capture, or worth a remark. The words are under `capture` in assets/text/.

use std::{error::Error, fmt, io};

use crate::text::{Language, Words, capture as words};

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
        match self {
            Self::Unopenable { cause } => words::unopenable(language, cause),
            Self::Folder => words::FOLDER.get(language).into(),
            Self::Binary => words::BINARY.get(language).into(),
            Self::NoFrames => words::NO_FRAMES.get(language).into(),
            Self::UnknownFormat => words::UNKNOWN.get(language).into(),
            Self::Summary => words::SUMMARY.get(language).into(),
            Self::Afterburner => words::AFTERBURNER.get(language).into(),
            Self::Sampled { percent } => words::sampled(language, percent),
            Self::MangoHudUnit => words::MANGOHUD_UNIT.get(language).into(),
            Self::Unit { heading } => words::unit(language, heading),
            Self::ColumnTwice { column } => words::twice(language, column),
            Self::ColumnMissing { column } => words::missing(language, column),
            Self::Cells { found, expected } => words::cells(language, found, expected),
            Self::OpenQuote => words::QUOTE.get(language).into(),
            Self::Unreadable { cell, column } => words::unreadable(language, cell, column),
            Self::Negative { cell, column } => words::negative(language, cell, column),
            Self::Backwards => words::BACKWARDS.get(language).into(),
            Self::MixedMarks { cell } => words::marks(language, cell),
            Self::Json { cause } => words::json(language, cause),
            Self::Arrays { run, column } => words::arrays(language, run, column),
            Self::LongLine => words::LONG_LINE.get(language).into(),
            Self::ManyFrames => words::MANY_FRAMES.get(language).into(),
            Self::ManyStreams => words::MANY_STREAMS.get(language).into(),
            Self::TooLong => words::LONG.get(language).into(),
            Self::NoSuchProcess { wanted, others } => words::no_process(language, wanted, others),
            Self::NoProcesses => words::NO_PROCESSES.get(language).into(),
            Self::TooFast => words::TOO_FAST.get(language).into(),
            Self::Cut => words::CUT.get(language).into(),
            Self::MaybeCut => words::MAYBE_CUT.get(language).into(),
            Self::Heading { heading } => words::heading(language, heading),
            Self::Rising => words::RISING.get(language).into(),
            Self::TooSlow => words::TOO_SLOW.get(language).into(),
            Self::Gaps { percent } => words::gaps(language, percent),
            Self::Generated { frames } => words::generated(language, frames),
            Self::NeverShown => words::NEVER_SHOWN.get(language).into(),
            Self::Chosen { stream, others } => words::chosen(language, stream, others),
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

    pub fn words(&self) -> Words {
        Words::new(|language| {
            let problem = self.fault.problem.words(language);
            match self.fault.line {
                Some(line) => words::at_line(language, &self.file, line, problem),
                None => words::in_file(language, &self.file, problem),
            }
        })
    }
}
