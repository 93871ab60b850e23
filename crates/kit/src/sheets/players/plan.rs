//! The floor game's plan of the room.

use frogswap_rules::Row;
use serde::Serialize;

use crate::options::size;
use crate::sheets::common::{AsText, Context, Part, PartData};

/// In meters: the floor that each place takes, and the tape that goes round one mat.
const PLACE: f64 = 0.7;
const TAPE: f64 = 1.1;

const FOOT: f64 = 0.3048;
const YARD: f64 = 3.0 * FOOT;

/// The most cells that the picture has room for.
const MOST_PICTURED: usize = 7;

#[derive(Serialize)]
pub(crate) struct Plan {
    /// The start of the smallest size, or of an example if that is too long.
    start: AsText<Row>,
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    let sizes = &context.kit.sizes;
    let mats = context.kit.largest().cells() as f64;
    // The other units follow from the rounded meters, or they would look like a wrong conversion.
    let (floor, tape) = ((mats * PLACE).ceil(), (mats * TAPE).ceil());
    let args = [("length", floor), ("feet", floor / FOOT), ("count", tape), ("yards", tape / YARD)];
    let pictured = if sizes[0].cells() <= MOST_PICTURED { sizes[0] } else { size(2, 2) };
    let plan = Plan { start: AsText(Row::start(pictured)) };
    context.part("plan", &args.map(|(name, length)| (name, length.round().into())), plan)
}

impl PartData for Plan {}
