//! The players' way from play to the formula. It holds no answer.

use frogswap_rules::{Row, Side, Size};
use serde::Serialize;

use crate::options::{CLASSIC, size};
use crate::sheets::common::{AsText, Cells, Context, Part, PartData, Text};
use crate::words::Messages;

/// The sizes that are played or predicted. The last is twice the one before, which tempts one to double.
pub(crate) const EQUAL: [Size; 6] =
    [size(1, 1), size(2, 2), CLASSIC, size(4, 4), size(5, 5), size(10, 10)];

/// Each can be played with the frogs of the classic size.
pub(crate) const UNEQUAL: [Size; 3] = [size(1, 2), size(1, 3), size(2, 3)];

#[derive(Serialize)]
pub(crate) struct Investigation {
    played: Vec<Pictured>,
    predicted: Vec<AsText<Size>>,
    unequal: Vec<Pictured>,
    /// How to come by a pond for each size.
    ponds: String,
    columns: Messages,
}

/// A size to play. Unequal sides also show their goal, since the empty pad ends somewhere new.
#[derive(Serialize)]
struct Pictured {
    size: AsText<Size>,
    start: Cells,
    goal: Option<Cells>,
}

/// Whether some size of the kit has the pads and the frogs for this one.
fn can_play(context: &Context<'_>, size: Size) -> bool {
    let holds = |board: &Size| Side::BOTH.iter().all(|side| board.of(*side) >= size.of(*side));
    context.kit.sizes.iter().any(holds)
}

/// It takes three sizes to see a pattern. A fourth is played only if the kit has the frogs for it.
pub(crate) fn played(context: &Context<'_>) -> &'static [Size] {
    &EQUAL[..if can_play(context, EQUAL[3]) { 4 } else { 3 }]
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    let played = played(context);
    let pictured = |size: &Size| {
        let (start, goal) = (Row::start(*size), Row::goal(*size));
        let goal = (goal.gap() != start.gap()).then(|| context.cells(goal));
        Pictured { size: AsText(*size), start: context.cells(start), goal }
    };
    let ponds = [Some("ponds-fewer"), (!can_play(context, CLASSIC)).then_some("ponds-more")];
    let investigation = Investigation {
        played: played.iter().map(pictured).collect(),
        predicted: EQUAL[played.len()..].iter().copied().map(AsText).collect(),
        unequal: UNEQUAL.iter().map(pictured).collect(),
        ponds: context.words.join(ponds.map(|id| Some(context.words.get(id?)))),
        columns: context.words.section("tally", &[]),
    };
    // The footer has the name by which the key knows the sheet, and each heading has its question.
    let part = context.part("investigation", &[], investigation);
    Part { continued: context.continued(&part.words["title"]), ..part }
}

impl PartData for Investigation {
    fn write(&self, text: &mut Text<'_>) {
        let sizes = |shown: &[Pictured]| Vec::from_iter(shown.iter().map(|one| one.size));
        text.paragraphs(&["title"]);
        text.step(1, "play", &["play-how"]);
        text.line(&self.ponds);
        text.sizes(&sizes(&self.played));
        text.step(2, "predict", &["predict-how"]);
        text.sizes(&self.predicted);
        text.step(3, "graph", &["graph-how"]);
        text.step(4, "unequal", &["unequal-how"]);
        for Pictured { size, start, goal } in &self.unequal {
            text.heading(size.to_string());
            text.row("start", start);
            goal.iter().for_each(|goal| text.row("goal", goal));
        }
        text.step(5, "explain", &["rule", "why"]);
    }
}
