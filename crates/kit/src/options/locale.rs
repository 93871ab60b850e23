use super::Paper;
use crate::Language;
use crate::language::parse_tag;

/// The language and paper of a kit whose options name neither. By default, English and A4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Locale {
    pub(super) language: Language,
    pub(super) paper: Paper,
}

impl Locale {
    /// The regions whose offices use Letter paper, by CLDR's measurement data. 419 is all of Latin America,
    /// which is what Chrome may say in Mexico.
    pub const LETTER_REGIONS: &[&str] = &[
        "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE", "419",
    ];

    /// Takes the first language that the kit has from tags such as `fr-CA` or `en_US.UTF-8`, in the
    /// user's order of preference. Only the region of the very first language says anything about
    /// paper, since many a browser lists `en-US` as a last resort.
    pub fn from_tags(tags: &[impl AsRef<str>]) -> Self {
        let language = tags.iter().find_map(|tag| Language::of_tag(tag.as_ref()));
        let tags = Vec::from_iter(tags.iter().filter_map(|tag| parse_tag(tag.as_ref())));
        let region =
            tags.iter().filter(|tag| tag.language == tags[0].language).find_map(|tag| tag.region);
        let is_letter =
            region.is_some_and(|region| Self::LETTER_REGIONS.contains(&region.as_str()));
        Self {
            language: language.unwrap_or(Language::ENGLISH),
            paper: if is_letter { Paper::Letter } else { Paper::A4 },
        }
    }

    /// The same language, with the paper of the region in `tag`, or else A4.
    pub fn with_paper_of(self, tag: &str) -> Self {
        Self { paper: Self::from_tags(&[tag]).paper, ..self }
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self { language: Language::ENGLISH, paper: Paper::A4 }
    }
}
