use super::Paper;
use crate::Language;

/// The regions whose offices use Letter paper, by CLDR's measurement data.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// The language and paper of a kit whose options name neither. By default, English and A4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Locale {
    pub(super) language: Language,
    pub(super) paper: Paper,
}

impl Locale {
    /// Takes the first language that the kit has from tags such as `fr-CA` or `en_US.UTF-8`, in the
    /// user's order of preference. Only the region of the very first language says anything about
    /// paper, since many a browser lists `en-US` as a last resort.
    pub fn from_tags(tags: &[impl AsRef<str>]) -> Self {
        let tags = || tags.iter().map(AsRef::as_ref);
        let language = tags().find_map(Language::of_tag);
        let locale = Self { language: language.unwrap_or(Language::ENGLISH), ..Self::default() };
        let code = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_lowercase);
        let first = tags().next().and_then(code);
        tags().filter(|tag| code(tag) == first).rev().fold(locale, Self::with_paper_of)
    }

    /// The same language, with the paper of the region in `tag`, if it names one.
    pub fn with_paper_of(self, tag: &str) -> Self {
        let name = tag.split(['.', '@']).next().unwrap_or(tag);
        let paper = match name.split(['-', '_']).skip(1).find(|part| part.len() == 2) {
            Some(region) if LETTER_REGIONS.contains(&&*region.to_uppercase()) => Paper::Letter,
            Some(_) => Paper::A4,
            None => self.paper,
        };
        Self { paper, ..self }
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self { language: Language::ENGLISH, paper: Paper::A4 }
    }
}
