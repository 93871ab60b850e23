//! Harder questions for older players.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use crate::options::size;
use crate::sheets::common::{AsText, Cells, Context, Part, PartData, Text};

/// Blocked rows, to begin a collection with.
const STUCK: [&str; 2] = ["ABB.A", "AABB."];

/// One frog against more and more. The last is to be predicted.
pub(crate) const LONE: [Size; 5] = [size(1, 1), size(1, 2), size(1, 3), size(1, 4), size(1, 5)];

#[derive(Serialize)]
pub(crate) struct Challenges {
    stuck: Vec<Cells>,
    /// The start of the size that the last question explains.
    example: Cells,
    lone: Vec<AsText<Size>>,
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    let challenges = Challenges {
        stuck: STUCK.map(|row| context.cells(row)).into(),
        example: context.cells(Row::start(LONE[2])),
        lone: LONE.map(AsText).into(),
    };
    context.part("challenges", &[], challenges)
}

impl PartData for Challenges {
    fn write(&self, text: &mut Text<'_>) {
        for (number, name) in (1..).zip(["stuck", "method", "routes", "proof", "pattern", "lone"]) {
            text.numbered(number, name);
        }
        text.sizes(&self.lone);
    }
}
