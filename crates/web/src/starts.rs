//! The starting points that come first on the page.

use frogswap_kit::SheetKind::{
    Boards, Challenges, ExitTicket, Investigation, Lesson, Log, Rules, TakeHome,
};
use frogswap_kit::{Counters, Edition, Scope, SheetKind, Sizes, Value, Words};

use crate::link::{Link, settings};

/// Each starting point by the name of its message, with its settings that are not the usual ones.
pub(crate) fn all() -> Vec<(&'static str, Vec<Value>)> {
    let easier = || Value::Size(Sizes::equal(&[2, 3]));
    let with = |more: &[SheetKind]| {
        Value::Sheets([Rules, Boards, Log].iter().chain(more).copied().collect())
    };
    let standing = Value::Counters(Counters::Standing);
    vec![
        ("start-usual", vec![]),
        ("start-first", vec![easier()]),
        (
            "start-one-sheet",
            vec![Value::Size(Sizes::equal(&[3])), Value::Sheets([TakeHome].into())],
        ),
        ("start-young-class", vec![easier(), with(&[ExitTicket, Lesson])]),
        ("start-class", vec![easier(), with(&[Investigation, ExitTicket, Lesson])]),
        ("start-circle", vec![with(&[Investigation, Challenges])]),
        ("start-large-print", vec![easier(), Value::Edition(Edition::LargePrint), standing]),
        ("start-floor", vec![easier(), Value::Edition(Edition::Floor)]),
    ]
}

/// A starting point as the page offers it.
pub(crate) struct Start {
    pub(crate) name: String,
    pub(crate) about: String,
    /// A value for each setting that it sets anew.
    pub(crate) changes: Vec<Value>,
    pub(crate) current: bool,
}

pub(crate) fn starts(link: &Link, words: &Words) -> Vec<Start> {
    let now = link.options().ok();
    let starts = all().into_iter().map(|(id, values)| {
        let changes = settings().filter(|spec| spec.scope == Scope::Kit).map(|spec| {
            let value = values.iter().find(|value| value.setting() == spec.setting);
            value.cloned().unwrap_or_else(|| link.usual(spec.setting))
        });
        let changes = Vec::from_iter(changes);
        Start {
            name: words.get(id),
            about: words.get(&format!("{id}-about")),
            current: now.is_some() && link.with(&changes).options().ok() == now,
            changes,
        }
    });
    starts.collect()
}
