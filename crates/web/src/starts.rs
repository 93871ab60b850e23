//! The starting points that come first on the page.

use frogswap_kit::Setting::{self, Cell, Counters, Edition, Sheets, Size};
use frogswap_kit::Words;

use crate::link::Link;

/// What a starting point sets anew. The paper, ink, title and language stay as the host has them.
const RESET: [Setting; 5] = [Size, Sheets, Edition, Counters, Cell];

pub(crate) const CLASS: &str = "start-class";

/// Each by the name of its message, with the settings that are not the default.
pub(crate) const STARTS: [(&str, &[(Setting, &str)]); 6] = [
    ("start-usual", &[]),
    ("start-first", &[(Size, "2,3")]),
    ("start-one-sheet", &[(Size, "3"), (Sheets, "take-home")]),
    (CLASS, &[(Size, "2,3"), (Sheets, "rules,boards,log,investigation,exit-ticket,lesson")]),
    ("start-large-print", &[(Size, "2,3"), (Edition, "large-print"), (Counters, "standing")]),
    ("start-floor", &[(Size, "2,3"), (Edition, "floor")]),
];

pub(crate) struct Start {
    pub(crate) id: &'static str,
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) changes: Vec<(Setting, &'static str)>,
    pub(crate) current: bool,
}

pub(crate) fn starts(link: &Link, words: &Words) -> Vec<Start> {
    let now = link.options().ok();
    let starts = STARTS.iter().map(|(id, settings)| {
        let value = |reset| settings.iter().find(|(set, _)| *set == reset).map_or("", |(_, to)| to);
        let changes = Vec::from(RESET.map(|setting| (setting, value(setting))));
        Start {
            id,
            name: words.get(id),
            about: words.get(&format!("{id}-about")),
            current: now.is_some() && link.with(&changes).options().ok() == now,
            changes,
        }
    });
    starts.collect()
}
