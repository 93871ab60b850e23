//! The title of the rules and of the projector, which may be a host's own.

use serde::Serialize;

use crate::script::Script;
use crate::typeset::fonts;

/// The title, and what its fonts say about setting it.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct SetTitle {
    words: String,
    families: Vec<&'static str>,
    overhang: f64,
    /// How far its letters reach below the line, where that is more than Latin ones do.
    depth: f64,
    /// Whether its first letter, and whether any, runs from right to left.
    rtl: bool,
    has_rtl: bool,
}

impl SetTitle {
    pub(super) fn new(words: &str) -> Self {
        let scripts = || Script::in_text(words);
        let first = words.chars().find(|c| c.is_alphabetic()).map(Script::of);
        Self {
            families: fonts::families_for(words),
            overhang: fonts::overhang(words),
            depth: scripts().map(|script| script.depth).fold(0.0, f64::max),
            rtl: first.is_some_and(|script| script.rtl),
            has_rtl: scripts().any(|script| script.rtl),
            words: words.to_owned(),
        }
    }
}
