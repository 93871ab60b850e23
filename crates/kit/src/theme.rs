//! The measures of an edition. Lengths are in millimeters, type and lines in points.

use serde::Serialize;

use crate::Options;
use crate::options::{Edition, Ink, Millimeters, Paper};

/// A width and a height.
#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct Extent {
    pub(crate) width: f64,
    pub(crate) height: f64,
}

/// The centered part of an upright sheet that prints whole on both A4 and Letter.
pub(crate) const SHARED_AREA: Extent = Extent { width: 194.0, height: 263.4 };

/// Where the templates draw: the shared area, less room for the outer half of a heavy line.
pub(crate) const AREA: Extent =
    Extent { width: SHARED_AREA.width - 1.0, height: SHARED_AREA.height - 1.0 };

pub(crate) const USUAL_CELL: Millimeters = Millimeters(37.0);
pub(crate) const LARGE_PRINT_CELL: Millimeters = Millimeters(50.0);

/// The most counters a side in large print: a longer row does not fit a line at 18 pt.
pub(crate) const LARGE_PRINT_SIDE: usize = 6;

/// A counter's share of its cell. It still fits on a board that a viewer has shrunk to 96%.
const COUNTER_SHARE: f64 = 34.0 / 37.0;

/// A scale of type.
#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct Scale {
    /// Labels, footers and the host's text. Nothing is smaller.
    pub(crate) small: f64,
    /// The players' running text.
    body: f64,
    heading: f64,
    /// The name of a sheet.
    title: f64,
    /// The name of the activity.
    display: f64,
    /// How much larger than usual pictures and spaces are.
    pub(crate) zoom: f64,
    /// How many columns of running text stand side by side.
    columns: u8,
}

const USUAL: Scale = Scale {
    small: 12.0,
    body: 14.0,
    heading: 16.0,
    title: 22.0,
    display: 38.0,
    zoom: 1.0,
    columns: 2,
};
const LARGE: Scale = Scale {
    small: 18.0,
    body: 20.0,
    heading: 23.0,
    title: 27.0,
    display: 54.0,
    zoom: 1.5,
    columns: 1,
};
const POSTER: Scale = Scale {
    small: 22.0,
    body: 28.0,
    heading: 36.0,
    title: 40.0,
    display: 72.0,
    zoom: 1.9,
    columns: 1,
};

/// The sides of a box in the log.
#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct LogBox {
    pub(crate) least: f64,
    /// What a child writes in with ease.
    pub(crate) good: f64,
    pub(crate) most: f64,
}

/// Everything that the templates need to know of the edition, the paper and the ink.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Theme {
    paper: Extent,
    area: Extent,
    pub(crate) scale: Scale,
    /// The scale of the rules, which may be a poster.
    rules_scale: Scale,
    line: f64,
    fills: bool,
    /// Whether labels are as dark as running text.
    high_contrast: bool,
    /// Whether a jump is drawn as a walk around, and not as an arc.
    walks: bool,
    pub(crate) cell: f64,
    pub(crate) counter: f64,
    pub(crate) log_box: LogBox,
}

impl Theme {
    pub(crate) fn new(options: &Options) -> Self {
        let (scale, line, cell, log_box) = match options.edition {
            Edition::Table | Edition::Floor => {
                (USUAL, 0.75, USUAL_CELL, LogBox { least: 7.5, good: 9.0, most: 15.0 })
            }
            Edition::LargePrint => {
                (LARGE, 1.5, LARGE_PRINT_CELL, LogBox { least: 11.0, good: 12.0, most: 19.0 })
            }
        };
        let Millimeters(cell) = options.cell.unwrap_or(cell);
        let on_floor = options.edition == Edition::Floor;
        Self {
            paper: match options.paper {
                Paper::A4 => Extent { width: 210.0, height: 297.0 },
                Paper::Letter => Extent { width: 215.9, height: 279.4 },
            },
            area: AREA,
            scale,
            rules_scale: if on_floor { POSTER } else { scale },
            line,
            fills: options.ink == Ink::Full,
            high_contrast: options.edition == Edition::LargePrint,
            walks: on_floor,
            cell,
            counter: cell * COUNTER_SHARE,
            log_box,
        }
    }
}
