//! The host's answers to the investigation, counted on replayed routes.

use frogswap_rules::{MoveKind, Route, Search, Side, Size};
use serde_json::{Value, json};

use super::investigation::{PLAYED, PREDICTED, UNEQUAL};
use super::{CLASSIC, Kit};
use crate::Error;

pub(super) fn sheet(kit: &Kit<'_>) -> Result<Value, Error> {
    let route = |size| Search::new(size).route(Side::A);
    let lines = |sizes: &[Size]| -> Result<Vec<_>, Error> {
        sizes.iter().map(|size| Ok(line(*size, &route(*size)?))).collect()
    };
    let example = route(CLASSIC)?;
    let (slides, jumps) = (example.count(MoveKind::Slide), example.count(MoveKind::Jump));
    let [half, whole] = PREDICTED;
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
    let data = json!({
        "equal": ([lines(&PLAYED)?, lines(&PREDICTED)?].concat()),
        "unequal": lines(&UNEQUAL)?,
        "columns": kit.words.section("tally", &[]),
        "example": { "a": CLASSIC.of(Side::A), "b": CLASSIC.of(Side::B) },
    });
    Ok(kit.sheet("answers", &args, data))
}

fn line(size: Size, route: &Route) -> [String; 4] {
    let counts = [route.count(MoveKind::Slide), route.count(MoveKind::Jump), route.moves().len()];
    let [slides, jumps, moves] = counts.map(|count| count.to_string());
    [size.to_string(), slides, jumps, moves]
}
