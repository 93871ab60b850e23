//! The whole game on one sheet: the rules, a pond, its counters, and a question to try at home.

use serde::Serialize;

use super::boards::{self, Board};
use super::rules::Rules;
use crate::kit;
use crate::sheets::common::{Context, Part, PartData, Text};
use crate::sheets::table::Copied;
use crate::theme::COUNTER_SHARE;
use crate::words::Messages;

#[derive(Serialize)]
pub(crate) struct TakeHome {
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
        text.topic("solved", &["question"]);
    }
}
