//! The form's fields, from the table of options.

use frogswap_kit::{Error, Language, OptionSpec, Words, parse_size};
use frogswap_rules::{Side, Size};

use crate::error::PageProblem;
use crate::link::{Link, settings, short};

pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) label: String,
    pub(crate) about: Option<String>,
    /// Boxes to tick if the option is a list, else radio buttons. Free text has none.
    pub(crate) choices: Vec<Choice>,
    pub(crate) list: bool,
    pub(crate) text: String,
    pub(crate) default: &'static str,
    /// Why it is switched off, if it is.
    pub(crate) unused: Option<String>,
    pub(crate) problem: Option<String>,
}

pub(crate) struct Choice {
    pub(crate) value: String,
    pub(crate) label: String,
    pub(crate) chosen: bool,
}

/// A field for each setting, as `link` has it.
pub(crate) fn fields(
    link: &Link,
    words: &Words,
    problems: &[PageProblem],
) -> Result<Vec<Field>, Error> {
    let field = |spec: &'static OptionSpec| {
        let name = spec.name;
        let problem = problems.iter().find(|problem| problem.field == name);
        // A title that no sheet shows still names the files, so it stays in the link.
        let is_shown =
            ["rules", "lesson"].iter().any(|sheet| link.chosen("sheets").contains(sheet));
        let unshown = (name == "title" && !is_shown && problem.is_none())
            .then(|| words.require("option-title-unused", &[]));
        Ok(Field {
            name,
            label: words.require(&format!("option-{name}"), &[])?,
            about: words.say(&format!("option-{name}-about"), &[]),
            choices: if name == "size" { sizes(link, words) } else { choices(spec, link, words) }?,
            list: spec.list,
            text: link.values(name).first().copied().unwrap_or_default().to_owned(),
            default: spec.default.unwrap_or_default(),
            unused: link
                .why_unused(name)
                .map(|why| why.in_plain_words(link.language()))
                .or(unshown.transpose()?),
            problem: problem.map(|problem| problem.text.clone()),
        })
    };
    settings().map(field).collect()
}

fn choices(spec: &OptionSpec, link: &Link, words: &Words) -> Result<Vec<Choice>, Error> {
    let (name, chosen) = (spec.name, link.chosen(spec.name));
    let choices = spec.choices().into_iter().map(|value| {
        let label = match Language::all().find(|one| name == "lang" && one.code() == value) {
            Some(language) => language_name(&language),
            None => words.require(&format!("choice-{name}-{value}"), &[]),
        };
        Ok(Choice { value: value.into(), label: label?, chosen: chosen.contains(&value) })
    });
    choices.collect()
}

/// Every size with equal sides, then the link's others. One that is no size is there to be unticked.
fn sizes(link: &Link, words: &Words) -> Result<Vec<Choice>, Error> {
    let mut sizes = Vec::from_iter((1..=Size::MOST).map(|each| Choice {
        value: each.to_string(),
        label: each.to_string(),
        chosen: false,
    }));
    for item in link.items("size") {
        let size = parse_size(item).ok();
        let value = size.map_or_else(|| item.to_owned(), short);
        if let Some(known) = sizes.iter_mut().find(|known| known.value == value) {
            known.chosen = true;
            continue;
        }
        let label = match size.map(|size| Side::BOTH.map(|side| size.of(side).to_string())) {
            Some([a, b]) => words.require("size-unequal", &[("a", &a), ("b", &b)])?,
            None => value.clone(),
        };
        sizes.push(Choice { value, label, chosen: true });
    }
    Ok(sizes)
}

/// A language is always offered under its own name.
pub(crate) fn language_name(language: &Language) -> Result<String, Error> {
    Words::of(*language).require("language-name", &[])
}
