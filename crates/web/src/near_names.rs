//! Tells a name in a link that was plainly meant for the kit maker from one that a site has added.

use std::sync::LazyLock;

use frogswap_kit::{Language, OPTIONS, OptionSpec, Setting, Words};

/// Names of ours that a link cannot set, whatever their value.
const NOT_SETTINGS: [&str; 2] = ["out", "show"];

/// A label's shorter words are such as "of" and "the".
const LEAST_BYTES: usize = 4;

/// For each option, the words of its label in every language.
static LABEL_WORDS: LazyLock<Vec<(&OptionSpec, Vec<String>)>> = LazyLock::new(|| {
    let languages = Vec::from_iter(Language::all().map(Words::of));
    let words_of = |spec: &'static OptionSpec| {
        let id = format!("option-{}", spec.name);
        let labels = Vec::from_iter(languages.iter().filter_map(|words| words.find(&id)));
        let labels = labels.join(" ").to_lowercase();
        let words = labels.split(|c: char| !c.is_alphabetic());
        (spec, words.filter(|word| word.len() >= LEAST_BYTES).map(str::to_owned).collect())
    };
    OPTIONS.iter().map(words_of).collect()
});

/// Whether the name is like that of an option, and the value is one that this option takes.
pub(crate) fn is_meant(name: &str, value: &str) -> bool {
    let takes_it = |spec: &OptionSpec| spec.setting == Setting::Title || spec.accepts(&[value]);
    let bare = name.trim_start_matches('-');
    NOT_SETTINGS.contains(&name)
        || LABEL_WORDS.iter().any(|(spec, words)| is_like(bare, spec, words) && takes_it(spec))
}

fn is_like(name: &str, spec: &OptionSpec, label_words: &[String]) -> bool {
    // One letter is added, wrong or left out, or two are exchanged.
    let is_a_slip = strsim::osa_distance(name, spec.name) <= 1;
    // Any value will do as a title, so `title_id` cannot be told from a mistake. It is left alone.
    let is_longer = name.starts_with(spec.name) && spec.setting != Setting::Title;
    is_a_slip || is_longer || label_words.iter().any(|word| word == name)
}

/// Whether a word without a value is one of our choices, as in `?large-print`.
pub(crate) fn is_a_choice(word: &str) -> bool {
    OPTIONS.iter().any(|spec| spec.choices().contains(&word))
}

/// Every name that is exactly one of ours.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) fn exact() -> Vec<&'static str> {
    OPTIONS.iter().map(|spec| spec.name).chain(NOT_SETTINGS).collect()
}
