//! The boards and their counters. The template cuts a long board into strips, and shares out the sheets.

use frogswap_rules::{Row, Side, Size};
use serde::Serialize;

use super::{cards, mats, plan};
use crate::edition::TABLE;
use crate::kit::Play;
use crate::options::Counters;
use crate::sheets::common::{AsText, Cells, Context, Part, PartData, Text};
use crate::words::Messages;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Boards {
    /// One for each size, smallest first.
    boards: Vec<Board>,
    /// Whether the counters are folded so as to stand.
    stands: bool,
    /// What to do with the counters of the first game, and with those that later games add.
    note: String,
    later_note: String,
    ways: Messages,
    ruler: Messages,
}

/// The board of one size.
#[derive(Serialize)]
pub(crate) struct Board {
    title: String,
    /// Whether to start with it or go on to it, if the kit has several.
    lead: Option<String>,
    start: Cells,
    goal: Cells,
    /// The counters that it needs besides those of the boards before it.
    counters: Vec<Counter>,
}

#[derive(Serialize)]
struct Counter {
    side: AsText<Side>,
    alt: String,
}

impl Board {
    /// The board of `size`, which is played after those of the `earlier` sizes. It has no lead.
    pub(crate) fn new(context: &Context<'_>, size: Size, earlier: &[Size]) -> Self {
        let counters = Side::BOTH.into_iter().flat_map(|side| {
            let had = earlier.iter().map(|size| size.of(side)).max().unwrap_or(0);
            let alt = context.words.with("alt-counter", &[("side", side.to_string().into())]);
            (had..size.of(side)).map(move |_| Counter { side: AsText(side), alt: alt.clone() })
        });
        Self {
            title: context.frogs(size),
            lead: None,
            start: context.cells(Row::start(size)),
            goal: context.cells(Row::goal(size)),
            counters: counters.collect(),
        }
    }

    /// How many cells it has.
    pub(crate) fn cells(&self) -> usize {
        self.start.marks.len()
    }
}

/// The boards, or on the floor the plan, the mats and the cards.
pub(crate) fn parts(context: &Context<'_>) -> Vec<Part> {
    match context.kit.play {
        Play::OnTheFloor => vec![plan::part(context), mats::part(context), cards::part(context)],
        Play::AtTables | Play::ByTouch => vec![part(context)],
    }
}

fn part(context: &Context<'_>) -> Part {
    let Context { options, kit, theme, words, .. } = context;
    let boards = kit.sizes.iter().enumerate().map(|(at, size)| {
        let lead = if at == 0 { "pond-first" } else { "pond-next" };
        let lead = (kit.sizes.len() > 1).then(|| words.get(lead));
        Board { lead, ..Board::new(context, *size, &kit.sizes[..at]) }
    });
    let warning = (theme.cell < TABLE.cell.0).then(|| words.get("note-small"));
    let note = |id| words.join([Some(words.get(id)), warning.clone()]);
    let paper = words.get(&format!("choice-paper-{}", options.paper.name()));
    let boards = Boards {
        boards: boards.collect(),
        stands: options.counters == Counters::Standing,
        note: note("note-cut"),
        later_note: note("note-more"),
        ways: words.section("way", &[]),
        ruler: words.section("ruler", &[("paper", paper.into())]),
    };
    context.part("boards", &[], boards)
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
        for board in &self.boards {
            let lead = board.lead.as_ref().map(|lead| text.item(lead, &board.title));
            text.heading(lead.as_ref().unwrap_or(&board.title));
            text.say("feel-cells", &[("cells", board.cells().into())]);
            text.row("start", &board.start);
            text.row("goal", &board.goal);
        }
    }
}
