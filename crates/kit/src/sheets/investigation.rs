//! The players' way from play to the formula. It holds no answer.

use frogswap_rules::Size;
use serde::Serialize;

use super::{AsText, Content, Context, SheetData, Text, size};
use crate::words::Messages;

pub(super) const PLAYED: [Size; 4] = [size(1, 1), size(2, 2), size(3, 3), size(4, 4)];
pub(super) const PREDICTED: [Size; 2] = [size(5, 5), size(10, 10)];
pub(super) const UNEQUAL: [Size; 3] = [size(1, 2), size(2, 3), size(2, 4)];

#[derive(Serialize)]
pub(super) struct Investigation {
    played: Vec<AsText<Size>>,
    predicted: Vec<AsText<Size>>,
    unequal: Vec<AsText<Size>>,
    columns: Messages,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let investigation = Investigation {
        played: PLAYED.map(AsText).into(),
        predicted: PREDICTED.map(AsText).into(),
        unequal: UNEQUAL.map(AsText).into(),
        columns: context.words.section("tally", &[]),
    };
    context.sheet("investigation", &[], Content::Investigation(investigation))
}

impl Investigation {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        let tasks = [
            ("play", "play-how", &self.played),
            ("predict", "predict-how", &self.predicted),
            ("unequal", "unequal-how", &self.unequal),
        ];
        for (number, (name, how, sizes)) in (1..).zip(tasks) {
            text.step(number, name, &[how]);
            text.sizes(sizes);
        }
        text.step(tasks.len() + 1, "explain", &["rule", "why"]);
    }
}
