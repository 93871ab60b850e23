//! The log of one size.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use crate::sheets::common::{AsText, Cells, Context, Part, PartData, Text};

/// How many more lines than a route needs a log has, so that its length gives nothing away.
const LEAST_SPARE: usize = 2;
const MOST_SPARE: usize = 4;

/// How many tries a team needs, by the most moves of a route: the medians of a simulated team that
/// prefers jumps and remembers its dead ends, for 2+2, 3+3 and 4+4. The last stands for longer routes too.
const TRIES: [(usize, usize); 3] = [(8, 2), (15, 5), (usize::MAX, 15)];

/// How many sheets the copies of one log may take, unless two copies take more.
const MOST_COPIED_SHEETS: usize = 8;

/// The cells that show how a row is written.
const EXAMPLE: &str = "A.B";

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Log {
    start: AsText<Row>,
    example: Cells,
    /// The lines of each place.
    least_lines: usize,
    most_lines: usize,
}

/// A log for each size.
pub(crate) fn parts(context: &Context<'_>) -> Vec<Part> {
    context.kit.sizes.iter().map(|size| part(context, *size)).collect()
}

fn part(context: &Context<'_>, size: Size) -> Part {
    let start = Row::start(size);
    let log = Log {
        start: AsText(start),
        example: context.cells_in("alt-written", EXAMPLE, &[]),
        least_lines: 1 + size.moves() + LEAST_SPARE,
        most_lines: 1 + size.moves() + MOST_SPARE,
    };
    let args = [("frogs", context.frogs(size).into()), ("row", context.spoken(start).into())];
    context.part("log", &args, log).about(size)
}

/// How many copies a team needs of a log that has so many places on so many sheets.
pub(crate) fn copies(size: Size, places: usize, sheets: usize) -> usize {
    let tries =
        TRIES.iter().find(|(moves, _)| size.moves() <= *moves).map_or(0, |(_, tries)| *tries);
    tries.div_ceil(places).min((MOST_COPIED_SHEETS / sheets).max(2))
}

impl PartData for Log {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["alt", "how", "dot", "grids"]);
    }
}
