//! The host's hint cards for one size: one for each move of each opening.

use frogswap_rules::{Row, Search, Side, Size};
use serde::Serialize;

use super::{Content, Context, SheetData, Spelled, routes};
use crate::Error;

#[derive(Serialize)]
pub(super) struct HintCards {
    cards: Vec<HintCard>,
}

#[derive(Serialize)]
struct HintCard {
    label: String,
    row: Spelled<Row>,
    from: usize,
    to: usize,
    say: String,
}

pub(super) fn sheet(
    context: &Context<'_>,
    size: Size,
    search: &Search,
) -> Result<SheetData, Error> {
    let mut cards = Vec::new();
    for side in Side::BOTH {
        let route = search.route(side)?;
        for ((row, step), number) in route.rows().iter().zip(route.moves()).zip(1usize..) {
            let args = [
                ("size", size.to_string().into()),
                ("side", side.to_string().into()),
                ("number", number.into()),
            ];
            cards.push(HintCard {
                label: context.words.with("hint-label", &args),
                row: Spelled(*row),
                from: step.from.number(),
                to: step.to.number(),
                say: routes::say(context, *step),
            });
        }
    }
    Ok(context.sheet(
        "hint-cards",
        &[("size", size.to_string().into())],
        Content::HintCards(HintCards { cards }),
    ))
}
