//! The floor game's counters: one card for each player to hold, shared by all sizes.

use frogswap_rules::Side;
use serde_json::{Value, json};

use super::Kit;

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let cards = Side::BOTH.iter().flat_map(|side| {
        let args = [("side", side.to_string().into())];
        let card = json!({
            "side": side.to_string(),
            "name": kit.words.with("card-name", &args),
            "alt": kit.words.with("alt-counter", &args),
        });
        vec![card; kit.options.most(*side)]
    });
    kit.sheet("cards", &[], json!({ "cards": cards.collect::<Vec<_>>() }))
}
