//! The floor game's board: one mat for each cell, shared by all sizes.

use frogswap_rules::Size;
use serde::Serialize;

use super::{Content, Context, SheetData, Spelled, boards};
use crate::words::Messages;

#[derive(Serialize)]
pub(super) struct Mats {
    mats: Vec<Mat>,
    ways: Messages,
}

#[derive(Serialize)]
struct Mat {
    name: String,
    number: usize,
    marks: Vec<SizeMarks>,
}

/// Who starts and ends on a mat in one size.
#[derive(Serialize)]
struct SizeMarks {
    size: Spelled<Size>,
    cell: boards::CellMarks,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let sizes = context.options.sizes.iter().map(|size| (size, boards::cell_marks(context, *size)));
    let sizes: Vec<_> = sizes.collect();
    let longest = sizes.iter().map(|(_, cells)| cells.len()).max().unwrap_or_default();
    let mats = (1..=longest).map(|number| {
        let marks = sizes.iter().filter_map(|(size, cells)| {
            Some(SizeMarks { size: Spelled(**size), cell: cells.get(number - 1)?.clone() })
        });
        let name = context.words.with("mat-name", &[("number", number.into())]);
        Mat { name, number, marks: marks.collect() }
    });
    let mats = Mats { mats: mats.collect(), ways: context.words.section("way", &[]) };
    context.sheet("mats", &[], Content::Mats(mats))
}
