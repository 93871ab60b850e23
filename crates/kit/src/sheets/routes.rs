//! The host's routes for one size, one for each opening.

use frogswap_rules::{Move, MoveKind, Row, Search, Side, Size};
use serde_json::{Value, json};

use super::Kit;
use crate::Error;

pub(super) fn sheet(kit: &Kit<'_>, size: Size, search: &Search) -> Result<Value, Error> {
    let routes = [search.route(Side::A)?, search.route(Side::B)?];
    let openings = Side::BOTH.iter().zip(&routes).map(|(side, route)| {
        let says = route.moves().iter().map(|step| say(kit, *step));
        let lines = route.rows().iter().zip(says.chain([kit.words.get("standing-solved")]));
        let lines = lines.map(|(row, say)| json!({ "row": row.to_string(), "say": say }));
        json!({
            "heading": kit.words.with("opening-heading", &[("side", side.to_string().into())]),
            "lines": lines.collect::<Vec<_>>(),
        })
    });
    let all = search.find(Row::start(size)).map_or(0, |start| start.routes);
    let args = [
        ("size", size.to_string().into()),
        ("routes", all.into()),
        ("moves", routes[0].moves().len().into()),
        ("slides", routes[0].count(MoveKind::Slide).into()),
        ("jumps", routes[0].count(MoveKind::Jump).into()),
    ];
    let shows_all = all == routes.len() as u64;
    let data = json!({
        "openings": openings.collect::<Vec<_>>(),
        "count": kit.words.with(if shows_all { "count-two" } else { "count-more" }, &args),
    });
    Ok(kit.sheet("routes", &args, data))
}

/// A move as the host says it: the side, slide or jump, the source and the destination.
pub(super) fn say(kit: &Kit<'_>, step: Move) -> String {
    let id = match step.kind {
        MoveKind::Slide => "move-slide",
        MoveKind::Jump => "move-jump",
    };
    say_as(kit, id, step)
}

pub(super) fn say_as(kit: &Kit<'_>, id: &str, step: Move) -> String {
    let args = [
        ("side", step.side.to_string().into()),
        ("from", step.from.number().into()),
        ("to", step.to.number().into()),
    ];
    kit.words.with(id, &args)
}
