//! Tells a name in a link that was plainly meant for the kit maker from one that a site has added.

use std::sync::LazyLock;

use frogswap_kit::{Language, OPTIONS, OptionSpec, Setting, Words};
use regex_lite::Regex;

/// Names of ours that a link cannot set, whatever their value.
const NOT_SETTINGS: &str = "out|show";

/// A label's shorter words are such as "of" and "the".
const LEAST_LETTERS: usize = 4;

/// For each option, the names that may be meant for it.
static NEAR: LazyLock<Vec<(&OptionSpec, Regex)>> = LazyLock::new(|| {
    let labels = Vec::from_iter(Language::all().map(Words::of));
    let near = |spec: &'static OptionSpec| {
        let labels = labels.iter().filter_map(|words| words.find(&format!("option-{}", spec.name)));
        let labels = Vec::from_iter(labels).join(" ").to_lowercase();
        let words =
            labels.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= LEAST_LETTERS);
        // Any value will do as a title, so `title_id` cannot be told from a mistake. It is left alone.
        let longer = (spec.setting != Setting::Title).then(|| format!("{}.+", spec.name));
        let names = Vec::from_iter(slips(spec.name).chain(longer).chain(words.map(str::to_owned)));
        (spec, Regex::new(&format!("^-*({})$", names.join("|"))).expect("names are only letters"))
    };
    OPTIONS.iter().map(near).collect()
});

/// Patterns for `name` with one letter added, wrong or left out, or with two exchanged.
fn slips(name: &str) -> impl Iterator<Item = String> {
    (0..name.len()).flat_map(move |at| {
        let (before, letter, after) = (&name[..at], &name[at..=at], &name[at + 1..]);
        let (next, rest) = after.split_at(after.len().min(1));
        [
            format!("{before}.?{after}"),
            format!("{before}(.{letter}|{letter}.){after}"),
            format!("{before}{next}{letter}{rest}"),
        ]
    })
}

/// Whether the name is like that of an option, and the value is one that this option takes.
pub(crate) fn is_meant(name: &str, value: &str) -> bool {
    let takes_it = |spec: &OptionSpec| spec.setting == Setting::Title || spec.accepts(&[value]);
    NOT_SETTINGS.split('|').any(|ours| ours == name)
        || NEAR.iter().any(|(spec, near)| near.is_match(name) && takes_it(spec))
}

/// Whether a word without a value is one of our choices, as in `?large-print`.
pub(crate) fn is_a_choice(word: &str) -> bool {
    OPTIONS.iter().any(|spec| spec.choices().contains(&word))
}

/// A pattern for every name that is or may be ours. The site's script ignores any other without asking
/// the engine.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) fn pattern() -> String {
    Vec::from_iter(NEAR.iter().map(|(_, near)| near.as_str())).join("|")
        + &format!("|^({NOT_SETTINGS})$")
}
