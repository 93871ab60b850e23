//! The floor game's counters: one card for each player to hold, shared by all sizes.

use frogswap_rules::Side;
use serde::Serialize;

use super::{AsText, Content, Context, SheetData};

#[derive(Serialize)]
pub(super) struct Cards {
    cards: Vec<Card>,
}

#[derive(Clone, Serialize)]
struct Card {
    side: AsText<Side>,
    name: String,
    alt: String,
    /// What the player reads.
    you: String,
    way: String,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let cards = Side::BOTH.iter().flat_map(|side| {
        let args = [("side", side.to_string().into())];
        let card = Card {
            side: AsText(*side),
            name: context.words.with("card-name", &args),
            alt: context.words.with("alt-counter", &args),
            you: context.words.with("card-you", &args),
            way: context.words.get(match side {
                Side::A => "card-way-a",
                Side::B => "card-way-b",
            }),
        };
        vec![card; context.options.most(*side)]
    });
    context.sheet("cards", &[], Content::Cards(Cards { cards: cards.collect() }))
}
