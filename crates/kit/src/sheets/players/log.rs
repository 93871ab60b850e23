//! The log of one size.

use fluent_bundle::FluentValue;
use frogswap_rules::{Row, Size};
use serde::Serialize;

use crate::kit::Play;
use crate::sheets::common::{AsText, Cells, Contents, Context, Part, PartData, Text};

/// How many more lines than a route needs a log has, so that its length gives nothing away.
const LEAST_SPARE: usize = 2;
const MOST_SPARE: usize = 4;

/// The most copies of one log that a team gets.
const MOST_COPIES: usize = 3;

/// The cells that show how a row is written.
const EXAMPLE: &str = "A.B";

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Log {
    start: AsText<Row>,
    goal: Cells,
    example: Cells,
    /// The lines of each place.
    least_lines: usize,
    most_lines: usize,
}

/// In plain text, one part says how to keep the log of any size.
#[derive(Serialize)]
struct Dictation {
    /// What line 0 is, for each size.
    starts: Vec<String>,
}

/// A log for each size.
pub(crate) fn parts(context: &Context<'_>) -> Vec<Part> {
    if context.kit.play == Play::ByTouch {
        return vec![dictation(context)];
    }
    context.kit.sizes.iter().map(|size| part(context, *size)).collect()
}

fn part(context: &Context<'_>, size: Size) -> Part {
    let start = Row::start(size);
    let log = Log {
        start: AsText(start),
        goal: context.cells_in("alt-goal", Row::goal(size), &[]),
        example: context.cells_in("alt-written", EXAMPLE, &[]),
        least_lines: 1 + size.moves() + LEAST_SPARE,
        most_lines: 1 + size.moves() + MOST_SPARE,
    };
    context.part("log", &variables(context, size), log).about(size)
}

fn dictation(context: &Context<'_>) -> Part {
    let start = |size: &Size| context.words.with("log-alt", &variables(context, *size));
    let dictation = Dictation { starts: context.kit.sizes.iter().map(start).collect() };
    context.part("log", &variables(context, context.kit.smallest()), dictation)
}

/// The variables of the log's messages.
fn variables(context: &Context<'_>, size: Size) -> [(&'static str, FluentValue<'static>); 2] {
    [("frogs", context.frogs(size).into()), ("row", context.spoken(Row::start(size)).into())]
}

/// How many copies a team needs of a part that takes these `sheets` of `master`. It is one of all but a log,
/// of which it needs a place for each try.
pub(crate) fn copies(part: &Part, master: &Contents, sheets: &[usize]) -> usize {
    let Some(size) = part.data::<Log>().and(part.size) else { return 1 };
    let places: usize = sheets.iter().map(|at| master.sheets[*at].tries).sum();
    ((size.tries() / places as f64).ceil() as usize).min(MOST_COPIES)
}

impl PartData for Log {}

impl PartData for Dictation {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["how", "dot", "grids"]);
        self.starts.iter().for_each(|start| text.line(start));
    }
}
