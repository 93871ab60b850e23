//! The host's answers to the challenges, which come from a search.

use std::mem;

use frogswap_rules::{Cell, Route, Row, Search, Side, Size, Standing, Trap};
use serde::Serialize;

use crate::options::{CLASSIC, size};
use crate::sheets::common::games::games;
use crate::sheets::common::{AsText, Cells, Context, Part, PartData, Text};
use crate::sheets::players::challenges::LONE;
use crate::{Error, SheetKind};

/// The sizes whose movers are compared. The last is not the same backwards.
const COMPARED: [Size; 4] = [size(2, 2), CLASSIC, size(4, 4), size(2, 3)];

/// The cases of the proof, each as a row and the cell of the frog whose slide makes a trap. In the first an
/// A could jump instead, and in the second an A could slide.
const BAD_SLIDES: [(&str, usize); 2] = [("AAB.B", 5), ("A.BAB", 3)];

/// The minutes of a math circle's first games, of each of its three stretches of work, and of its end.
const CIRCLE: [usize; 5] = [20, 20, 20, 20, 10];

/// The size with one frog against many whose two openings are pictured.
const LONE_EXAMPLE: Size = LONE[3];

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct ChallengeAnswers {
    /// An order for a math circle, unless the kit has a lesson plan.
    order: Vec<String>,
    bad_slides: Vec<BadSlide>,
    compared: Vec<Movers>,
    lone: Vec<(AsText<Size>, AsText<u64>)>,
    /// For each opening, the first row that is a smaller start with some frogs home.
    smaller: Vec<Smaller>,
}

/// A size, its number of routes, and who moves if A opens.
#[derive(Serialize)]
struct Movers(AsText<Size>, AsText<u64>, Cells);

/// A row, and what a slide makes of it.
#[derive(Serialize)]
struct BadSlide {
    before: Cells,
    from: usize,
    to: usize,
    after: Cells,
    /// The first of the cells that make the trap, and how many they are.
    first: usize,
    length: usize,
}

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
        ("most", Size::MOST.into()),
        ("unequal", COMPARED[COMPARED.len() - 1].to_string().into()),
    ];
    let movers = |size: Size| {
        let search = Search::new(size);
        let routes = routes_from(Row::start(size), &search);
        Ok(Movers(AsText(size), routes, runs(context, &search.route(Side::A)?)))
    };
    let smaller = Side::BOTH.map(|side| smaller(context, side));
    let answers = ChallengeAnswers {
        order: order(context),
        bad_slides: BAD_SLIDES.map(|(row, from)| bad_slide(context, row, from)).into(),
        compared: COMPARED.into_iter().map(movers).collect::<Result<_, Error>>()?,
        lone: LONE
            .map(|size| (AsText(size), routes_from(Row::start(size), &Search::new(size))))
            .into(),
        smaller: smaller.into_iter().collect::<Result<_, _>>()?,
    };
    Ok(context.part("challenge-answers", &args, answers))
}

/// Each stretch of 90 minutes, as a line that begins with its minutes.
fn order(context: &Context<'_>) -> Vec<String> {
    let Context { kit, words, .. } = context;
    let work = match kit.has(SheetKind::Investigation) {
        _ if kit.has(SheetKind::Lesson) => return Vec::new(),
        true => ["circle-investigation", "circle-method", "circle-proof"],
        false => ["circle-method", "circle-proof", "circle-patterns"],
    };
    let sizes = context.and_list(games(kit).iter().map(Size::to_string).collect());
    let args = [("list", sizes.into())];
    let ids = ["circle-play"].into_iter().chain(work).chain(["circle-share"]);
    let lines = ids.zip(CIRCLE).scan(0, |now, (id, minutes)| {
        let (from, what) = (mem::replace(now, *now + minutes), words.with(id, &args));
        Some(words.with(
            "circle-minutes",
            &[("first", from.into()), ("last", (*now).into()), ("what", what.into())],
        ))
    });
    lines.collect()
}

fn bad_slide(context: &Context<'_>, row: &str, from: usize) -> BadSlide {
    let before: Row = row.parse().expect("it is a row");
    let after = Cell::new(from).and_then(|from| before.play(from, before.gap()));
    let after = after.expect("the slide is legal");
    let trap =
        Trap::ALL.into_iter().find_map(|trap| Some((trap.find(after)?, trap.pattern().len())));
    let (first, length) = trap.expect("the slide makes a trap");
    let (to, first) = (before.gap().number(), first.number());
    BadSlide { before: context.cells(before), from, to, after: context.cells(after), first, length }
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
        if !self.order.is_empty() {
            text.topic("order", &[]);
            self.order.iter().for_each(|line| text.line(line));
        }
        text.step(1, "stuck", &["stuck-nudge", "stuck-why", "stuck-early"]);
        text.step(2, "method", &["method-nudge", "method-how", "method-why"]);
        text.step(3, "routes", &["routes-nudge", "routes-count"]);
        for Movers(size, routes, runs) in &self.compared {
            let runs = Some(text.item(&text.message("runs"), &runs.alt));
            text.line(text.words.join(counted(text, size, routes).into_iter().chain([runs])));
        }
        text.step(
            4,
            "proof",
            &["proof-nudge", "proof-choice", "proof-jump", "proof-slides", "proof-checked"],
        );
        text.step(5, "pattern", &["pattern-nudge", "pattern-what", "pattern-ends", "pattern-why"]);
        text.step(6, "lone", &["lone-nudge"]);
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
