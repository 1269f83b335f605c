//! Writes experiments and lessons as files that `read` opens again unchanged.

use super::{FORMAT, Lesson, Page, PreviousCapture};
use crate::{
    names::Named,
    settings::{Group, Layer, Setting, Settings},
    text::{Language, LocalizedString},
};

/// Comments that show a teacher where the text of a lesson goes.
const CAPTION_TEMPLATE: &str = r#"
# To make this a lesson, remove the # from the next five lines and write your own text.
# title = "What the lesson is about"
# watch = "What to look at. A placeholder shows a live figure: lane 1 runs at {1.speed}."
# why = "Why it happens."
# fix = "How to fix it."
# code = "The line of code or the setting that fixes it."
"#;

const STEP_TEMPLATE: &str = r#"
# Each step is one more page of the lesson. It can change any setting, and has its own caption.
# [[step]]
# try = "Lower the tick rate"
# tick-rate = 5
# watch = "What is different now."
"#;

/// A file with these settings, and comments on how to add captions.
pub fn write_experiment(settings: &Settings, before: Option<&PreviousCapture>) -> String {
    let (shared, lanes) = settings_tables(settings, "lane");
    let before = before_table(before);
    format!("format = {FORMAT}\n{CAPTION_TEMPLATE}\n{shared}{lanes}{before}{STEP_TEMPLATE}")
}

/// A whole lesson, which opens at `step`. `changed` is the settings on screen, if they are not
/// the ones that this step asks for.
pub fn write_lesson(
    lesson: &Lesson,
    step: usize,
    changed: Option<&Settings>,
    before: Option<&PreviousCapture>,
) -> String {
    let mut file = format!("format = {FORMAT}\n");
    file.extend(lesson.title.iter().map(|title| text_entry("title", title)));
    file += &page_entries(&lesson.pages[0], &Page::default());
    for lane in &lesson.lanes {
        file += &format!("\n[[lane]]\n{}", setting_entries(lane, Setting::all()));
    }
    for pages in lesson.pages.windows(2) {
        file += &format!("\n[[step]]\n{}", page_entries(&pages[1], &pages[0]));
    }
    file += &before_table(before);
    if step > 0 || changed.is_some() {
        file += &format!(
            "\n# The file opens as it was saved. Delete the rest to open it at the start.\n[saved]\nstep = {step}\n"
        );
    }
    if let Some((shared, lanes)) = changed.map(|settings| settings_tables(settings, "saved.lane")) {
        file += &format!("\n[saved.settings]\n{shared}{lanes}");
    }
    file
}

fn before_table(before: Option<&PreviousCapture>) -> String {
    let Some(PreviousCapture { file, is_compared }) = before else { return String::new() };
    if file.capture.is_none() {
        return String::new();
    }
    let options = Setting::all().filter(|setting| setting.group() == Group::Capture);
    let compared = if *is_compared { "" } else { "compared = false\n" };
    format!("\n[before]\n{}{compared}", setting_entries(file, options))
}

/// The entries that all lanes share, and then a table called `table` for each of several lanes.
fn settings_tables(settings: &Settings, table: &str) -> (String, String) {
    let differing: Vec<_> = settings.differing().collect();
    // A capture's read options have to stand in the same table as its name.
    let captures_differ = differing.iter().any(|setting| setting.group() == Group::Capture);
    let is_own = |setting: &Setting| {
        differing.contains(setting) || (captures_differ && setting.group() == Group::Capture)
    };

    let select = (settings.selected > 0).then_some(settings.selected);
    let shared = setting_entries(
        &Layer { select, ..settings.lanes[0].clone() },
        Setting::all().filter(|one| !is_own(one)),
    );
    if settings.lanes.len() == 1 {
        return (shared, String::new());
    }
    let lane =
        |lane| format!("\n[[{table}]]\n{}", setting_entries(lane, Setting::all().filter(is_own)));
    (shared, settings.lanes.iter().map(lane).collect())
}

/// A step inherits `show`, `draw` and `ruler` from the page `before` it, so they are written only
/// if they differ.
fn page_entries(page: &Page, before: &Page) -> String {
    let [watch, why, fix] =
        [&page.watch, &page.why, &page.fix].map(|row| row.as_ref().map(|row| row.source()));
    let texts = [
        ("try", page.prompt.as_ref()),
        ("subtitle", page.subtitle.as_ref()),
        ("watch", watch.as_ref()),
        ("why", why.as_ref()),
        ("fix", fix.as_ref()),
        ("code", page.code.as_ref()),
        ("hint", page.hint.as_ref()),
        ("wait", page.wait.as_ref()),
    ];
    let mut entries: String =
        texts.into_iter().filter_map(|(key, text)| Some(text_entry(key, text?))).collect();
    if let Some(link) = &page.link {
        entries += &format!("link = {}\n", toml::Value::from(link.as_str()));
    }
    if !page.after.is_zero() {
        entries += &entry("after", &page.after.as_secs_f64().to_string());
    }
    if let Some(show) = &page.show
        && page.show != before.show
    {
        let names: Vec<_> = show.iter().map(|column| column.name()).collect();
        entries += &format!("show = {}\n", toml::Value::from(names));
    }
    if let Some(marks) = page.draw
        && page.draw != before.draw
    {
        let names: Vec<_> = marks.list().map(Named::name).collect();
        entries += &format!("draw = {}\n", toml::Value::from(names));
    }
    if let Some(ruler) = page.ruler
        && page.ruler != before.ruler
    {
        entries += &entry("ruler", &ruler.to_string());
    }
    if !page.mark.is_empty() {
        let names: Vec<_> = page.mark.iter().map(|line| line.name()).collect();
        entries += &format!("mark = {}\n", toml::Value::from(names));
    }
    entries.extend(page.lines.map(|lines| entry("lines", &lines.to_string())));
    if page.slow {
        entries += &entry("slow", "true");
    }
    entries + &setting_entries(&page.settings, Setting::all())
}

fn setting_entries(layer: &Layer, settings: impl Iterator<Item = Setting>) -> String {
    let one = |setting: Setting| match setting {
        Setting::Label => Some(text_entry(setting.name(), layer.label.as_ref()?)),
        _ => Some(entry(setting.name(), &setting.write(layer)?)),
    };
    settings.filter_map(one).collect()
}

/// A number or a switch is written without quotes, provided that it reads back as the same text.
fn entry(key: &str, text: &str) -> String {
    let unquoted = text.parse().ok().filter(|value: &toml::Value| {
        (value.is_integer() || value.is_float() || value.is_bool()) && value.to_string() == text
    });
    format!("{key} = {}\n", unquoted.unwrap_or(text.into()))
}

/// One entry if the text is the same in every language, and otherwise one for each language.
fn text_entry(key: &str, text: &LocalizedString) -> String {
    let quoted = |language| toml::Value::from(text.get(language));
    if *text == text.only(Language::English) {
        return format!("{key} = {}\n", quoted(Language::English));
    }
    Language::ALL
        .map(|language| format!("{key}.{} = {}\n", language.tag(), quoted(language)))
        .concat()
}
