//! Reasons why an option would change nothing, for the table of options to name.

use super::{Format, Options};
use crate::kit::is_drop_in;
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

/// For an option of the class set, which is always a PDF.
pub(super) fn without_pdf(options: &Options) -> Option<Problem> {
    (options.format != Format::Pdf).then(|| Problem::new("problem-class-format"))
}

/// For an option that shapes the teams of the class set.
pub(super) fn without_teams(options: &Options) -> Option<Problem> {
    let id = match options.players {
        _ if is_drop_in(options) => Some("problem-no-teams"),
        None => Some("problem-no-players"),
        Some(_) => None,
    };
    without_pdf(options).or(id.map(Problem::new))
}
