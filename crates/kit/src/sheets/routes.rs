//! The host's routes for one size, one for each opening.

use frogswap_rules::{Move, MoveKind, Row, Search, Side, Size};
use serde::Serialize;

use super::{Cells, Content, Context, SheetData, Text};
use crate::Error;

#[derive(Serialize)]
pub(super) struct Routes {
    openings: Vec<Opening>,
    /// A sentence on how many routes there are.
    count: String,
}

#[derive(Serialize)]
struct Opening {
    heading: String,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    row: Cells,
    say: String,
}

pub(super) fn sheet(
    context: &Context<'_>,
    size: Size,
    search: &Search,
) -> Result<SheetData, Error> {
    let routes = [search.route(Side::A)?, search.route(Side::B)?];
    let end = if context.options.is_text() { "text-solved" } else { "standing-solved" };
    let openings = Side::BOTH.iter().zip(&routes).map(|(side, route)| {
        let says = route.moves().iter().map(|step| say(context, *step));
        let lines = route.rows().iter().zip(says.chain([context.words.get(end)]));
        Opening {
            heading: context.words.with("opening-heading", &[("side", side.to_string().into())]),
            lines: lines.map(|(row, say)| Line { row: context.cells(row), say }).collect(),
        }
    });
    let all = search.find(Row::start(size)).map_or(0, |start| start.routes);
    let args = [
        ("size", size.to_string().into()),
        ("routes", all.into()),
        ("moves", routes[0].moves().len().into()),
    ];
    let shows_all = all == routes.len() as u64;
    let count = context.words.with(if shows_all { "count-two" } else { "count-more" }, &args);
    let routes = Routes { openings: openings.collect(), count };
    Ok(context.sheet("routes", &args, Content::Routes(routes)).about(size))
}

/// A move as the host says it: the side, slide or jump, the source and the destination.
pub(super) fn say(context: &Context<'_>, step: Move) -> String {
    let id = match step.kind {
        MoveKind::Slide => "move-slide",
        MoveKind::Jump => "move-jump",
    };
    say_as(context, id, step)
}

pub(super) fn say_as(context: &Context<'_>, id: &str, step: Move) -> String {
    let args = [
        ("side", step.side.to_string().into()),
        ("from", step.from.number().into()),
        ("to", step.to.number().into()),
    ];
    context.words.with(id, &args)
}

impl Routes {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.line(text.words.join([self.count.clone(), text.own("verified")].map(Some)));
        text.paragraphs(&["how"]);
        for Opening { heading, lines } in &self.openings {
            text.heading(heading);
            lines.iter().enumerate().for_each(|(at, line)| text.entry(at, &line.row, &line.say));
        }
    }
}
