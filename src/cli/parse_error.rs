//! Rewords clap's errors as one line of whole sentences, like the program's other errors.

use std::error::Error as _;

use clap::error::{ContextKind, Error, ErrorKind};

use crate::{
    migration::{self, Kind},
    settings::Setting,
    text::{Language, error, excerpt, hint, long_excerpt},
};

pub fn message(failure: &Error) -> String {
    let english = Language::English;
    let context = |kind| failure.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let (argument, value) = (excerpt(&argument), excerpt(&value));
    // clap writes an option with its placeholder, as in `--size <WxH>`.
    let name = argument.split(' ').next().unwrap_or_default();
    // By spelling alone, --max-frame would be corrected to --max-fps.
    let typed = name.trim_start_matches('-');
    let similar = match migration::name(Kind::Key, typed) {
        renamed
            if renamed != typed
                && Setting::find(renamed).is_some_and(|own| own.group().has_flags()) =>
        {
            format!("--{renamed}")
        }
        _ => context(ContextKind::SuggestedArg),
    };
    let advice = match similar {
        similar if similar.is_empty() => "Use --help to see the options.".into(),
        similar => hint::similar(english, similar),
    };
    match (failure.kind(), failure.source()) {
        (ErrorKind::ValueValidation, Some(cause)) => error::value(english, value, name, cause),
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            format!("{name} needs a value. {advice}")
        }
        (ErrorKind::InvalidValue, _) => error::value(
            english,
            value,
            name,
            hint::one_of(english, context(ContextKind::ValidValue)),
        ),
        (ErrorKind::ArgumentConflict, _)
            if !name.is_empty() && context(ContextKind::PriorArg) == argument =>
        {
            error::twice(english, name)
        }
        (ErrorKind::TooManyValues, _) => {
            format!("{name} does not take the value '{value}'. {advice}")
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            format!("This command needs {argument}. {advice}")
        }
        (ErrorKind::UnknownArgument, _) => {
            format!("The argument '{argument}' is not expected here. {advice}")
        }
        (ErrorKind::ValueValidation, None) => first_paragraph(failure),
        _ => format!(
            "The arguments cannot be read: {}. {advice}",
            long_excerpt(first_paragraph(failure))
        ),
    }
}

/// clap's own description of the error, without the usage block that follows it.
fn first_paragraph(failure: &Error) -> String {
    let text = failure.render().to_string();
    let first = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    first.split_whitespace().collect::<Vec<_>>().join(" ")
}
