//! Reasons why an option would change nothing, for the table of options to name.

use super::{Format, Options};
use crate::{Edition, Problem, SheetKind};

pub(super) fn never(_: &Options) -> Option<Problem> {
    None
}

/// For an option that shapes only printed sheets.
pub(super) fn in_text(options: &Options) -> Option<Problem> {
    (options.format == Format::Txt).then(|| Problem::new("problem-text"))
}

/// For an option that shapes only the boards and counters. `choice` is how the message names it.
pub(super) fn without_boards(options: &Options, choice: &str) -> Option<Problem> {
    let id = match options.edition {
        Edition::Floor => Some("problem-floor"),
        _ => (!options.has(SheetKind::Boards)).then_some("problem-no-boards"),
    };
    in_text(options).or(id.map(|id| Problem::new(id).with("choice", choice)))
}
