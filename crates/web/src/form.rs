//! The form's fields, from the table of options.

use frogswap_kit::{Error, Language, OptionSpec, Words};

use crate::error::ProblemText;
use crate::link::{Link, settings};

pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) label: String,
    pub(crate) about: Option<String>,
    /// Boxes to tick if the option is a list, else radio buttons. Free text has none.
    pub(crate) choices: Vec<Choice>,
    pub(crate) list: bool,
    pub(crate) text: String,
    pub(crate) problem: Option<ProblemText>,
}

pub(crate) struct Choice {
    pub(crate) value: &'static str,
    pub(crate) label: String,
    pub(crate) chosen: bool,
}

/// A field for each setting, as `link` has it.
pub(crate) fn fields(
    link: &Link,
    words: &Words,
    problems: &[ProblemText],
) -> Result<Vec<Field>, Error> {
    let field = |spec: &'static OptionSpec| {
        let (name, chosen) = (spec.name, link.chosen(spec.name));
        let choices = spec.choices().into_iter().map(|value| {
            let label = match Language::all().find(|one| name == "lang" && one.code() == value) {
                Some(language) => language_name(&language),
                None => words.require(&format!("choice-{name}-{value}"), &[]),
            };
            Ok(Choice { value, label: label?, chosen: chosen.contains(&value) })
        });
        let text = match &link.values(name)[..] {
            [] => spec.default.unwrap_or_default().to_owned(),
            values if spec.list => values.join(","),
            [first, ..] => (*first).to_owned(),
        };
        Ok(Field {
            name,
            label: words.require(&format!("option-{name}"), &[])?,
            about: words.say(&format!("option-{name}-about"), &[]),
            choices: choices.collect::<Result<_, Error>>()?,
            list: spec.list,
            text,
            problem: problems.iter().find(|problem| problem.field == name).cloned(),
        })
    };
    settings().map(field).collect()
}

/// A language is always offered under its own name.
pub(crate) fn language_name(language: &Language) -> Result<String, Error> {
    Words::of(*language).require("language-name", &[])
}
