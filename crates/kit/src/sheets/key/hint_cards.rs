//! The host's hint cards for one size: one for each live row, and two for the start.

use frogswap_rules::{Search, Side, Size, Standing};
use serde::Serialize;

use super::routes;
use crate::Error;
use crate::sheets::common::{Cells, Context, Part, PartData, Text};

#[derive(Serialize)]
pub(crate) struct HintCards {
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

pub(crate) fn parts(context: &Context<'_>) -> Result<Vec<Part>, Error> {
    context.kit.sizes.iter().map(|size| part(context, *size)).collect()
}

fn part(context: &Context<'_>, size: Size) -> Result<Part, Error> {
    let search = Search::new(size);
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
    let cards = HintCards { cards: cards.collect() };
    Ok(context.part("hint-cards", &[("size", size.to_string().into())], cards).about(size))
}

impl PartData for HintCards {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["how"]);
        self.cards.iter().for_each(|card| text.entry(card.line, &card.row, &card.say));
    }
}
