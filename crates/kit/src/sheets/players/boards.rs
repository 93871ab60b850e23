//! The boards, in strips that fit the sheet, and their counters.

use std::ops::Range;

use frogswap_rules::{Row, Side, Size};
use serde::Serialize;

use super::{cards, mats, plan};
use crate::edition::TABLE;
use crate::kit::{self, Play};
use crate::options::Counters;
use crate::sheets::common::{AsText, Cells, Context, Part, PartData, Text};
use crate::theme::Theme;
use crate::words::Messages;

/// The width of the tab by which a strip is taped under the one before it, at the usual zoom.
const TAB: f64 = 16.0;

/// The most sizes that a first game has.
const FIRST_SIZES: usize = 2;

/// The widest standing counter, of which six fit across a sheet, and its tallest face.
const MOST_TENT_WIDTH: f64 = 43.0;
const MOST_FACE: f64 = 40.0;

/// Lengths are in millimeters.
#[derive(Serialize)]
pub(crate) struct Boards {
    ponds: Vec<Pond>,
    tab: f64,
    /// Those of the smallest size come first.
    counters: Vec<Counter>,
    /// How many counters the smallest size needs.
    first: usize,
    /// The width of a counter, and the height of each face if it stands.
    width: f64,
    face: Option<f64>,
    /// What to do with the counters.
    note: String,
    ways: Messages,
    ruler: Messages,
}

/// A whole board, or one strip of it.
#[derive(Serialize)]
pub(crate) struct Pond {
    title: String,
    /// Whether to start with it or go on to it, if the kit has several.
    lead: Option<String>,
    /// Which strip it is, unless it is the whole board.
    part: Option<String>,
    /// The words on its tab, if it has one.
    tab: Option<String>,
    /// Whether another strip follows.
    continues: bool,
    /// The side of a cell.
    cell: f64,
    /// The number of its first cell, and how many it has.
    first: usize,
    pub(crate) count: usize,
    alt: String,
    start: Cells,
    goal: Cells,
}

#[derive(Clone, Serialize)]
pub(crate) struct Counter {
    side: AsText<Side>,
    alt: String,
}

impl Counter {
    pub(crate) fn new(context: &Context<'_>, side: Side) -> Self {
        let alt = context.words.with("alt-counter", &[("side", side.to_string().into())]);
        Self { side: AsText(side), alt }
    }
}

impl Pond {
    /// A whole board, with nothing on its place in the kit.
    pub(crate) fn whole(context: &Context<'_>, size: Size, cell: f64) -> Self {
        let ends = [("first", 1.into()), ("last", size.cells().into())];
        Self {
            title: context.frogs(size),
            lead: None,
            part: None,
            tab: None,
            continues: false,
            cell,
            first: 1,
            count: size.cells(),
            alt: context.words.with("alt-pads", &ends),
            start: context.cells(Row::start(size)),
            goal: context.cells(Row::goal(size)),
        }
    }
}

impl Boards {
    pub(crate) fn has_strips(&self) -> bool {
        self.ponds.iter().any(|pond| pond.continues)
    }
}

/// How many of the kit's sizes make a first game: the first one or two, if they need no tape and only one
/// line of counters. If none does, the kit is not parted. How they share sheets is the template's to decide.
pub(crate) fn first_game(context: &Context<'_>) -> usize {
    let Context { options, kit, theme, .. } = context;
    let sizes = &kit.sizes;
    let has_tiles = (kit.pond, kit.play, options.counters)
        == (kit::Pond::Boards, Play::AtTables, Counters::Flat);
    let fits = |count: &usize| {
        sizes[count - 1].cells() as f64 * theme.cell <= theme.area.height
            && sides(&sizes[..*count]).len() as f64 * theme.counter <= theme.area.height
    };
    (1..=sizes.len().min(FIRST_SIZES))
        .take_while(fits)
        .last()
        .filter(|_| has_tiles)
        .unwrap_or(sizes.len())
}

