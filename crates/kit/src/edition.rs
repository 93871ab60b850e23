//! The editions, each as one record. Lengths are in millimeters, type and lines in points.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use crate::measures::Millimeters;

/// A value of `--edition`. Its name is also the condition under which its wordings of a message apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Edition {
    /// For players at a table.
    Table,
    /// The same in type of 18 pt or more.
    LargePrint,
    /// People are the frogs. Mats and cards stand in for boards and counters, and a jump is a walk around.
    Floor,
}

impl Edition {
    pub(crate) fn spec(self) -> &'static EditionSpec {
        match self {
            Self::Table => &TABLE,
            Self::LargePrint => &LARGE_PRINT,
            Self::Floor => &FLOOR,
        }
    }
}

/// The measures that set one edition apart from the others.
#[derive(Debug, PartialEq)]
pub(crate) struct EditionSpec {
    pub(crate) scale: Scale,
    /// The scale of what is read from across a room, if anything is.
    pub(crate) poster: Option<Scale>,
    /// The weight of a thin line.
    pub(crate) line: f64,
    /// Whether labels are as dark as running text.
    pub(crate) high_contrast: bool,
    /// The side of a cell, unless the host chooses one.
    pub(crate) cell: Millimeters,
    /// Whether the host may choose only a larger cell.
    pub(crate) cell_is_least: bool,
    /// The most counters a side, if a longer row would not fit a line.
    pub(crate) most_side: Option<usize>,
    pub(crate) log_box: LogBox,
    pub(crate) team: Team,
    /// The take-home sheet, if the edition has one.
    pub(crate) take_home: Option<TakeHome>,
}

pub(crate) const TABLE: EditionSpec = EditionSpec {
    scale: USUAL,
    poster: None,
    line: 0.75,
    high_contrast: false,
    cell: Millimeters(37.0),
    cell_is_least: false,
    most_side: None,
    log_box: LogBox { least: 7.5, good: 9.0, most: 15.0 },
    team: Team { usual: 3, most: 6 },
    take_home: Some(TakeHome { cell: 31.0, most_cells: 8 }),
};

const LARGE_PRINT: EditionSpec = EditionSpec {
    scale: LARGE,
    line: 1.5,
    high_contrast: true,
    cell: Millimeters(50.0),
    cell_is_least: true,
    most_side: Some(6),
    log_box: LogBox { least: 11.0, good: 12.0, most: 19.0 },
    take_home: Some(TakeHome { cell: 50.0, most_cells: 5 }),
    ..TABLE
};

const FLOOR: EditionSpec = EditionSpec {
    poster: Some(POSTER),
    team: Team { usual: 15, most: 40 },
    take_home: None,
    ..TABLE
};

/// How many players share a pond. On the floor they are the frogs and the watchers of one row of mats.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Team {
    pub(crate) usual: usize,
    pub(crate) most: usize,
}

/// The sides of a box in the log.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct LogBox {
    pub(crate) least: f64,
    /// What a child writes in with ease.
    pub(crate) good: f64,
    pub(crate) most: f64,
}

/// The pond of the take-home sheet: the side of a cell, and how many of them fit across the sheet.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TakeHome {
    pub(crate) cell: f64,
    pub(crate) most_cells: usize,
}

/// A scale of type, and of what grows with it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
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
    /// Whether running text is small enough to stand beside other text or a picture.
    pub(crate) side_by_side: bool,
    /// The height of the place for the rules' title.
    title_height: f64,
    /// Before the zoom: the widest cell of the start and goal, and of a pictured move.
    row_cell: f64,
    example_cell: f64,
    /// Before the zoom: the height of a line to write a sentence on.
    writing_line: f64,
}

const USUAL: Scale = Scale {
    small: 12.0,
    body: 14.0,
    heading: 16.0,
    title: 22.0,
    display: 38.0,
    zoom: 1.0,
    side_by_side: true,
    title_height: 14.0,
    row_cell: 19.0,
    example_cell: 17.0,
    writing_line: 9.0,
};

const LARGE: Scale = Scale {
    small: 18.0,
    body: 20.0,
    heading: 23.0,
    title: 27.0,
    display: 54.0,
    zoom: 1.5,
    side_by_side: false,
    title_height: 21.0,
    row_cell: 19.0,
    example_cell: 17.0,
    writing_line: 10.5,
};

const POSTER: Scale = Scale {
    small: 20.0,
    body: 22.0,
    heading: 24.0,
    display: 52.0,
    zoom: 1.25,
    title_height: 18.0,
    ..USUAL
};

/// The projector's pages, in every edition.
pub(crate) const PROJECTED: Scale = Scale {
    small: 24.0,
    body: 28.0,
    heading: 30.0,
    title: 34.0,
    display: 56.0,
    zoom: 1.6,
    title_height: 19.0,
    row_cell: 24.0,
    example_cell: 22.0,
    ..USUAL
};
