//! The host's hint cards for one size: one for each live row, and two for the start.

use frogswap_rules::{Search, Side, Size, Standing};
use serde::Serialize;

use super::{Cells, Content, Context, SheetData, Text, routes};
use crate::Error;

#[derive(Serialize)]
pub(super) struct HintCards {
    cards: Vec<HintCard>,
}

#[derive(Serialize)]
struct HintCard {
    line: usize,
    label: String,
    row: Cells,
    from: usize,
    to: usize,
    say: String,
}

pub(super) fn sheet(
    context: &Context<'_>,
    size: Size,
    search: &Search,
) -> Result<SheetData, Error> {
    let live = search.rows().filter_map(|(row, found)| match found.standing {
        Standing::Live(step) => Some((found.line, row, step)),
        _ => None,
    });
    let [by_a, by_b] = [search.route(Side::A)?, search.route(Side::B)?];
    let mut live: Vec<_> = live.chain([(0, by_b.rows()[0], by_b.moves()[0])]).collect();
    // On each line, the card of A's opening comes first.
    live.sort_by_cached_key(|(line, row, _)| (*line, by_a.rows()[*line] != *row, row.to_string()));
    let cards = live.into_iter().map(|(line, row, step)| {
        let args = [("size", size.to_string().into()), ("line", line.into())];
        HintCard {
            line,
            label: context.words.with("hint-label", &args),
            row: context.cells(row),
            from: step.from.number(),
            to: step.to.number(),
            say: routes::say(context, step),
        }
    });
    let cards = Content::HintCards(HintCards { cards: cards.collect() });
    Ok(context.sheet("hint-cards", &[("size", size.to_string().into())], cards).about(size))
}

impl HintCards {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["how"]);
        self.cards.iter().for_each(|card| text.entry(card.line, &card.row, &card.say));
    }
}
