//! The host's answers to the challenges, which come from a search.

use frogswap_rules::{Route, Row, Search, Side, Size, Standing};
use serde::Serialize;

use crate::Error;
use crate::options::{CLASSIC, size};
use crate::sheets::common::{AsText, Cells, Context, Part, PartData, Text};
use crate::sheets::players::challenges::LONE;

/// The sizes whose movers are compared. The last is not the same backwards.
const COMPARED: [Size; 4] = [size(2, 2), CLASSIC, size(4, 4), size(2, 3)];

/// The size with one frog against many whose two openings are pictured.
const LONE_EXAMPLE: Size = LONE[3];

#[derive(Serialize)]
pub(crate) struct ChallengeAnswers {
    compared: Vec<Movers>,
    lone: Vec<(AsText<Size>, AsText<u64>)>,
    /// For each opening, the first row that is a smaller start with some frogs home.
    smaller: Vec<Smaller>,
}

/// A size, its number of routes, and who moves if A opens.
#[derive(Serialize)]
struct Movers(AsText<Size>, AsText<u64>, Cells);

#[derive(Serialize)]
struct Smaller {
    row: Cells,
    caption: String,
}

pub(crate) fn part(context: &Context<'_>) -> Result<Part, Error> {
    let search = Search::new(CLASSIC);
    let lines_of = |standing| {
        let rows = search.rows().filter(move |(_, found)| found.standing == standing);
        rows.map(|(_, found)| found.line)
    };
    let args = [
        ("size", CLASSIC.to_string().into()),
        ("rows", search.rows().count().into()),
        ("lost", lines_of(Standing::Lost).count().into()),
        ("blocked", lines_of(Standing::Blocked).count().into()),
        ("earliest", lines_of(Standing::Lost).min().unwrap_or_default().into()),
        ("unequal", COMPARED[COMPARED.len() - 1].to_string().into()),
    ];
    let movers = |size: Size| {
        let search = Search::new(size);
        let routes = routes_from(Row::start(size), &search);
        Ok(Movers(AsText(size), routes, runs(context, &search.route(Side::A)?)))
    };
    let smaller = Side::BOTH.map(|side| smaller(context, side));
    let answers = ChallengeAnswers {
        compared: COMPARED.into_iter().map(movers).collect::<Result<_, Error>>()?,
        lone: LONE
            .map(|size| (AsText(size), routes_from(Row::start(size), &Search::new(size))))
            .into(),
        smaller: smaller.into_iter().collect::<Result<_, _>>()?,
    };
    Ok(context.part("challenge-answers", &args, answers))
}

fn routes_from(row: Row, search: &Search) -> AsText<u64> {
    AsText(search.find(row).map_or(0, |found| found.routes))
}

/// Such as "A BB AA BB A", which is read aloud as "1 A, 2 B, 2 A, 2 B, 1 A".
fn runs(context: &Context<'_>, route: &Route) -> Cells {
    let runs = || route.moves().chunk_by(|one, next| one.side == next.side);
    Cells {
        marks: Vec::from_iter(runs().map(|run| run[0].side.to_string().repeat(run.len())))
            .join(" "),
        alt: context.words.list(runs().map(|run| format!("{} {}", run.len(), run[0].side))),
    }
}

fn smaller(context: &Context<'_>, first: Side) -> Result<Smaller, Error> {
    let search = Search::new(LONE_EXAMPLE);
    let route = search.route(first)?;
    let is_like_a_start = |row: &Row| row.to_string().trim_start_matches('B').starts_with("A.");
    let later = route.rows().iter().enumerate().skip(1).find(|(_, row)| is_like_a_start(row));
    let (line, row) = later.expect("a lone frog's route passes through a smaller start");
    let left = row.size().cells() - row.gap().number();
    let args = [
        ("size", LONE_EXAMPLE.to_string().into()),
        ("side", first.to_string().into()),
        ("moves", line.into()),
        ("smaller", size(1, left).to_string().into()),
        ("routes", routes_from(*row, &search).0.into()),
    ];
    Ok(Smaller { row: context.cells(row), caption: context.words.with("lone-smaller", &args) })
}

impl PartData for ChallengeAnswers {
    fn write(&self, text: &mut Text<'_>) {
        let counted = |text: &Text<'_>, size, routes| {
            [text.item(&text.message("size"), size), text.item(&text.message("count"), routes)]
                .map(Some)
        };
        text.step(1, "stuck", &["stuck-why", "stuck-early"]);
        text.step(2, "method", &["method-how", "method-why"]);
        text.step(3, "routes", &["routes-count"]);
        for Movers(size, routes, runs) in &self.compared {
            let runs = Some(text.item(&text.message("runs"), &runs.alt));
            text.line(text.words.join(counted(text, size, routes).into_iter().chain([runs])));
        }
        text.step(4, "proof", &["proof-choice", "proof-jump", "proof-slides"]);
        text.step(5, "pattern", &["pattern-what", "pattern-ends", "pattern-why"]);
        text.step(6, "lone", &[]);
        for (size, routes) in &self.lone {
            text.line(text.words.join(counted(text, size, routes)));
        }
        text.paragraphs(&["lone-why"]);
        for Smaller { row, caption } in &self.smaller {
            text.line(caption);
            text.line(text.item(&text.words.get("text-row"), &row.alt));
        }
    }
}
