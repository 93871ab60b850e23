//! The host's hint cards for one size: one for each move of each opening.

use frogswap_rules::{Search, Side, Size};
use serde_json::{Value, json};

use super::{Kit, routes};
use crate::Error;

pub(super) fn sheet(kit: &Kit<'_>, size: Size, search: &Search) -> Result<Value, Error> {
    let mut cards = Vec::new();
    for side in Side::BOTH {
        let route = search.route(side)?;
        for ((row, step), number) in route.rows().iter().zip(route.moves()).zip(1usize..) {
            let args = [
                ("size", size.to_string().into()),
                ("side", side.to_string().into()),
                ("number", number.into()),
            ];
            cards.push(json!({
                "label": kit.words.with("hint-label", &args),
                "row": row.to_string(),
                "from": step.from.number(),
                "to": step.to.number(),
                "say": routes::say(kit, *step),
            }));
        }
    }
    Ok(kit.sheet("hint-cards", &[("size", size.to_string().into())], json!({ "cards": cards })))
}
