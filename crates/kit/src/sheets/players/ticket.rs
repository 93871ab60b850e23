//! The exit ticket that each student fills in.

use frogswap_rules::Size;
use serde::Serialize;

use crate::SheetKind;
use crate::kit::Play;
use crate::options::size;
use crate::sheets::common::examples::{self, Example, Picture};
use crate::sheets::common::{Cells, Context, Part, PartData, Text};
use crate::sheets::table::Copied;
use crate::words::Messages;

/// None of them is one of the projector's, which the class has voted on.
pub(crate) const ASKED: [Example; 3] = [(".AB", 3, 1), (".BB", 3, 1), (".A", 2, 1)];

/// A blocked row, other than that of the rules.
pub(crate) const STUCK: &str = "B.AAB";

/// The size whose moves are to be predicted.
pub(crate) const PREDICTED: Size = size(5, 5);

#[derive(Serialize)]
pub(crate) struct Ticket {
    asked: Vec<Picture>,
    stuck: Cells,
    /// Whether it asks for a count. Only the investigation prepares students for that.
    predicts: bool,
    slips: usize,
}

/// How many tickets a sheet holds.
fn slips(context: &Context<'_>) -> usize {
    if context.theme.scale.side_by_side { 2 } else { 1 }
}

/// Each student gets a ticket, so a sheet serves as many students as it has tickets.
pub(crate) fn copies(context: &Context<'_>) -> Copied {
    let serves = slips(context);
    let is_cut = serves > 1 && context.kit.play != Play::ByTouch;
    let instruction = if is_cut { "prepare-half-tickets" } else { "prepare-tickets" };
    Copied::ForPlayers { serves, instruction }
}

pub(crate) fn messages(context: &Context<'_>) -> Messages {
    context.words.section("ticket", &[("frogs", context.frogs(PREDICTED).into())])
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    let ticket = Ticket {
        asked: ASKED.map(|example| examples::question(context, example).picture).into(),
        stuck: context.cells(STUCK),
        predicts: context.kit.has(SheetKind::Investigation),
        slips: slips(context),
    };
    context.part_with("ticket", messages(context), ticket)
}

impl PartData for Ticket {
    fn write(&self, text: &mut Text<'_>) {
        text.step(1, "allowed", &[]);
        self.asked.iter().for_each(|picture| text.line(&picture.cells.alt));
        text.step(2, "stuck", &[]);
        text.line(text.item(&text.words.get("text-pads"), &self.stuck.alt));
        text.step(3, "tip", &[]);
        if self.predicts {
            text.step(4, "count", &[]);
        }
    }
}
