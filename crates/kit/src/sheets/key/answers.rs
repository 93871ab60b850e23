//! The host's answers to the investigation, counted on replayed routes.

use frogswap_rules::{MoveKind, Route, Search, Side, Size};
use serde::Serialize;

use crate::Error;
use crate::options::CLASSIC;
use crate::sheets::common::{AsText, Context, Part, PartData, Text};
use crate::sheets::players::investigation::{EQUAL, UNEQUAL};
use crate::words::Messages;

#[derive(Serialize)]
pub(crate) struct Answers {
    equal: Vec<Counts>,
    unequal: Vec<Counts>,
    columns: Messages,
    /// The size whose pairs of frogs are pictured.
    example: Sides,
}

/// A size, and the slides, jumps and moves of its routes.
#[derive(Serialize)]
struct Counts(AsText<Size>, AsText<usize>, AsText<usize>, AsText<usize>);

#[derive(Serialize)]
struct Sides {
    a: usize,
    b: usize,
}

pub(crate) fn part(context: &Context<'_>) -> Result<Part, Error> {
    let route = |size| Search::new(size).route(Side::A);
    let lines = |sizes: &[Size]| -> Result<Vec<_>, Error> {
        sizes.iter().map(|size| Ok(counts(*size, &route(*size)?))).collect()
    };
    let example = route(CLASSIC)?;
    let (slides, jumps) = (example.count(MoveKind::Slide), example.count(MoveKind::Jump));
    let [.., half, whole] = EQUAL;
    let args = [
        ("size", CLASSIC.to_string().into()),
        ("each", CLASSIC.of(Side::A).into()),
        ("slides", slides.into()),
        ("jumps", jumps.into()),
        ("moves", example.moves().len().into()),
        ("jumped", (2 * jumps).into()),
        ("travel", (2 * jumps + slides).into()),
        ("trip", (CLASSIC.of(Side::B) + 1).into()),
        ("half", half.to_string().into()),
        ("whole", whole.to_string().into()),
        ("doubled", (2 * route(half)?.moves().len()).into()),
    ];
    let answers = Answers {
        equal: lines(&EQUAL)?,
        unequal: lines(&UNEQUAL)?,
        columns: context.words.section("tally", &[]),
        example: Sides { a: CLASSIC.of(Side::A), b: CLASSIC.of(Side::B) },
    };
    Ok(context.part("answers", &args, answers))
}

fn counts(size: Size, route: &Route) -> Counts {
    let [slides, jumps] = [MoveKind::Slide, MoveKind::Jump].map(|kind| AsText(route.count(kind)));
    Counts(AsText(size), slides, jumps, AsText(route.moves().len()))
}

impl PartData for Answers {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["lead"]);
        for Counts(size, slides, jumps, moves) in self.equal.iter().chain(&self.unequal) {
            let counts = [("slides", slides), ("jumps", jumps), ("moves", moves)];
            let counts = counts.map(|(name, count)| Some(text.item(&self.columns[name], count)));
            let size = Some(text.item(&self.columns["size"], size));
            text.line(text.words.join([size].into_iter().chain(counts)));
        }
        text.paragraphs(&["graph"]);
        text.topic("why", &["why-jumps", "why-travel", "why-slides", "why-any"]);
        text.topic("wrong", &["wrong-double", "wrong-count", "wrong-blocked", "wrong-equal"]);
    }
}
