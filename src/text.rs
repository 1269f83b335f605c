//! The words of the window, in each language. They come from assets/text/, one file a language.

use std::{collections::HashMap, fmt::Display, sync::LazyLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Portuguese,
}

/// Dotted keys to texts.
type Table = HashMap<String, String>;

static ENGLISH: LazyLock<Table> = LazyLock::new(|| load(include_str!("../assets/text/en.toml")));
static PORTUGUESE: LazyLock<Table> = LazyLock::new(|| load(include_str!("../assets/text/pt.toml")));

fn load(source: &str) -> Table {
    fn flatten(prefix: &str, table: toml::Table, into: &mut Table) {
        for (key, value) in table {
            match value {
                toml::Value::Table(table) => flatten(&format!("{prefix}{key}."), table, into),
                toml::Value::String(text) => drop(into.insert(format!("{prefix}{key}"), text)),
                _ => {}
            }
        }
    }
    let mut table = Table::new();
    flatten("", source.parse().expect("the embedded texts are valid TOML"), &mut table);
    table
}

impl Language {
    /// From a tag such as `pt-BR`. Any language that there are no texts for gets English.
    pub fn of_locale(tag: &str) -> Self {
        let language = tag.split(['-', '_', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("pt") { Self::Portuguese } else { Self::English }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Portuguese,
            Self::Portuguese => Self::English,
        }
    }

    pub fn table(self) -> &'static Table {
        match self {
            Self::English => &ENGLISH,
            Self::Portuguese => &PORTUGUESE,
        }
    }

    /// A text that only some things have.
    pub fn optional(self, key: &str) -> Option<&'static str> {
        self.table().get(key).map(String::as_str)
    }

    pub fn text(self, key: &str) -> &'static str {
        let text = self.optional(key);
        // The tests draw every screen in both languages, and stop here.
        debug_assert!(text.is_some(), "no {self:?} text for {key}");
        text.unwrap_or("?")
    }

    /// The text with each `{name}` replaced by its value.
    pub fn fill(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let value = |name| {
            values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
        };
        let filled = pieces(self.text(key)).map(|piece| match piece {
            Piece::Plain(text) => text.to_owned(),
            Piece::Blank(name) => value(name).unwrap_or_default(),
        });
        filled.collect()
    }

    /// A number with the language's decimal mark, and never as "-0".
    pub fn number(self, value: f64, decimals: usize) -> String {
        let rounds_to_zero = value.abs() < 0.5 / 10_f64.powi(decimals as i32);
        self.decimal(format!("{:.decimals$}", if rounds_to_zero { 0.0 } else { value }))
    }

    /// Anything that prints as a number, with the language's decimal mark.
    pub fn decimal(self, number: impl Display) -> String {
        match self {
            Self::English => number.to_string(),
            Self::Portuguese => number.to_string().replace('.', ","),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Plain(&'a str),
    /// What stood between braces.
    Blank(&'a str),
}

pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let kind = |(index, part)| if index % 2 == 0 { Piece::Plain(part) } else { Piece::Blank(part) };
    text.split(['{', '}']).enumerate().map(kind)
}

/// A number for a report, which is in English; a dash where there is none.
pub fn figure(value: impl Into<Option<f64>>, decimals: usize) -> String {
    value.into().map_or("-".into(), |value| Language::English.number(value, decimals))
}

/// Text from outside, made safe to print: nothing in it can steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "?")
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn both_languages_have_the_same_texts_with_the_same_blanks() {
        let blanks = |text| {
            pieces(text)
                .filter_map(|piece| if let Piece::Blank(name) = piece { Some(name) } else { None })
        };
        let shape = |language: Language| -> BTreeMap<_, BTreeSet<_>> {
            language.table().iter().map(|(key, text)| (key, blanks(text).collect())).collect()
        };
        let (english, portuguese) = (shape(Language::English), shape(Language::Portuguese));
        for key in english.keys().chain(portuguese.keys()) {
            assert_eq!(english.get(key), portuguese.get(key), "{key}");
        }
    }

    #[test]
    fn any_portuguese_locale_gets_portuguese() {
        for tag in ["pt", "pt-BR", "pt_PT.UTF-8"] {
            assert_eq!(Language::of_locale(tag), Language::Portuguese);
        }
        for tag in ["", "C", "en-GB", "fr-FR"] {
            assert_eq!(Language::of_locale(tag), Language::English);
        }
    }

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(Language::Portuguese.number(17.5, 1), "17,5");
        assert_eq!(Language::English.number(-0.004, 2), "0.00");
    }
}
