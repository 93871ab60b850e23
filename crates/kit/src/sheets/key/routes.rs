//! The host's routes for one size, one for each opening.

use frogswap_rules::{Move, MoveKind, Row, Search, Side, Size};
use serde::Serialize;

use crate::Error;
use crate::sheets::common::{Cells, Context, Part, PartData, Text};

#[derive(Serialize)]
pub(crate) struct Routes {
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

pub(crate) fn part(context: &Context<'_>, size: Size, search: &Search) -> Result<Part, Error> {
    let routes = [search.route(Side::A)?, search.route(Side::B)?];
    let openings = Side::BOTH.iter().zip(&routes).map(|(side, route)| {
        let says = route.moves().iter().map(|step| say(context, *step));
        let lines = route.rows().iter().zip(says.chain([context.words.get("standing-solved")]));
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
    Ok(context.part("routes", &args, routes).about(size))
}

/// A move as the host says it: the side, slide or jump, the source and the destination.
pub(crate) fn say(context: &Context<'_>, step: Move) -> String {
    let id = match step.kind {
        MoveKind::Slide => "move-slide",
        MoveKind::Jump => "move-jump",
    };
    say_as(context, id, step)
}

pub(crate) fn say_as(context: &Context<'_>, id: &str, step: Move) -> String {
    let args = [
        ("side", step.side.to_string().into()),
        ("from", step.from.number().into()),
        ("to", step.to.number().into()),
    ];
    context.words.with(id, &args)
}

impl PartData for Routes {
    fn write(&self, text: &mut Text<'_>) {
        text.line(text.words.join([self.count.clone(), text.message("verified")].map(Some)));
        text.paragraphs(&["how"]);
        for Opening { heading, lines } in &self.openings {
            text.heading(heading);
            lines.iter().enumerate().for_each(|(at, line)| text.entry(at, &line.row, &line.say));
        }
    }
}
