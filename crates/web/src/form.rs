//! The form's fields, from the table of options.

use frogswap_kit::{Language, OptionSpec, Words};

use crate::link::{Fault, Link, settings};

pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) label: String,
    pub(crate) about: Option<String>,
    /// Boxes to tick if the option is a list, else radio buttons. Free text has none.
    pub(crate) choices: Vec<Choice>,
    pub(crate) list: bool,
    pub(crate) text: String,
    pub(crate) fault: Option<Fault>,
}

pub(crate) struct Choice {
    pub(crate) value: &'static str,
    pub(crate) label: String,
    pub(crate) chosen: bool,
}

/// A field for each setting, as `link` has it. One that has no words yet is shown in the table's.
pub(crate) fn fields(link: &Link, words: &Words, faults: &[Fault]) -> Vec<Field> {
    let field = |spec: &'static OptionSpec| {
        let (name, chosen) = (spec.name, link.chosen(spec.name));
        let choices = spec.choices().into_iter().map(|value| {
            let label = words.say(&format!("choice-{name}-{value}"), &[]);
            let label = label.or_else(|| language_name(value)).unwrap_or_else(|| value.into());
            Choice { value, label, chosen: chosen.contains(&value) }
        });
        let text = match &link.values(spec)[..] {
            [] => spec.default.unwrap_or_default().to_owned(),
            values if spec.list => values.join(","),
            [first, ..] => (*first).to_owned(),
        };
        Field {
            name,
            label: words.say(&format!("option-{name}"), &[]).unwrap_or_else(|| spec.help.into()),
            about: words.say(&format!("option-{name}-about"), &[]),
            choices: choices.collect(),
            list: spec.list,
            text,
            fault: faults.iter().find(|fault| fault.field == name).cloned(),
        }
    };
    settings().map(field).collect()
}

/// A language is always offered under its own name.
fn language_name(code: &str) -> Option<String> {
    Words::of(Language::all().find(|language| language.code() == code)?).say("language-name", &[])
}

#[cfg(test)]
mod tests {
    use frogswap_kit::Locale;

    use super::*;

    #[test]
    fn every_option_and_choice_has_words_of_its_own() {
        let link = Link::parse("", Locale::default());
        let fields = fields(&link, &Words::of(Language::ENGLISH), &[]);
        for (field, spec) in fields.iter().zip(settings()) {
            assert_ne!(field.label, spec.help, "option-{} is missing", spec.name);
            for Choice { value, label, .. } in &field.choices {
                assert_ne!(label, value, "choice-{}-{value} is missing", spec.name);
            }
        }
    }
}
