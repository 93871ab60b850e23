//! The boards, in strips that fit the sheet, and one set of counters for all of them.

use std::ops::Range;

use frogswap_rules::{Row, Side, Size};
use serde::Serialize;

use super::{Content, Context, SheetData, Spelled};
use crate::edition::TABLE;
use crate::options::Counters;
use crate::theme::Theme;
use crate::words::Messages;

/// The width of the tab by which a strip is taped under the one before it, at the usual zoom.
const TAB: f64 = 16.0;

/// The tallest face of a standing counter. A taller one would not fit the sheet when unfolded.
const MOST_FACE: f64 = 40.0;

/// A flap of a standing counter, as a share of a face. The two flaps overlap to make its base.
const FLAP_SHARE: f64 = 0.45;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Boards {
    boards: Vec<Vec<Strip>>,
    tab: f64,
    counters: Vec<Counter>,
    tent: Option<Tent>,
    small_pieces: bool,
    /// The start of the smallest size.
    start: Spelled<Row>,
    ways: Messages,
    ruler: Messages,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Strip {
    label: String,
    alt: String,
    /// The words on its tab, if it has one.
    tab: Option<String>,
    goes_on: bool,
    cells: Vec<CellMarks>,
}

#[derive(Clone, Serialize)]
pub(super) struct CellMarks {
    number: usize,
    side: Option<Spelled<Side>>,
    starts: String,
    ends: String,
}

#[derive(Clone, Serialize)]
struct Counter {
    side: Spelled<Side>,
    alt: String,
}

/// The heights of the parts of a standing counter.
#[derive(Serialize)]
struct Tent {
    face: f64,
    flap: f64,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let Context { options, theme, words } = context;
    let tab = TAB * theme.scale.zoom;
    let boards: Vec<_> = options.sizes.iter().map(|size| board(context, *size, tab)).collect();
    let counters = Side::BOTH.iter().flat_map(|side| {
        let alt = words.with("alt-counter", &[("side", side.to_string().into())]);
        vec![Counter { side: Spelled(*side), alt }; options.most(*side)]
    });
    let face = theme.counter.min(MOST_FACE);
    let tent = Tent { face, flap: face * FLAP_SHARE };
    let boards = Boards {
        boards,
        tab,
        counters: counters.collect(),
        tent: (options.counters == Counters::Tents).then_some(tent),
        small_pieces: theme.cell < TABLE.cell.0,
        start: Spelled(Row::start(options.sizes[0])),
        ways: words.section("way", &[]),
        ruler: words.section("ruler", &[]),
    };
    context.sheet("boards", &[("count", options.sizes.len().into())], Content::Boards(boards))
}

fn board(context: &Context<'_>, size: Size, tab: f64) -> Vec<Strip> {
    let words = &context.words;
    let (start, cells) = (Row::start(size).to_string(), cell_marks(context, size));
    let strips = strips(size.cells(), &context.theme, tab);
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
        Strip {
            label: words.with(if strips.len() == 1 { "strip-whole" } else { "strip-part" }, &args),
            alt: words.with("alt-strip", &args),
            tab: (part > 1).then(|| words.with("strip-tab", &args)),
            goes_on: part < strips.len(),
            cells: cells[strip.clone()].to_vec(),
        }
    });
    strips.collect()
}

/// For each cell, its number and who starts and ends there. With unequal sides, one side may do both.
pub(super) fn cell_marks(context: &Context<'_>, size: Size) -> Vec<CellMarks> {
    let say = |side: Option<Side>, taken, empty| match side {
        Some(side) => context.words.with(taken, &[("side", side.to_string().into())]),
        None => context.words.get(empty),
    };
    let cells = Row::start(size).cells().zip(Row::goal(size).cells()).zip(1..);
    let marks = cells.map(|((starts, ends), number): (_, usize)| CellMarks {
        number,
        side: starts.map(Spelled),
        starts: say(starts, "cell-starts", "cell-starts-empty"),
        ends: say(ends, "cell-ends", "cell-ends-empty"),
    });
    marks.collect()
}

/// Parts a row into as few strips as fit across a turned sheet, as evenly as it can. All but the
/// first begin with a tab.
fn strips(cells: usize, theme: &Theme, tab: f64) -> Vec<Range<usize>> {
    let (width, cell) = (theme.area.height, theme.cell);
    let (on_first, on_later) = ((width / cell) as usize, ((width - tab) / cell) as usize);
    let count = 1 + cells.saturating_sub(on_first).div_ceil(on_later);
    let edge = |strip: usize| strip * (cells / count) + strip.min(cells % count);
    (0..count).map(|strip| edge(strip)..edge(strip + 1)).collect()
}
