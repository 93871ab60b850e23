//! What the host says at any row of one small size.

use frogswap_rules::{Search, Size, Standing};
use serde::Serialize;

use super::routes;
use crate::sheets::common::{Cells, Context, Part, PartData, Text};

/// The most rows that fit the page. A size with more gets none, since part of a list is no help.
const MOST_ROWS: usize = 72;

#[derive(Serialize)]
pub(crate) struct AnyRow {
    groups: Vec<Group>,
}

/// The rows that have the same empty cell.
#[derive(Serialize)]
struct Group {
    heading: String,
    entries: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    row: Cells,
    line: usize,
    say: String,
    live: bool,
}

pub(crate) fn part(context: &Context<'_>, size: Size, search: &Search) -> Option<Part> {
    let mut rows = Vec::from_iter(search.rows().take(MOST_ROWS + 1));
    if rows.len() > MOST_ROWS {
        return None;
    }
    let words = &context.words;
    rows.sort_by_cached_key(|(row, _)| (row.gap(), row.to_string()));

    let groups = rows.chunk_by(|(one, _), (other, _)| one.gap() == other.gap()).map(|group| {
        let entries = group.iter().map(|(row, found)| {
            let say = match found.standing {
                Standing::Live(step) => routes::say_as(context, "move-short", step),
                Standing::Solved => words.get("standing-solved"),
                Standing::Lost => words.get("standing-lost"),
                Standing::Blocked => words.get("standing-blocked"),
            };
            let args = [("line", found.line.into()), ("say", say.as_str().into())];
            let row = context.cells_in("alt-entry", row, &args);
            Entry { row, line: found.line, say, live: found.routes > 0 }
        });
        let heading = words.with("gap-heading", &[("cell", group[0].0.gap().number().into())]);
        Group { heading, entries: entries.collect() }
    });
    let any_row = AnyRow { groups: groups.collect() };
    Some(context.part("any-row", &[("size", size.to_string().into())], any_row).about(size))
}

impl PartData for AnyRow {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["how", "dead", "wrong"]);
        for Group { heading, entries } in &self.groups {
            text.heading(heading);
            entries.iter().for_each(|entry| text.line(&entry.row.alt));
        }
    }
}
