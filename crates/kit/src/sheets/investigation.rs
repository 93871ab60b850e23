//! The players' way from play to the formula. It holds no answer.

use frogswap_rules::Size;
use serde::Serialize;

use super::{Content, Context, SheetData, Spelled, size};
use crate::words::Messages;

pub(super) const PLAYED: [Size; 4] = [size(1, 1), size(2, 2), size(3, 3), size(4, 4)];
pub(super) const PREDICTED: [Size; 2] = [size(5, 5), size(10, 10)];
pub(super) const UNEQUAL: [Size; 3] = [size(1, 2), size(2, 3), size(2, 4)];

#[derive(Serialize)]
pub(super) struct Investigation {
    played: Vec<Spelled<Size>>,
    predicted: Vec<Spelled<Size>>,
    unequal: Vec<Spelled<Size>>,
    columns: Messages,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let investigation = Investigation {
        played: PLAYED.map(Spelled).into(),
        predicted: PREDICTED.map(Spelled).into(),
        unequal: UNEQUAL.map(Spelled).into(),
        columns: context.words.section("tally", &[]),
    };
    context.sheet("investigation", &[], Content::Investigation(investigation))
}
