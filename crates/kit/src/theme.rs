//! The measures of one kit, from its edition, paper and ink. Lengths are in millimeters.

use serde::Serialize;

use crate::edition::{LogBox, PROJECTED, Scale};
use crate::measures::{Extent, Millimeters};
use crate::{Edition, Ink, Options};

/// The centered part of an upright sheet that A4 and Letter share, 8 mm from every edge.
const SHARED_AREA: Extent = Extent { width: 194.0, height: 263.4 };

/// A page of 16:9 as if it stood upright, and the part of it that no projector cuts off.
const SCREEN: Extent = Extent { width: 142.875, height: 254.0 };
const SCREEN_AREA: Extent = Extent { width: 131.0, height: 236.0 };

/// Room for the outer halves of two heavy lines at the edges of the area.
const LINE_ROOM: f64 = 1.0;

/// How much heavier than on paper a line is on a screen, in points.
const PROJECTED_LINE: f64 = 0.6;

/// A counter's share of its cell. It still fits on a board that a viewer has shrunk to 96%.
pub(crate) const COUNTER_SHARE: f64 = 34.0 / 37.0;

/// Everything that the templates and the page check need to know of the options.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Theme {
    /// The templates get it apart from the rest, since nothing inside the area depends on it.
    #[serde(skip)]
    pub(crate) paper: Extent,
    /// The centered part of an upright sheet outside which there may be no ink.
    #[serde(skip)]
    pub(crate) printable: Extent,
    /// Where the templates draw.
    pub(crate) area: Extent,
    pub(crate) scale: Scale,
    poster: Option<Scale>,
    line: f64,
    fills: bool,
    high_contrast: bool,
    /// Whether a jump is drawn as a walk around, and not as an arc.
    walks: bool,
    pub(crate) cell: f64,
    pub(crate) counter: f64,
    pub(crate) log_box: LogBox,
}

impl Theme {
    pub(crate) fn new(options: &Options) -> Self {
        let (edition, printable) = (options.edition.spec(), SHARED_AREA);
        let Millimeters(cell) = options.cell.unwrap_or(edition.cell);
        let [width, height] = options.paper.sides();
        Self {
            paper: Extent { width, height },
            printable,
            area: inside_lines(printable),
            scale: edition.scale,
            poster: edition.poster,
            line: edition.line,
            fills: options.ink == Ink::Full,
            high_contrast: edition.high_contrast,
            walks: options.edition == Edition::Floor,
            cell,
            counter: cell * COUNTER_SHARE,
            log_box: edition.log_box,
        }
    }

    /// The same edition on a screen, which has no paper and takes no toner.
    pub(crate) fn for_projector(&self) -> Self {
        Self {
            paper: SCREEN,
            printable: SCREEN_AREA,
            area: inside_lines(SCREEN_AREA),
            scale: PROJECTED,
            poster: None,
            line: self.line + PROJECTED_LINE,
            fills: true,
            ..self.clone()
        }
    }
}

fn inside_lines(area: Extent) -> Extent {
    Extent { width: area.width - LINE_ROOM, height: area.height - LINE_ROOM }
}
