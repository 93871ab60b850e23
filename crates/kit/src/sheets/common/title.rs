//! The title of the rules and of the projector, which may be a host's own.

use serde::Serialize;

use crate::fonts;
use crate::script::Script;

/// The title, and what its fonts say about setting it.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct SetTitle {
    words: String,
    families: Vec<&'static str>,
    /// Whether its first letter, and whether any, runs from right to left.
    rtl: bool,
    has_rtl: bool,
    /// How far below an Arabic title no other text may come, even if no letter reaches down.
    least_depth: f64,
}

impl SetTitle {
    pub(crate) fn new(words: &str) -> Self {
        let first = words.chars().find(|c| c.is_alphabetic()).map(Script::of);
        let rtl_script = Script::in_text(words).find(|script| script.rtl);
        let fonts = fonts::for_title(words);
        Self {
            families: fonts.iter().map(|font| &*font.info().family).collect(),
            rtl: first.is_some_and(|script| script.rtl),
            has_rtl: rtl_script.is_some(),
            least_depth: rtl_script.map_or(0.0, |script| script.reach.1),
            words: words.to_owned(),
        }
    }
}
