//! The scripts that languages and titles are written in. Measures are shares of the type size.

use std::ops::RangeInclusive;

use serde::Serialize;

/// All that sets one script apart from the others.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Script {
    #[serde(skip)]
    blocks: &'static [RangeInclusive<char>],
    pub(crate) rtl: bool,
    pub(crate) family: &'static str,
    /// For a title with letters that the family lacks.
    #[serde(skip)]
    title_family: Option<&'static str>,
    /// Of a family's two files, the bold one comes last.
    #[serde(skip)]
    pub(crate) files: &'static [&'static str],
    /// What stands between two sentences, between the items of a list, and after a sentence.
    pub(crate) space: &'static str,
    pub(crate) comma: &'static str,
    pub(crate) full_stop: char,
    /// The space between the lines of a paragraph, and of a label.
    leading: f64,
    label_leading: f64,
    /// How much more room than Latin capitals a line needs above and below.
    height: f64,
    depth: f64,
    /// How far above and below the baseline no other text may come.
    #[serde(skip)]
    pub(crate) reach: (f64, f64),
    /// The mean width of a letter or space.
    letter_width: f64,
}

/// With Greek, Cyrillic, Devanagari, and whatever no other script claims.
pub(crate) const LATIN: Script = Script {
    blocks: &[],
    rtl: false,
    family: "Atkinson Hyperlegible Next",
    title_family: Some("Noto Sans"),
    files: &[
        "AtkinsonHyperlegibleNext-Regular.ttf",
        "AtkinsonHyperlegibleNext-Bold.ttf",
        "AtkinsonHyperlegibleMono-Bold.ttf",
        "NotoSans-Bold.ttf",
    ],
    space: " ",
    comma: ", ",
    full_stop: '.',
    leading: 0.58,
    label_leading: 0.48,
    height: 0.0,
    depth: 0.0,
    reach: (0.66, 0.0),
    letter_width: 0.47,
};

const ARABIC: Script = Script {
    blocks: &['\u{600}'..='\u{6ff}', '\u{750}'..='\u{77f}'],
    rtl: true,
    family: "Almarai",
    title_family: Some("Noto Sans Arabic"),
    files: &["Almarai-Regular.ttf", "Almarai-Bold.ttf", "NotoSansArabic-Bold.ttf"],
    space: " ",
    comma: "، ",
    full_stop: '.',
    leading: 0.56,
    label_leading: 0.46,
    height: 0.08,
    depth: 0.14,
    reach: (0.85, 0.35),
    letter_width: 0.47,
};

/// With arrows, numbers in rings, shapes and other signs, which only its font has.
const HAN: Script = Script {
    blocks: &[
        '\u{2160}'..='\u{21ff}',
        '\u{2460}'..='\u{27bf}',
        '\u{3000}'..='\u{303f}',
        '\u{3220}'..='\u{3229}',
        '\u{3400}'..='\u{9fff}',
        '\u{ff00}'..='\u{ffef}',
        '\u{20000}'..='\u{2ffff}',
    ],
    rtl: false,
    family: "Noto Sans SC",
    title_family: None,
    files: &["NotoSansSC-Regular.ttf", "NotoSansSC-Bold.ttf"],
    space: "",
    comma: "、",
    full_stop: '。',
    leading: 0.66,
    label_leading: 0.52,
    height: 0.08,
    depth: 0.0,
    reach: (0.86, 0.1),
    letter_width: 1.0,
};

pub(crate) const SCRIPTS: [&Script; 3] = [&LATIN, &ARABIC, &HAN];

impl Script {
    pub(crate) fn of(c: char) -> &'static Self {
        let claims = |script: &&Self| script.blocks.iter().any(|block| block.contains(&c));
        SCRIPTS.into_iter().find(claims).unwrap_or(&LATIN)
    }

    pub(crate) fn families(&self) -> impl Iterator<Item = &'static str> {
        [self.family].into_iter().chain(self.title_family)
    }

    /// Each script that `text` has a character of.
    pub(crate) fn in_text(text: &str) -> impl Iterator<Item = &'static Self> {
        SCRIPTS.into_iter().filter(|script| text.chars().any(|c| Self::of(c) == *script))
    }
}
