//! The form's fields, from the table of options.

use frogswap_kit::{Language, OptionSpec, Outcome, Setting, Words, parse_size, short_size};
use frogswap_rules::{Side, Size};

use crate::error::PageProblem;
use crate::link::{Link, settings};

pub(crate) struct FormField {
    pub(crate) spec: &'static OptionSpec,
    pub(crate) label: String,
    pub(crate) about: Option<String>,
    /// Boxes to tick if the option is a list, else radio buttons. Free text has none.
    pub(crate) choices: Vec<FormChoice>,
    pub(crate) text: String,
    /// Why it is switched off, if it is.
    pub(crate) unused: Option<String>,
    pub(crate) problem: Option<String>,
}

pub(crate) struct FormChoice {
    pub(crate) value: String,
    pub(crate) label: String,
    pub(crate) about: Option<String>,
    pub(crate) chosen: bool,
}

impl FormField {
    /// Whether it stands beside Print, and not among the other options.
    pub(crate) fn is_beside_print(&self) -> bool {
        matches!(self.spec.setting, Setting::Players | Setting::TeamSize)
    }
}

/// A field for each setting, as `link` has it.
pub(crate) fn fields(link: &Link, words: &Words, problems: &[PageProblem]) -> Vec<FormField> {
    let field = |spec: &'static OptionSpec| {
        let OptionSpec { setting, name, .. } = *spec;
        let problem = problems.iter().find(|problem| problem.setting == Some(setting));
        let unused = match &link.field(setting).outcome {
            Outcome::Unused(why) => Some(why.in_plain_words(link.language())),
            // A title that no sheet shows still names the files, so it stays in the link.
            _ if setting == Setting::Title && problem.is_none() && !link.so_far().shows_title() => {
                Some(words.get("option-title-unused"))
            }
            _ => None,
        };
        let notice = link.so_far().sizes_left_out().filter(|one| one.setting() == Some(setting));
        FormField {
            spec,
            label: words.get(&format!("option-{name}")),
            about: notice
                .map(|notice| notice.in_plain_words(link.language()))
                .or_else(|| words.find(&format!("option-{name}-about"))),
            choices: if setting == Setting::Size {
                sizes(link, words)
            } else {
                choices(spec, link, words)
            },
            text: link.field(setting).texts.first().cloned().unwrap_or_default(),
            unused,
            problem: problem.map(|problem| problem.text.clone()),
        }
    };
    settings().map(field).collect()
}

fn choices(spec: &OptionSpec, link: &Link, words: &Words) -> Vec<FormChoice> {
    let labels = if spec.setting == Setting::Language {
        Vec::from_iter(Language::all().map(|language| language_name(&language)))
    } else {
        spec.choices()
            .iter()
            .map(|value| words.get(&format!("choice-{}-{value}", spec.name)))
            .collect()
    };
    let chosen = link.field(spec.setting).chosen();
    let choices = spec.choices().into_iter().zip(labels);
    choices
        .map(|(value, label)| FormChoice {
            value: value.into(),
            label,
            about: words.find(&format!("choice-{}-{value}-about", spec.name)),
            chosen: chosen.iter().any(|item| item == value),
        })
        .collect()
}

/// Every size with equal sides, then the link's others. One that is no size is there to be unticked.
fn sizes(link: &Link, words: &Words) -> Vec<FormChoice> {
    let mut sizes = Vec::from_iter((1..=Size::MOST).map(|each| FormChoice {
        value: each.to_string(),
        label: each.to_string(),
        about: None,
        chosen: false,
    }));
    for item in link.field(Setting::Size).typed_items() {
        let size = parse_size(item).ok();
        let value = size.map_or_else(|| item.to_owned(), short_size);
        if let Some(known) = sizes.iter_mut().find(|known| known.value == value) {
            known.chosen = true;
            continue;
        }
        let label = match size.map(|size| Side::BOTH.map(|side| size.of(side))) {
            Some([a, b]) => words.with("size-unequal", &[("a", a.into()), ("b", b.into())]),
            None => value.clone(),
        };
        sizes.push(FormChoice { value, label, about: None, chosen: true });
    }
    sizes
}

/// A language is always offered under its own name.
pub(crate) fn language_name(language: &Language) -> String {
    Words::of(*language).get("language-name")
}
