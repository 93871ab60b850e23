//! The floor game's counters: one card for each player to hold, shared by all sizes.

use frogswap_rules::Side;
use serde::Serialize;

use crate::sheets::common::{AsText, Context, Part, PartData};

#[derive(Serialize)]
pub(crate) struct Cards {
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

pub(crate) fn part(context: &Context<'_>) -> Part {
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
        vec![card; context.kit.frogs(*side)]
    });
    context.part("cards", &[], Cards { cards: cards.collect() })
}

impl PartData for Cards {}
