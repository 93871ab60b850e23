//! The log of one size.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use super::{Content, Context, SheetData, Spelled};

/// The widths of the space between attempts and of a digit of a line number, at the usual zoom.
const GUTTER: f64 = 6.0;
const DIGIT: f64 = 2.8;

/// More attempts than this, side by side, leave no room for the words under each.
const MOST_ACROSS: usize = 3;

/// How many more lines than a route needs a log has, so that its length gives nothing away.
const LEAST_SPARE: usize = 2;
const MOST_SPARE: usize = 4;

/// Lengths are in millimeters.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Log {
    start: Spelled<Row>,
    turned: bool,
    /// How many attempts stand side by side.
    across: usize,
    /// The width for line numbers, the space between attempts, and the most that a box can have.
    margin: f64,
    gutter: f64,
    box_width: f64,
    least_lines: usize,
    most_lines: usize,
}

pub(super) fn sheet(context: &Context<'_>, size: Size) -> SheetData {
    let (boxes, zoom) = (context.theme.log_box, context.theme.scale.zoom);
    let last_line = size.moves() + MOST_SPARE;
    // Half a digit parts the numbers from the boxes.
    let digits = last_line.to_string().len() as f64 + 0.5;
    let (margin, gutter) = (digits * DIGIT * zoom, GUTTER * zoom);
    let box_width = |(turned, across): (bool, usize)| {
        let width = if turned { context.theme.area.height } else { context.theme.area.width };
        ((width + gutter) / across as f64 - gutter - margin) / size.cells() as f64
    };
    // In order of preference: whether the sheet is turned, its attempts, and their least box.
    let layouts = [
        ((false, MOST_ACROSS), boxes.good * zoom),
        ((false, 2), boxes.least),
        ((true, 2), boxes.least),
        ((false, 1), boxes.least),
    ];
    let fitting = layouts.into_iter().find(|(layout, least)| box_width(*layout) >= *least);
    let (turned, across) = fitting.map_or((true, 1), |(layout, _)| layout);

    let start = Row::start(size);
    let log = Log {
        start: Spelled(start),
        turned,
        across,
        margin,
        gutter,
        box_width: box_width((turned, across)),
        least_lines: 1 + size.moves() + LEAST_SPARE,
        most_lines: 1 + last_line,
    };
    let args = [("size", size.to_string().into()), ("row", start.to_string().into())];
    context.sheet("log", &args, Content::Log(log))
}
