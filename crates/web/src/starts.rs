//! The starting points that come first on the page.

use frogswap_kit::{Error, Words};

use crate::link::Link;

/// What a starting point sets anew. The paper, ink, title and language stay as the host has them.
const RESET: [&str; 5] = ["size", "sheets", "edition", "counters", "cell"];

/// Each by the name of its message, with the settings that are not the default.
const STARTS: [(&str, &[(&str, &str)]); 5] = [
    ("start-usual", &[]),
    ("start-first", &[("size", "2,3")]),
    ("start-class", &[("sheets", "rules,boards,log,investigation,hint-cards")]),
    ("start-large-print", &[("size", "2,3"), ("edition", "large-print"), ("counters", "standing")]),
    ("start-floor", &[("size", "2,3"), ("edition", "floor")]),
];

pub(crate) struct Start {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) query: String,
    pub(crate) current: bool,
}

pub(crate) fn starts(link: &Link, words: &Words) -> Result<Vec<Start>, Error> {
    let (plain, now) = (link.with(&RESET.map(|name| (name, ""))), link.options().ok());
    let starts = STARTS.iter().map(|(id, settings)| {
        let link = plain.with(settings);
        Ok(Start {
            name: words.require(id, &[])?,
            about: words.require(&format!("{id}-about"), &[])?,
            query: link.query(),
            current: now.is_some() && link.options().ok() == now,
        })
    });
    starts.collect()
}
