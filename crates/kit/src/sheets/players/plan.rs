//! The floor game's plan of the room.

use frogswap_rules::Row;
use serde::Serialize;

use crate::SheetKind;
use crate::sheets::common::{AsText, Context, Part, PartData};

/// In meters: the floor that each place takes, and the tape that goes round one mat.
const PLACE: f64 = 0.7;
const TAPE: f64 = 1.1;

const FOOT: f64 = 0.3048;
const YARD: f64 = 3.0 * FOOT;

#[derive(Serialize)]
pub(crate) struct Plan {
    /// The start of the first game.
    start: AsText<Row>,
    /// When to lay more mats, if a later size needs them.
    later: Option<String>,
    /// Whether there is a poster to put up.
    poster: bool,
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    let Context { kit, words, .. } = context;
    let mats = kit.largest().cells() as f64;
    // The other units follow from the rounded meters, or they would look like a wrong conversion.
    let (floor, tape) = ((mats * PLACE).ceil(), (mats * TAPE).ceil());
    let lengths =
        [("length", floor), ("feet", floor / FOOT), ("count", tape), ("yards", tape / YARD)];
    let lengths = lengths.map(|(name, length)| (name, length.round().into()));
    let plan = Plan {
        start: AsText(Row::start(kit.smallest())),
        later: kit.grows().then(|| words.get("later-mats")),
        poster: kit.has(SheetKind::Rules),
    };
    context.part("plan", &[&lengths[..], &[("last", kit.smallest().cells().into())]].concat(), plan)
}

impl PartData for Plan {}
