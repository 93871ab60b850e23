//! The exit ticket that each student fills in, and the host's answers, which come from the rules.

use frogswap_rules::{Cell, Forbidden, MoveKind, Row, Search, Side, Size};
use serde::Serialize;

use super::examples::{self, Example, Picture, Question};
use super::{Cells, Content, Context, SheetData, Text, size};
use crate::Error;
use crate::options::SheetKind;
use crate::words::Messages;

/// None of them is one of the projector's, which the class has voted on.
const ASKED: [Example; 3] = [(".AB", 3, 1), (".BB", 3, 1), (".A", 2, 1)];

/// A blocked row, other than that of the rules.
const STUCK: &str = "B.AAB";

/// The last two sizes that a lesson counts, and the one to predict from them, two sizes further on.
const COUNTED: [Size; 2] = [size(2, 2), size(3, 3)];
const PREDICTED: Size = size(5, 5);

#[derive(Serialize)]
pub(super) struct Ticket {
    asked: Vec<Picture>,
    stuck: Cells,
    /// Whether it asks for a count. Only the investigation prepares students for that.
    predicts: bool,
    slips: usize,
}

#[derive(Serialize)]
pub(super) struct TicketAnswers {
    ticket: Messages,
    asked: Vec<Question>,
    stuck: Cells,
    /// Why no frog of that row can move.
    reasons: String,
    predicts: bool,
    levels: [Messages; 3],
}

/// How many tickets a sheet holds.
pub(super) fn slips(context: &Context<'_>) -> usize {
    if context.theme.scale.side_by_side { 2 } else { 1 }
}

fn messages(context: &Context<'_>) -> Messages {
    context.words.section("ticket", &[("frogs", context.frogs(PREDICTED).into())])
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let ticket = Ticket {
        asked: ASKED.map(|example| examples::question(context, example).picture).into(),
        stuck: context.cells(STUCK),
        predicts: context.options.has(SheetKind::Investigation),
        slips: slips(context),
    };
    context.sheet_with("ticket", messages(context), Content::Ticket(ticket))
}

pub(super) fn answers(context: &Context<'_>) -> Result<SheetData, Error> {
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
    let answers = TicketAnswers {
        ticket: messages(context),
        asked: ASKED.map(|example| examples::question(context, example)).into(),
        stuck: context.cells(STUCK),
        reasons: reasons(context, STUCK.parse().expect("it is a row")),
        predicts: context.options.has(SheetKind::Investigation),
        levels: ["beginning", "nearing", "secure"].map(|level| context.words.section(level, &args)),
    };
    Ok(context.sheet("marking", &args, Content::TicketAnswers(answers)))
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

impl Ticket {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.step(1, "allowed", &[]);
        self.asked.iter().for_each(|picture| text.line(&picture.cells.alt));
        text.step(2, "stuck", &[]);
        text.line(text.item(&text.words.get("text-pads"), &self.stuck.alt));
        text.step(3, "tip", &[]);
        if self.predicts {
            text.step(4, "count", &[]);
        }
    }
}

impl TicketAnswers {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.step(1, "allowed", &[]);
        for Question { picture, allowed, answer } in &self.asked {
            text.line(&picture.cells.alt);
            text.line(&self.ticket[if *allowed { "yes" } else { "no" }]);
            text.line(answer);
        }
        text.step(2, "stuck", &[]);
        text.line(text.item(&text.words.get("text-pads"), &self.stuck.alt));
        text.line(&self.reasons);
        text.step(3, "tip", &["tip-answer"]);
        if self.predicts {
            text.step(4, "count", &["count-answer"]);
        }
        text.topic("levels", &["examples"]);
        for level in &self.levels {
            text.heading(&level["name"]);
            let said = ["stuck", "tip", "count"].into_iter().take(2 + usize::from(self.predicts));
            (2..)
                .zip(said)
                .for_each(|(number, name)| text.line(format!("{number}. {}", level[name])));
            text.paragraphs(&["next"]);
            text.line(&level["next"]);
        }
    }
}
