//! The floor game's board: one mat for each cell, shared by all sizes.

use frogswap_rules::{Row, Side, Size};
use serde::Serialize;

use crate::sheets::common::{Context, Part, PartData};
use crate::words::Messages;

#[derive(Serialize)]
pub(crate) struct Mats {
    mats: Vec<Mat>,
    ways: Messages,
}

#[derive(Serialize)]
struct Mat {
    name: String,
    number: usize,
    marks: Vec<SizeMarks>,
}

/// Who starts and who ends on a mat in one size. With unequal sides, one side may do both.
#[derive(Serialize)]
struct SizeMarks {
    size: String,
    starts: String,
    ends: String,
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    let sizes = &context.kit.sizes;
    let mats = (1..=context.kit.largest().cells()).map(|number| Mat {
        name: context.words.with("mat-name", &[("number", number.into())]),
        number,
        marks: sizes.iter().filter_map(|size| marks(context, *size, number)).collect(),
    });
    let mats = Mats { mats: mats.collect(), ways: context.words.section("way", &[]) };
    context.part("mats", &[], mats)
}

fn marks(context: &Context<'_>, size: Size, number: usize) -> Option<SizeMarks> {
    let say = |side: Option<Side>, taken, empty| match side {
        Some(side) => context.words.with(taken, &[("side", side.to_string().into())]),
        None => context.words.get(empty),
    };
    let (starts, ends) = Row::start(size).cells().zip(Row::goal(size).cells()).nth(number - 1)?;
    Some(SizeMarks {
        size: context.frogs(size),
        starts: say(starts, "cell-starts", "cell-starts-empty"),
        ends: say(ends, "cell-ends", "cell-ends-empty"),
    })
}

impl PartData for Mats {}
