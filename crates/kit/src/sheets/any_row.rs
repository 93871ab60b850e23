//! What the host says at any row of one small size.

use frogswap_rules::{Search, Side, Size, Standing};
use serde_json::{Value, json};

use super::{Kit, routes};

/// The most counters a side for which the page is printed.
const MOST_SIDE: usize = 4;

/// The most rows that fit the page. A size with more lists only its live rows.
const MOST_ROWS: usize = 72;

pub(super) fn sheet(kit: &Kit<'_>, size: Size, search: &Search) -> Option<Value> {
    if Side::BOTH.iter().any(|side| size.of(*side) > MOST_SIDE) {
        return None;
    }
    let words = &kit.words;
    let lists_all = search.rows().count() <= MOST_ROWS;
    let mut rows: Vec<_> =
        search.rows().filter(|(_, found)| lists_all || found.routes > 0).collect();
    rows.sort_by_cached_key(|(row, _)| (row.gap(), row.to_string()));

    let groups = rows.chunk_by(|(one, _), (other, _)| one.gap() == other.gap()).map(|group| {
        let entries = group.iter().map(|(row, found)| {
            let say = match found.standing {
                Standing::Live(step) => routes::say_as(kit, "move-short", step),
                Standing::Solved => words.get("standing-solved"),
                Standing::Lost => words.get("standing-lost"),
                Standing::Blocked => words.get("standing-blocked"),
            };
            json!({ "row": row.to_string(), "line": found.line, "say": say, "live": found.routes > 0 })
        });
        json!({
            "heading": words.with("gap-heading", &[("cell", group[0].0.gap().number().into())]),
            "entries": entries.collect::<Vec<_>>(),
        })
    });
    let cases = if lists_all {
        ["case-move", "case-dead", "case-broken-or-missing"]
    } else {
        ["case-move", "case-missing", "case-broken"]
    };
    let data =
        json!({ "groups": groups.collect::<Vec<_>>(), "cases": cases.map(|id| words.get(id)) });
    Some(kit.sheet("any-row", &[("size", size.to_string().into())], data))
}
