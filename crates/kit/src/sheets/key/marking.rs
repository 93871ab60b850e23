//! The host's answers to the exit ticket, which come from the rules.

use frogswap_rules::{Cell, Forbidden, MoveKind, Row, Search, Side, Size};
use serde::Serialize;

use crate::options::size;
use crate::sheets::common::examples::{self, Question};
use crate::sheets::common::{Cells, Context, Part, PartData, Text};
use crate::sheets::players::ticket::{ASKED, PREDICTED, STUCK, messages};
use crate::words::{Messages, Words};
use crate::{Error, SheetKind};

/// The last two sizes that a lesson counts. The one to predict is two sizes further on.
const COUNTED: [Size; 2] = [size(2, 2), size(3, 3)];

#[derive(Serialize)]
pub(crate) struct Marking {
    ticket: Messages,
    asked: Vec<Question>,
    stuck: Cells,
    /// Why no frog of that row can move.
    reasons: String,
    predicts: bool,
    levels: [Level; 3],
}

/// How well a student has understood, by the points for the first three questions.
#[derive(Serialize)]
struct Level {
    name: String,
    points: String,
    /// What to ask such a student next.
    next: String,
}

impl Level {
    fn new(words: &Words, section: &str) -> Self {
        let [name, points, next] =
            ["name", "points", "next"].map(|id| words.get(&format!("{section}-{id}")));
        Self { name, points, next }
    }
}

pub(crate) fn part(context: &Context<'_>) -> Result<Part, Error> {
    let route = Search::new(PREDICTED).route(Side::A)?;
    let [before, last] = COUNTED.map(Size::moves);
    let args = [
        ("each", PREDICTED.of(Side::A).into()),
        ("jumps", route.count(MoveKind::Jump).into()),
        ("slides", route.count(MoveKind::Slide).into()),
        ("moves", route.moves().len().into()),
        ("step", (last - before).into()),
        ("linear", (last + 2 * (last - before)).into()),
    ];
    let answers = Marking {
        ticket: messages(context),
        asked: ASKED.map(|example| examples::question(context, example)).into(),
        stuck: context.cells(STUCK),
        reasons: reasons(context, STUCK.parse().expect("it is a row")),
        predicts: context.kit.has(SheetKind::Investigation),
        levels: ["secure", "nearing", "beginning"].map(|level| Level::new(&context.words, level)),
    };
    Ok(context.part("marking", &args, answers))
}

/// Which rule keeps which frogs from the empty cell.
fn reasons(context: &Context<'_>, row: Row) -> String {
    let rules = [(Forbidden::Backwards, "held-backwards"), (Forbidden::OverSeveral, "held-by-two")];
    context.words.join(rules.map(|(rule, id)| {
        let cells = (1..=row.size().cells()).filter_map(|number| Cell::new(number).ok());
        let held = cells.filter(|cell| row.play(*cell, row.gap()) == Err(rule));
        let held = Vec::from_iter(held.map(|cell| cell.to_string()));
        let args = [("count", held.len().into()), ("list", context.and_list(held)?.into())];
        Some(context.words.with(id, &args))
    }))
}

impl PartData for Marking {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["lead"]);
        text.step(1, "allowed", &[]);
        for Question { picture, allowed, answer } in &self.asked {
            text.line(&picture.cells.alt);
            text.line(&self.ticket[if *allowed { "yes" } else { "no" }]);
            text.line(answer);
        }
        text.paragraphs(&["allowed-point"]);
        text.step(2, "stuck", &[]);
        text.line(text.item(&text.words.get("text-pads"), &self.stuck.alt));
        text.line(&self.reasons);
        text.paragraphs(&["stuck-point"]);
        text.step(3, "tip", &["tip-point", "tip-none"]);
        if self.predicts {
            text.step(4, "count", &["count-answer"]);
        }
        text.topic("levels", &[]);
        for Level { name, points, next } in &self.levels {
            text.line(text.item(name, points));
            text.line(text.item(&text.message("next"), next));
        }
    }
}
