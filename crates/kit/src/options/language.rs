//! Languages as people name them.

use super::{Choice, typed};
use crate::{Language, Problem};

impl Choice for Language {
    fn all_named() -> Vec<(&'static str, Self)> {
        Self::all().map(|language| (language.code(), language)).collect()
    }

    /// A tag, or the language's name in itself or in English, with or without accents and region.
    fn alias(name: &str) -> Option<Self> {
        let words = name.split('(').next()?.split([' ', ',']).filter(|word| !word.is_empty());
        let wanted = typed::unaccented(&Vec::from_iter(words).join(" "));
        let is_named = |language: &Self| {
            let names = ["language-name", "language-other-names"].into_iter();
            names.flat_map(|id| typed::words_of(*language, id)).any(|own| own == wanted)
        };
        Self::of_tag(name).or_else(|| Self::all().find(is_named))
    }
}

/// Whoever asks for Traditional Chinese is not given Simplified without a word.
pub(super) fn parse(text: &str) -> Result<Language, Problem> {
    let plain = typed::plain(text);
    let has = |wanted: &[&str]| {
        plain.split(|c: char| !c.is_alphanumeric()).any(|word| wanted.contains(&word))
    };
    let by_name = plain.contains(['繁', '體']) || has(&["hant", "traditional", "cht"]);
    let by_region = has(&["tw", "hk", "mo", "taiwan", "hong", "macau", "macao"])
        || ["台湾", "台灣", "香港", "澳门", "澳門"].iter().any(|region| plain.contains(region));
    let is_chinese = has(&["zh", "chinese"]) || plain.contains("中文");
    if is_chinese && (by_name || by_region && !has(&["hans", "simplified"])) {
        return Err(Problem::new("problem-traditional").quoting(text));
    }
    Language::parse(text)
}
