//! The players' rules.

use frogswap_rules::{Row, Side};
use serde::Serialize;

use super::{CLASSIC, Content, Context, SheetData, Spelled};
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

#[derive(Serialize)]
pub(super) struct Rules {
    title: SetTitle,
    start: Spelled<Row>,
    goal: Spelled<Row>,
    slides: [Picture; 2],
    jumps: [Picture; 2],
    forbidden: [Never; 4],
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
    cells: &'static str,
    from: usize,
    to: usize,
    alt: String,
}

#[derive(Serialize)]
struct Never {
    picture: Picture,
    caption: String,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let Context { options, words, .. } = context;
    let size = if options.sizes.contains(&CLASSIC) { CLASSIC } else { options.sizes[0] };
    let people = |size: &frogswap_rules::Size| size.of(Side::A) + size.of(Side::B);
    let picture = |alt: &str, (cells, from, to): Example| {
        let args = [("cells", cells.into()), ("side", cells[from - 1..from].into())];
        Picture { cells, from, to, alt: words.with(alt, &args) }
    };
    let forbidden = FORBIDDEN.map(|(id, example)| Never {
        picture: picture("alt-forbidden", example),
        caption: words.get(id),
    });
    let each_size = options.sizes.iter().map(|size| {
        words.with(
            "people-for-size",
            &[("people", people(size).into()), ("size", size.to_string().into())],
        )
    });
    let args = [
        ("cells", size.cells().into()),
        ("frogs", people(&size).into()),
        ("people", each_size.collect::<Vec<_>>().join(", ").into()),
    ];
    let title = context.title();
    let (families, overhang) = (fonts::families_for(&title), fonts::overhang(&title));
    let rules = Rules {
        title: SetTitle { words: title, families, overhang },
        start: Spelled(Row::start(size)),
        goal: Spelled(Row::goal(size)),
        slides: SLIDES.map(|example| picture("alt-slide", example)),
        jumps: JUMPS.map(|example| picture("alt-jump", example)),
        forbidden,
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
    }
}
