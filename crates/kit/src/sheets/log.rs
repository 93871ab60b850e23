//! The log of one size.

use frogswap_rules::{Row, Size};
use serde_json::{Value, json};

use super::Kit;
use crate::theme::AREA;

/// The widths of the space between attempts and of a digit of a line number, at the usual zoom.
const GUTTER: f64 = 6.0;
const DIGIT: f64 = 2.8;

/// More attempts than this, side by side, leave no room for the words under each.
const MOST_ACROSS: usize = 3;

/// How many more lines than a route needs a log has, so that its length gives nothing away.
const LEAST_SPARE: usize = 2;
const MOST_SPARE: usize = 4;

pub(super) fn sheet(kit: &Kit<'_>, size: Size) -> Value {
    let (boxes, zoom) = (kit.theme.log_box, kit.theme.scale.zoom);
    let last_line = size.moves() + MOST_SPARE;
    // Half a digit parts the numbers from the boxes.
    let digits = last_line.to_string().len() as f64 + 0.5;
    let (margin, gutter) = (digits * DIGIT * zoom, GUTTER * zoom);
    let box_width = |(turned, across): (bool, usize)| {
        let width = if turned { AREA.height } else { AREA.width };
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

    let start = Row::start(size).to_string();
    let data = json!({
        "start": start,
        "turned": turned,
        "across": across,
        "margin": margin,
        "gutter": gutter,
        "box-width": box_width((turned, across)),
        "least-lines": 1 + size.moves() + LEAST_SPARE,
        "most-lines": 1 + last_line,
    });
    kit.sheet("log", &[("size", size.to_string().into()), ("row", start.into())], data)
}