/// The boards of a first game and then the others, or on the floor the plan, the mats and the cards.
pub(crate) fn parts(context: &Context<'_>) -> Vec<Part> {
    if context.kit.play == Play::OnTheFloor {
        return vec![plan::part(context), mats::part(context), cards::part(context)];
    }
    let (first, later) = context.kit.sizes.split_at(first_game(context));
    let more = later.first().map(|size| part(context, later, first).about(*size));
    [part(context, first, &[])].into_iter().chain(more).collect()
}

/// The boards of `sizes`, and the counters that they need besides those of `earlier` sizes.
fn part(context: &Context<'_>, sizes: &[Size], earlier: &[Size]) -> Part {
    let Context { options, theme, words, .. } = context;
    let tab = TAB * theme.scale.zoom;
    let all = sides(&[earlier, sizes].concat());
    let counters = all[sides(earlier).len()..].iter().map(|side| Counter::new(context, *side));
    let stands = options.counters == Counters::Standing;
    let notes = [
        Some(if earlier.is_empty() { "note-cut" } else { "note-more" }),
        (theme.cell < TABLE.cell.0).then_some("note-small"),
    ];
    let paper = words.get(&format!("choice-paper-{}", options.paper.name()));
    let boards = Boards {
        ponds: sizes.iter().flat_map(|size| ponds(context, *size, tab)).collect(),
        tab,
        counters: counters.collect(),
        first: if earlier.is_empty() { sides(&sizes[..1]).len() } else { 0 },
        width: if stands { theme.counter.min(MOST_TENT_WIDTH) } else { theme.counter },
        face: stands.then_some(theme.counter.min(MOST_FACE)),
        note: words.join(notes.map(|id| Some(words.get(id?)))),
        ways: words.section("way", &[]),
        ruler: words.section("ruler", &[("paper", paper.into())]),
    };
    context.part("boards", &[], boards)
}

/// The counters that serve all these sizes, in the order in which they are needed.
pub(crate) fn sides(sizes: &[Size]) -> Vec<Side> {
    let mut sides = Vec::new();
    for (size, side) in sizes.iter().flat_map(|size| Side::BOTH.map(|side| (size, side))) {
        let had = sides.iter().filter(|counter| **counter == side).count();
        sides.extend((had..size.of(side)).map(|_| side));
    }
    sides
}

fn ponds(context: &Context<'_>, size: Size, tab: f64) -> Vec<Pond> {
    let words = &context.words;
    let strips = strips(size.cells(), &context.theme, tab);
    let lead = match context.kit.sizes[..] {
        [_] => None,
        [first, ..] if first == size => Some("pond-first"),
        _ => Some("pond-next"),
    };
    let ponds = strips.iter().zip(1..).map(|(strip, part): (_, usize)| {
        let args = [
            ("part", part.into()),
            ("parts", strips.len().into()),
            ("first", (strip.start + 1).into()),
            ("last", strip.end.into()),
            ("before", strip.start.into()),
        ];
        Pond {
            lead: lead.filter(|_| part == 1).map(|id| words.get(id)),
            part: (strips.len() > 1).then(|| words.with("strip-part", &args)),
            tab: (part > 1).then(|| words.with("strip-tab", &args)),
            continues: part < strips.len(),
            first: strip.start + 1,
            count: strip.len(),
            alt: words.with("alt-pads", &args),
            ..Pond::whole(context, size, context.theme.cell)
        }
    });
    ponds.collect()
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

/// How to make a pond to feel.
pub(crate) fn write_making(text: &mut Text<'_>) {
    for id in ["feel-row", "feel-pieces", "feel-way", "feel-mark", "feel-small"] {
        text.say(id, &[]);
    }
}

impl PartData for Boards {
    fn write(&self, text: &mut Text<'_>) {
        write_making(text);
        for pond in self.ponds.iter().filter(|pond| pond.first == 1) {
            let lead = pond.lead.as_ref().map(|lead| text.item(lead, &pond.title));
            text.heading(lead.as_ref().unwrap_or(&pond.title));
            text.say("feel-cells", &[("cells", pond.start.marks.len().into())]);
            text.row("start", &pond.start);
            text.row("goal", &pond.goal);
        }
    }
}
