//! How to run a drop-in table with the take-home sheet. It stands in place of the checklist.

use serde::Serialize;

use super::preparing::PlayersSheets;
use crate::SheetKind;
use crate::kit::Play;
use crate::sheets::common::{Context, Part, PartData};
use crate::sheets::players::rules::Rules;

#[derive(Serialize)]
pub(crate) struct DropIn {
    steps: Vec<String>,
}

/// A text has none, since it is not handed to passers-by.
pub(crate) fn part(context: &Context<'_>, players: &PlayersSheets<'_>) -> Option<Part> {
    let Context { kit, words, .. } = context;
    let print = match kit.class {
        Some(_) => Some(players.printing()),
        None => players.say_of("visit-print", SheetKind::TakeHome),
    };
    let steps = [
        print,
        players.say_of_part::<Rules>("visit-sign"),
        Some(words.get("visit-tape")),
        Some(words.get("visit-show")),
        Some(words.get("visit-leave")),
    ];
    let drop_in = DropIn { steps: steps.into_iter().flatten().collect() };
    (kit.play != Play::ByTouch).then(|| context.part("drop-in", &[], drop_in))
}

impl PartData for DropIn {}
