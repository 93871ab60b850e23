//! The moves that the rules picture, each played through the rules crate.

use frogswap_rules::{Cell, Forbidden, Row};
use serde::Serialize;

use super::{Cells, Context};

/// A few cells, and a move from one to another. Cells count from 1, and may lie off the fragment.
pub(crate) type Example = (&'static str, usize, usize);

/// For A, and then for B.
pub(crate) const SLIDES: [Example; 2] = [("A.", 1, 2), (".B", 2, 1)];
pub(crate) const JUMPS: [Example; 2] = [("AB.", 1, 3), (".AB", 3, 1)];

/// A short one and a long one in turn, as the sheet sets them.
pub(crate) const FORBIDDEN: [Example; 4] =
    [(".A", 2, 1), (".BB", 3, 1), ("A", 1, 2), ("ABB.", 1, 4)];

#[derive(Serialize)]
pub(crate) struct Picture {
    pub(crate) cells: Cells,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

/// A move that is allowed, and its cells before in words, and after.
#[derive(Serialize)]
pub(crate) struct Change {
    #[serde(flatten)]
    picture: Picture,
    pub(crate) before: String,
    pub(crate) after: Cells,
}

/// "Is this allowed?", with the answer that the rules give.
#[derive(Serialize)]
pub(crate) struct Question {
    pub(crate) picture: Picture,
    pub(crate) allowed: bool,
    pub(crate) answer: String,
}

/// Plays an example at the right end of a longer row, and returns its cells after the move.
pub(crate) fn play((cells, from, to): Example) -> Result<String, Forbidden> {
    let before = if cells.contains('.') { "BBA" } else { "B.A" };
    let row: Row = format!("{before}{cells}").parse().expect("an example ends a row");
    let after = row.play(Cell::new(from + before.len())?, Cell::new(to + before.len())?)?;
    Ok(after.to_string().split_off(before.len()))
}

/// The messages that state a rule, and that tell an example of breaking it.
pub(crate) fn never(rule: Forbidden) -> (&'static str, &'static str) {
    match rule {
        Forbidden::Backwards => ("never-backwards", "example-backwards"),
        Forbidden::OverOwnSide => ("never-same", "example-same"),
        Forbidden::OverSeveral => ("never-two", "example-two"),
        Forbidden::OffTheRow => ("never-off", "example-off"),
        Forbidden::NoCounter | Forbidden::Occupied => unreachable!("no example breaks this rule"),
    }
}

/// The picture of an example, which is read aloud as the message `alt`.
pub(crate) fn picture(context: &Context<'_>, alt: &str, (cells, from, to): Example) -> Picture {
    let args = [("side", cells[from - 1..from].into()), ("from", from.into()), ("to", to.into())];
    Picture { cells: context.cells_in(alt, cells, &args), from, to }
}

pub(crate) fn change(context: &Context<'_>, alt: &str, example: Example) -> Change {
    Change {
        picture: picture(context, alt, example),
        before: context.spoken(example.0),
        after: context.cells(play(example).expect("a test plays each example")),
    }
}

pub(crate) fn question(context: &Context<'_>, example: Example) -> Question {
    let broken = play(example).err();
    Question {
        picture: picture(context, "alt-asked", example),
        allowed: broken.is_none(),
        answer: context.words.get(broken.map_or("answer-allowed", |rule| never(rule).0)),
    }
}

#[test]
fn the_pictures_show_what_the_rules_allow_and_forbid() {
    use Forbidden::{Backwards, OffTheRow, OverOwnSide, OverSeveral};
    assert!(SLIDES.into_iter().chain(JUMPS).all(|example| play(example).is_ok()));
    let broken = FORBIDDEN.map(|example| play(example).unwrap_err());
    assert_eq!(broken, [Backwards, OverOwnSide, OffTheRow, OverSeveral]);
}
