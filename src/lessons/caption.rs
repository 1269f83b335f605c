//! Text with blanks, filled from the lanes: `{2.speed}` is the second lane's speed, and `{speed}`
//! the selected one's.

use super::reading::{self, Probe, Reading};
use crate::{
    settings::values,
    text::{Language, Words, mistake},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blank {
    pub lane: Option<usize>,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Plain(String),
    Blank(Blank),
}

/// Its pieces in each language.
#[derive(Clone, Debug, PartialEq)]
pub struct Template([Vec<Piece>; 2]);

/// A stretch of a caption.
pub struct Span {
    pub text: String,
    pub figure: Option<Quoted>,
}

/// A figure in a caption.
#[derive(Clone, Copy, PartialEq)]
pub struct Quoted {
    /// Whether it shows a fault.
    pub amiss: bool,
    pub meaning: &'static str,
}

impl Span {
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), figure: None }
    }
}

impl Blank {
    fn parse(text: &str) -> Result<Self, Words> {
        let (lane, name) =
            text.split_once('.').map_or((None, text), |(lane, name)| (Some(lane), name));
        let blank = || -> Result<Self, Words> {
            let reading = values::one_of(name, &reading::ALL, |about| about.name)?.reading;
            Ok(Self { lane: lane.map(values::LANE_NUMBER.parse).transpose()?, reading })
        };
        blank().map_err(|mend| {
            Words::new(|language| mistake::blank(language, text, mend.get(language)))
        })
    }

    fn probe(self, selected: Probe) -> Probe {
        Probe { index: self.lane.unwrap_or(selected.index), ..selected }
    }
}

/// A doubled brace stands for itself.
fn pieces(mut text: &str) -> Result<Vec<Piece>, Words> {
    let mut pieces = Vec::new();
    while let Some(at) = text.find(['{', '}']) {
        let (brace, rest) = text[at..].split_at(1);
        if let Some(rest) = rest.strip_prefix(brace) {
            pieces.push(Piece::Plain(text[..=at].into()));
            text = rest;
        } else {
            let (blank, rest) =
                rest.split_once('}').filter(|_| brace == "{").ok_or(mistake::BRACE)?;
            pieces.extend([Piece::Plain(text[..at].into()), Piece::Blank(Blank::parse(blank)?)]);
            text = rest;
        }
    }
    pieces.push(Piece::Plain(text.into()));
    Ok(pieces)
}

impl Template {
    pub fn parse(words: &Words) -> Result<Self, Words> {
        let [english, portuguese] = Language::ALL.map(|language| pieces(words.get(language)));
        Ok(Self([english?, portuguese?]))
    }

    pub fn blanks(&self) -> impl Iterator<Item = Blank> {
        let blank =
            |piece: &Piece| if let Piece::Blank(blank) = piece { Some(*blank) } else { None };
        self.0.iter().flatten().filter_map(blank)
    }

    pub fn lacks_a_figure(&self, selected: Probe) -> bool {
        self.blanks()
            .any(|blank| blank.probe(selected).value(blank.reading, Language::English).is_none())
    }

    pub fn fill(&self, selected: Probe, language: Language) -> Vec<Span> {
        let span = |piece: &Piece| match piece {
            Piece::Plain(text) => Span::plain(text),
            Piece::Blank(blank) => {
                let cell = blank.probe(selected).read(blank.reading, language);
                let meaning = selected.words(blank.reading).meaning.get(language);
                Span { text: cell.text, figure: Some(Quoted { amiss: cell.amiss, meaning }) }
            }
        };
        self.0[language as usize].iter().map(span).collect()
    }
}
