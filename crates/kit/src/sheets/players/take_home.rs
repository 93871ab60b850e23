//! The whole game on one sheet: the rules, a pond, its counters, and help for a child who plays alone.

use frogswap_rules::{Side, Size};
use serde::Serialize;

use super::boards::{self, Board};
use super::rules::Rules;
use crate::kit;
use crate::options::size;
use crate::sheets::common::{Context, Part, PartData, Text};
use crate::sheets::table::Copied;
use crate::theme::COUNTER_SHARE;
use crate::words::Messages;

/// What a larger game begins with, on the pads around its empty one.
const WARM_UP: Size = size(2, 2);

#[derive(Serialize)]
pub(crate) struct TakeHome {
    /// What to do, in order.
    steps: [String; 3],
    /// The numbers of moves, which stand upside down with a tip. Where a host is there to ask, it has neither.
    counts: Option<String>,
    rules: Rules,
    board: Board,
    /// The sides of a cell and of a counter, in millimeters.
    cell: f64,
    counter: f64,
    ways: Messages,
}

/// It is none if no size fits, which the options have refused before.
pub(crate) fn part(context: &Context<'_>) -> Option<Part> {
    let Context { options, kit, words, .. } = context;
    let (size, cell) = (kit.take_home?, options.edition.spec().take_home?.cell);
    let take_home = TakeHome {
        steps: steps(context, size),
        counts: (copies(context) != Copied::ForEachTeam).then(|| counts(context, size)),
        rules: Rules::new(context, size),
        board: Board::new(context, size, &[]),
        cell,
        counter: cell * COUNTER_SHARE,
        ways: words.section("way", &[]),
    };
    // It has the words of the rules, but for those that are named after it.
    let messages = words.section("rules", &[]).into_iter().chain(words.section("take-home", &[]));
    Some(context.part_with("take-home", messages.collect(), take_home))
}

fn has_warm_up(size: Size) -> bool {
    size != WARM_UP && Side::BOTH.iter().all(|side| size.of(*side) >= WARM_UP.of(*side))
}

fn steps(context: &Context<'_>, size: Size) -> [String; 3] {
    let (words, gap) = (&context.words, size.of(Side::A) + 1);
    let (first, last) = if has_warm_up(size) {
        let pads = [("first", gap - WARM_UP.of(Side::A)), ("last", gap + WARM_UP.of(Side::B))];
        (words.with("home-warm-up", &pads.map(|(name, pad)| (name, pad.into()))), "home-all-frogs")
    } else {
        (words.get("home-set-up"), "home-goal")
    };
    [first, words.get("home-change-sides"), words.get(last)]
}

fn counts(context: &Context<'_>, played: Size) -> String {
    let longer = size(played.of(Side::A) + 1, played.of(Side::B) + 1);
    let moves = [("warmup", WARM_UP), ("game", played), ("longer", longer)];
    let id = if has_warm_up(played) { "home-three-counts" } else { "home-two-counts" };
    context.words.with(id, &moves.map(|(name, size)| (name, size.moves().into())))
}

/// Each player takes one home, unless it is the pond that the teams play their other sheets on.
pub(crate) fn copies(context: &Context<'_>) -> Copied {
    if context.kit.pond == kit::Pond::TakeHome && !context.kit.is_drop_in {
        return Copied::ForEachTeam;
    }
    Copied::ForPlayers { serves: 1, instruction: "prepare-take-home" }
}

impl PartData for TakeHome {
    fn write(&self, text: &mut Text<'_>) {
        boards::write_making(text);
        text.say("feel-cells", &[("cells", self.board.cells().into())]);
        text.heading(text.words.get("rules-name"));
        self.rules.write(text);
        text.heading(text.words.get("text-steps"));
        (1..).zip(&self.steps).for_each(|(number, step)| text.line(format!("{number}. {step}")));
        text.topic("solved", &["question"]);
        if let Some(counts) = &self.counts {
            text.heading(text.words.get("text-spoiler"));
            text.paragraphs(&["tip"]);
            text.line(counts);
        }
    }
}
