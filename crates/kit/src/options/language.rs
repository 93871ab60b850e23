//! Languages as people name them.

use super::choice::by_name;
use super::{OptionValue, typed};
use crate::{Language, Problem};

impl OptionValue for Language {
    fn read(text: &str) -> Result<Self, Problem> {
        // Whoever asks for Traditional Chinese is not given Simplified without a word.
        if is_traditional_chinese(text) {
            return Err(Problem::new("problem-traditional").quoting(text));
        }
        let codes = Vec::from_iter(Self::all().map(|language| (language.code(), language)));
        by_name(text, &codes, alias)
    }

    fn items(&self) -> Vec<String> {
        vec![self.code().to_owned()]
    }

    fn choices() -> Vec<&'static str> {
        Self::all().map(Self::code).collect()
    }
}

/// A tag, or the language's name in itself or in English, with or without accents and region.
fn alias(name: &str) -> Option<Language> {
    let words = name.split('(').next()?.split([' ', ',']).filter(|word| !word.is_empty());
    let wanted = typed::unaccented(&Vec::from_iter(words).join(" "));
    let is_named = |language: &Language| {
        let names = ["language-name", "language-other-names"].into_iter();
        names.flat_map(|id| typed::words_of(*language, id)).any(|known| known == wanted)
    };
    Language::of_tag(name).or_else(|| Language::all().find(is_named))
}

fn is_traditional_chinese(text: &str) -> bool {
    let plain = typed::plain(text);
    let has = |wanted: &[&str]| {
        plain.split(|c: char| !c.is_alphanumeric()).any(|word| wanted.contains(&word))
    };
    let by_name = plain.contains(['繁', '體']) || has(&["hant", "traditional", "cht"]);
    let by_region = has(&["tw", "hk", "mo", "taiwan", "hong", "macau", "macao"])
        || ["台湾", "台灣", "香港", "澳门", "澳門"].iter().any(|region| plain.contains(region));
    let is_chinese = has(&["zh", "chinese"]) || plain.contains("中文");
    is_chinese && (by_name || by_region && !has(&["hans", "simplified"]))
}
