//! The players' rules.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use super::{CLASSIC, Cells, Content, Context, SheetData};
use crate::typeset::fonts;

/// A few cells, and a move from one to another. Cells count from 1, and may lie off the fragment.
type Example = (&'static str, usize, usize);

const SLIDES: [Example; 2] = [("A.", 1, 2), (".B", 2, 1)];
const JUMPS: [Example; 2] = [("AB.", 1, 3), (".AB", 3, 1)];
const FORBIDDEN: [(&str, Example); 4] = [
    ("never-backwards", (".A", 2, 1)),
    ("never-same", (".BB", 3, 1)),
    ("never-two", ("ABB.", 1, 4)),
    ("never-off", ("BA", 2, 3)),
];
const ROUTINE: [(&str, Example); 4] = [
    ("alt-say", JUMPS[0]),
    ("alt-check", JUMPS[0]),
    ("alt-move", (JUMPED, 1, 3)),
    ("alt-write", (JUMPED, 1, 3)),
];
const JUMPED: &str = ".BA";

/// The left ends of some rows that lead to one in which no frog can move, and the middle of a start.
const EARLIER: [&str; 3] = ["AA.B", "A.AB", STUCK];
const STUCK: &str = ".AAB";
const AGAIN: &str = "AA.BB";

#[derive(Serialize)]
pub(super) struct Rules {
    title: SetTitle,
    aim: String,
    time: String,
    start: Cells,
    goal: Cells,
    slides: [Picture; 2],
    jumps: [Picture; 2],
    forbidden: [Never; 4],
    /// One jump in four pictures: it is said, checked, made and written.
    routine: [Picture; 4],
    stuck: Cells,
    again: Cells,
    /// A few lines of a log, the last of which is blocked.
    earlier: [&'static str; 3],
    practice: String,
}

/// The title, and what its fonts say about setting it.
#[derive(Serialize)]
struct SetTitle {
    words: String,
    families: [&'static str; 2],
    overhang: f64,
}

#[derive(Serialize)]
struct Picture {
    cells: Cells,
    from: usize,
    to: usize,
}

#[derive(Serialize)]
struct Never {
    picture: Picture,
    caption: String,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let Context { options, words, .. } = context;
    let (size, largest) = (options.sizes[0], options.sizes[options.sizes.len() - 1]);
    let picture = |alt: &str, (cells, from, to): Example| {
        let args = [("side", cells[from - 1..from].into())];
        Picture { cells: context.cells_in(alt, cells, &args), from, to }
    };
    let forbidden = FORBIDDEN.map(|(id, example)| Never {
        picture: picture("alt-forbidden", example),
        caption: words.get(id),
    });
    let frogs = |size: Size| size.cells() - 1;
    let people = match [size, largest].map(frogs) {
        [least, most] if least == most => least.to_string(),
        [least, most] => {
            words.with("list-range", &[("first", least.into()), ("last", most.into())])
        }
    };
    let args =
        [("cells", size.cells().into()), ("count", frogs(size).into()), ("people", people.into())];
    let aim = if size == largest { "aim-one-size" } else { "aim-smallest-first" };
    let title = context.title();
    let (families, overhang) = (fonts::families_for(&title), fonts::overhang(&title));
    let rules = Rules {
        title: SetTitle { words: title, families, overhang },
        aim: words.with(aim, &[("frogs", context.frogs(size).into())]),
        // The usual time is that of the classic puzzle.
        time: words.get(if size.moves() <= CLASSIC.moves() { "time-usual" } else { "time-longer" }),
        start: context.cells(Row::start(size)),
        goal: context.cells(Row::goal(size)),
        slides: SLIDES.map(|example| picture("alt-slide", example)),
        jumps: JUMPS.map(|example| picture("alt-jump", example)),
        forbidden,
        routine: ROUTINE.map(|(alt, example)| picture(alt, example)),
        stuck: context.cells_in("alt-stuck", STUCK, &[]),
        again: context.cells_in("alt-again", AGAIN, &[]),
        earlier: EARLIER,
        practice: words.get("alt-practice"),
    };
    context.sheet("rules", &args, Content::Rules(rules.into()))
}

#[cfg(test)]
mod tests {
    use frogswap_rules::{Cell, Forbidden};

    use super::*;

    /// Plays an example at the right end of a longer row.
    fn play((cells, from, to): Example) -> Result<Row, Forbidden> {
        let before = if cells.contains('.') { "BBA" } else { "B.A" };
        let row: Row = format!("{before}{cells}").parse().unwrap();
        row.play(Cell::new(from + before.len())?, Cell::new(to + before.len())?)
    }

    #[test]
    fn the_pictures_show_what_the_rules_allow_and_forbid() {
        assert!(SLIDES.into_iter().chain(JUMPS).all(|example| play(example).is_ok()));
        let broken = FORBIDDEN.map(|(_, example)| play(example).unwrap_err());
        use Forbidden::{Backwards, OffTheRow, OverOwnSide, OverSeveral};
        assert_eq!(broken, [Backwards, OverOwnSide, OverSeveral, OffTheRow]);
        assert!(play(JUMPS[0]).unwrap().to_string().ends_with(JUMPED));
        assert_eq!(STUCK.parse::<Row>().unwrap().legal_moves().count(), 0);
    }
}
