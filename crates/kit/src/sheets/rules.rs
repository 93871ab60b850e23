//! The players' rules.

use frogswap_rules::{Row, Side};
use serde_json::{Value, json};

use super::{CLASSIC, Kit};
use crate::typeset::fonts;

/// A few cells, and a move from one to another. Cells count from 1, and may lie off the fragment.
type Example = (&'static str, usize, usize);

const SLIDES: [Example; 2] = [("A.", 1, 2), (".B", 2, 1)];
const JUMPS: [Example; 2] = [("AB.", 1, 3), (".AB", 3, 1)];
const FORBIDDEN: [(&str, Example); 4] = [
    ("never-backwards", (".A", 2, 1)),
    ("never-same", (".BB", 3, 1)),
    ("never-two", ("ABB.", 1, 4)),
    ("never-off", ("BA", 2, 3)),
];

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let Kit { options, words, .. } = kit;
    let size = if options.sizes.contains(&CLASSIC) { CLASSIC } else { options.sizes[0] };
    let people = |size: &frogswap_rules::Size| size.of(Side::A) + size.of(Side::B);
    let picture = |alt: &str, (cells, from, to): Example| {
        let args = [("cells", cells.into()), ("side", cells[from - 1..from].into())];
        json!({ "cells": cells, "from": from, "to": to, "alt": words.with(alt, &args) })
    };
    let forbidden = FORBIDDEN.map(|(id, example)| {
        json!({ "picture": picture("alt-forbidden", example), "caption": words.get(id) })
    });
    let each_size = options.sizes.iter().map(|size| {
        words.with(
            "people-for-size",
            &[("people", people(size).into()), ("size", size.to_string().into())],
        )
    });
    let args = [
        ("cells", size.cells().into()),
        ("frogs", people(&size).into()),
        ("people", each_size.collect::<Vec<_>>().join(", ").into()),
    ];
    let title = kit.title();
    let data = json!({
        "title": {
            "words": title,
            "families": fonts::families_for(&title),
            "overhang": fonts::overhang(&title),
        },
        "start": Row::start(size).to_string(),
        "goal": Row::goal(size).to_string(),
        "slides": SLIDES.map(|example| picture("alt-slide", example)),
        "jumps": JUMPS.map(|example| picture("alt-jump", example)),
        "forbidden": forbidden,
    });
    kit.sheet("rules", &args, data)
}

#[cfg(test)]
mod tests {
    use frogswap_rules::{Cell, Forbidden};

    use super::*;

    /// Plays an example at the right end of a longer row.
    fn play((cells, from, to): Example) -> Result<Row, Forbidden> {
        let before = if cells.contains('.') { "BBA" } else { "B.A" };
        let row: Row = format!("{before}{cells}").parse().unwrap();
        row.play(Cell::new(from + before.len())?, Cell::new(to + before.len())?)
    }

    #[test]
    fn the_pictures_show_what_the_rules_allow_and_forbid() {
        assert!(SLIDES.into_iter().chain(JUMPS).all(|example| play(example).is_ok()));
        let broken = FORBIDDEN.map(|(_, example)| play(example).unwrap_err());
        use Forbidden::{Backwards, OffTheRow, OverOwnSide, OverSeveral};
        assert_eq!(broken, [Backwards, OverOwnSide, OverSeveral, OffTheRow]);
    }
}
