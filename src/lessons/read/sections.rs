//! Reads the keys of each section of a lesson file: a page, a lane, `[saved]` and `[before]`.

use super::document::{
    ParseError, Value, code, entries, error_at, get, items, scalar, tables, template, words,
};
use crate::{
    lessons::{LaneColumn, MOST_LINES, Page, PreviousCapture, Saved, StageMarks},
    migration::{self, Kind},
    names,
    settings::{Group, Layer, Message, Setting, values},
    text::{Language, LocalizedString, capture, error, excerpt, hint, localized, step_through},
};

/// The keys that are not settings.
const NON_SETTING_KEYS: &[&str] = &[
    "format", "title", "lane", "step", "try", "subtitle", "watch", "why", "fix", "wait", "after",
    "show", "ruler", "slow", "mark", "lines", "saved", "code", "draw", "before", "hint", "link",
];

/// Keys that people guess for a caption. By spelling alone, `caption` would be corrected to `capture`.
const CAPTION_GUESSES: &[&str] =
    &["caption", "captions", "text", "description", "explanation", "note", "legenda", "texto"];

/// Reads the `[saved]` table, which the app writes when it saves in the middle of a lesson.
pub fn saved(table: &Value, last_step: usize) -> Result<Saved, ParseError> {
    table.get_ref().as_table().ok_or_else(|| error_at(table, misplaced("saved")))?;
    let mut saved = Saved::default();
    entries(table, |key, value| {
        match key {
            "step" => {
                let step = scalar(value)?.parse().ok().filter(|&step| step <= last_step);
                saved.step = step.ok_or_else(|| localized!(error::no_step(last_step)))?;
            }
            "settings" | "lane" => {}
            _ => return Err(misplaced(key).into()),
        }
        Ok(())
    })?;
    saved.lanes = tables(table, "lane")?.iter().map(lane).collect::<Result<_, _>>()?;
    if let Some(table) = get(table, "settings") {
        let shared = saved.settings.insert(Layer::default());
        entries(table, |key, value| set(shared, setting(key)?, value))?;
    } else if !saved.lanes.is_empty() {
        saved.settings = Some(Layer::default());
    }
    Ok(saved)
}

/// Reads the `[before]` table, which names a capture to compare the file's own with.
pub fn before(table: &Value) -> Result<PreviousCapture, ParseError> {
    table.get_ref().as_table().ok_or_else(|| error_at(table, capture::BEFORE_TABLE))?;
    let mut before = PreviousCapture { file: Layer::default(), is_compared: true };
    entries(table, |key, value| {
        if key == "compared" {
            before.is_compared = (values::SWITCH.parse)(&scalar(value)?)?;
            return Ok(());
        }
        match setting(key)? {
            setting if setting.group() == Group::Capture => set(&mut before.file, setting, value),
            _ => Err(misplaced(key).into()),
        }
    })?;
    if before.file.capture.is_none() {
        return Err(error_at(table, capture::BEFORE_TABLE));
    }
    Ok(before)
}

pub fn lane(table: &Value) -> Result<Layer, ParseError> {
    let mut layer = Layer::default();
    entries(table, |key, value| match setting(key)? {
        // Unlike `--lane`, a file's lane may name a capture, so that one lane can replay it beside others.
        setting if setting.group() == Group::Capture => set(&mut layer, setting, value),
        setting => set(&mut layer, setting.for_lane()?, value),
    })?;
    Ok(layer)
}

pub fn page(table: &Value, mut page: Page, is_step: bool) -> Result<Page, ParseError> {
    entries(table, |key, value| {
        match key {
            "format" | "title" | "lane" | "step" | "saved" | "before" if !is_step => {}
            "try" if is_step => page.prompt = Some(words(value)?),
            "subtitle" => page.subtitle = Some(words(value)?),
            "watch" => page.watch = Some(template(value)?),
            "why" => page.why = Some(template(value)?),
            "fix" => page.fix = Some(template(value)?),
            "code" => page.code = Some(code(value)?),
            "hint" => page.hint = Some(words(value)?),
            "link" => page.link = Some(link(&scalar(value)?)?),
            "wait" => page.wait = Some(words(value)?),
            "after" => page.after = values::moment(&scalar(value)?)?,
            "show" => page.show = Some(names(value, column)?),
            "draw" => page.draw = Some(StageMarks::of(&names(value, names::variant)?)),
            "mark" => page.mark = names(value, names::variant)?,
            "lines" => {
                let lines = scalar(value)?.parse().ok().filter(|&lines| lines <= MOST_LINES);
                let lines = lines.ok_or_else(|| localized!(step_through::bad_lines(MOST_LINES)))?;
                page.lines = Some(lines);
            }
            "ruler" => page.ruler = Some((values::VELOCITY.parse)(&scalar(value)?)?),
            "slow" => page.slow = (values::SWITCH.parse)(&scalar(value)?)?,
            _ => match setting(key)? {
                setting if is_step && setting.group() == Group::Capture => {
                    return Err(misplaced(key).into());
                }
                setting => set(&mut page.settings, setting, value)?,
            },
        }
        Ok(())
    })?;
    Ok(page)
}

/// Reads a list of names, each with `parse`.
fn names<T>(
    value: &Value,
    parse: fn(&str) -> Result<T, LocalizedString>,
) -> Result<Vec<T>, LocalizedString> {
    comma_list(value)?
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .map(parse)
        .collect()
}

/// A click opens a link, so it has to be a web address that can be shown as it is.
fn link(text: &str) -> Result<String, LocalizedString> {
    let address = text.trim();
    let is_plain = |letter: char| letter.is_ascii_graphic() && !"\"<>\\^`|@".contains(letter);
    match address.strip_prefix(Page::LINK_SCHEME) {
        Some(rest) if !rest.is_empty() && rest.chars().all(is_plain) => Ok(address.into()),
        _ => Err(hint::LINK.into()),
    }
}

fn column(name: &str) -> Result<LaneColumn, LocalizedString> {
    LaneColumn::named(migration::name(Kind::Shown, name))
}

fn misplaced(key: &str) -> LocalizedString {
    localized!(error::misplaced(excerpt(key)))
}

fn setting(key: &str) -> Result<Setting, LocalizedString> {
    if NON_SETTING_KEYS.contains(&key) {
        Err(misplaced(key))
    } else if CAPTION_GUESSES.contains(&key) {
        Err(localized!(error::caption_key(key)))
    } else {
        Setting::named(key, NON_SETTING_KEYS)
    }
}

fn set(layer: &mut Layer, setting: Setting, value: &Value) -> Result<(), Message> {
    if setting == Setting::Label {
        let label = words(value)?;
        for language in Language::ALL {
            setting.read(layer, label.get(language))?;
        }
        layer.label = Some(label);
        return Ok(());
    }
    let text = comma_list(value)?;
    // In double quotes, "C:\temp\new.csv" is valid TOML, but it holds a tab and a line break.
    if setting.group() == Group::Capture && text.contains(char::is_control) {
        return Err(error::BACKSLASH.into());
    }
    setting.set(layer, &migration::value(setting, &text))
}

/// A value as a flag would have it, with commas between the items of an array.
fn comma_list(value: &Value) -> Result<String, LocalizedString> {
    let texts: Vec<_> = items(value).iter().map(scalar).collect::<Result<_, _>>()?;
    // Joining ["16,7", "33,3"] would turn two numbers into four.
    if texts.len() > 1 && texts.iter().any(|text| values::has_comma_in_number(text)) {
        return Err(hint::DECIMAL_POINT.into());
    }
    Ok(texts.join(","))
}
