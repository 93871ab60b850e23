//! The boards, in strips that fit the sheet, and one set of counters for all of them.

use std::ops::Range;

use frogswap_rules::{Row, Side, Size};
use serde_json::{Value, json};

use super::Kit;
use crate::options::Counters;
use crate::theme::{AREA, USUAL_CELL};

/// The width of the tab by which a strip is taped under the one before it, at the usual zoom.
const TAB: f64 = 16.0;

/// The tallest face of a standing counter. A taller one would not fit the sheet when unfolded.
const MOST_FACE: f64 = 40.0;

/// A flap of a standing counter, as a share of a face. The two flaps overlap to make its base.
const FLAP_SHARE: f64 = 0.45;

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let Kit { options, theme, words } = kit;
    let tab = TAB * theme.scale.zoom;
    let boards: Vec<_> = options.sizes.iter().map(|size| board(kit, *size, tab)).collect();
    let counters = Side::BOTH.iter().flat_map(|side| {
        let alt = words.with("alt-counter", &[("side", side.to_string().into())]);
        vec![json!({ "side": side.to_string(), "alt": alt }); options.most(*side)]
    });
    let face = theme.counter.min(MOST_FACE);
    let tent = json!({ "face": face, "flap": face * FLAP_SHARE });
    let first = Row::start(options.sizes[0]).to_string();
    let data = json!({
        "boards": boards,
        "tab": tab,
        "counters": counters.collect::<Vec<_>>(),
        "tent": (options.counters == Counters::Standing).then_some(tent),
        "small-pieces": theme.cell < USUAL_CELL.0,
        "start": first,
        "ways": words.section("way", &[]),
        "ruler": words.section("ruler", &[]),
    });
    kit.sheet("boards", &[("count", options.sizes.len().into())], data)
}

fn board(kit: &Kit<'_>, size: Size, tab: f64) -> Vec<Value> {
    let words = &kit.words;
    let (start, cells) = (Row::start(size).to_string(), cell_marks(kit, size));
    let strips = strips(size.cells(), kit.theme.cell, tab);
    let strips = strips.iter().zip(1..).map(|(strip, part): (_, usize)| {
        let args = [
            ("size", size.to_string().into()),
            ("part", part.into()),
            ("parts", strips.len().into()),
            ("first", (strip.start + 1).into()),
            ("last", strip.end.into()),
            ("before", strip.start.into()),
            ("row", start.as_str().into()),
        ];
        json!({
            "label": words.with(if strips.len() == 1 { "strip-whole" } else { "strip-part" }, &args),
            "alt": words.with("alt-strip", &args),
            "tab": (part > 1).then(|| words.with("strip-tab", &args)),
            "goes-on": part < strips.len(),
            "cells": cells[strip.clone()],
        })
    });
    strips.collect()
}

/// For each cell, its number and who starts and ends there. With unequal sides, one side may do both.
pub(super) fn cell_marks(kit: &Kit<'_>, size: Size) -> Vec<Value> {
    let say = |side: Option<Side>, taken, empty| match side {
        Some(side) => kit.words.with(taken, &[("side", side.to_string().into())]),
        None => kit.words.get(empty),
    };
    let cells = Row::start(size).cells().zip(Row::goal(size).cells()).zip(1..);
    let marks = cells.map(|((starts, ends), number): (_, usize)| {
        json!({
            "number": number,
            "side": starts.map(|side| side.to_string()),
            "starts": say(starts, "cell-starts", "cell-starts-empty"),
            "ends": say(ends, "cell-ends", "cell-ends-empty"),
        })
    });
    marks.collect()
}

/// Parts a row into as few strips as fit across a turned sheet, as evenly as it can. All but the
/// first begin with a tab.
fn strips(cells: usize, cell: f64, tab: f64) -> Vec<Range<usize>> {
    let (on_first, on_later) =
        ((AREA.height / cell) as usize, ((AREA.height - tab) / cell) as usize);
    let count = 1 + cells.saturating_sub(on_first).div_ceil(on_later);
    let edge = |strip: usize| strip * (cells / count) + strip.min(cells % count);
    (0..count).map(|strip| edge(strip)..edge(strip + 1)).collect()
}
