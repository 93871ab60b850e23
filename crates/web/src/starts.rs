//! The starting points that come first on the page.

use frogswap_kit::{Error, Words};

use crate::link::Link;

/// What a starting point sets anew. The paper, ink, title and language stay as the host has them.
const RESET: [&str; 5] = ["size", "sheets", "edition", "counters", "cell"];

pub(crate) const CLASS: &str = "start-class";

/// Each by the name of its message, with the settings that are not the default.
pub(crate) const STARTS: [(&str, &[(&str, &str)]); 5] = [
    ("start-usual", &[]),
    ("start-first", &[("size", "2,3")]),
    (CLASS, &[("sheets", "rules,boards,log,investigation,lesson")]),
    ("start-large-print", &[("size", "2,3"), ("edition", "large-print"), ("counters", "standing")]),
    ("start-floor", &[("size", "2,3"), ("edition", "floor")]),
];

pub(crate) struct Start {
    pub(crate) id: &'static str,
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) changes: Vec<(&'static str, &'static str)>,
    pub(crate) current: bool,
}

pub(crate) fn starts(link: &Link, words: &Words) -> Result<Vec<Start>, Error> {
    let now = link.options().ok();
    let starts = STARTS.iter().map(|(id, settings)| {
        let own = |name| settings.iter().find(|(own, _)| *own == name).map_or("", |(_, to)| to);
        let changes = Vec::from(RESET.map(|name| (name, own(name))));
        Ok(Start {
            id,
            name: words.require(id, &[])?,
            about: words.require(&format!("{id}-about"), &[])?,
            current: now.is_some() && link.with(&changes).options().ok() == now,
            changes,
        })
    });
    starts.collect()
}
