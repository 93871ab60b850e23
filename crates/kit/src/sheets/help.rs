//! The first sheet of the key, which answers most tables: fouls, traps, the method and an index.

use frogswap_rules::{Route, Search, Side, Size, Standing, Trap};
use serde::Serialize;

use super::{CLASSIC, Cells, Content, Context, SheetData, Spelled, Text};
use crate::Error;
use crate::words::Messages;

#[derive(Serialize)]
pub(super) struct Help {
    traps: Vec<TrapExample>,
    sizes: Vec<Spelled<Size>>,
    /// For each size, the length of a route.
    moves: Vec<usize>,
    index: Index,
}

#[derive(Serialize)]
struct TrapExample {
    words: Messages,
    row: Cells,
    /// The first of the cells that make the trap, and how many they are.
    first: usize,
    length: usize,
}

/// Which sheet has what. Only layout knows sheet numbers, so it names places in the key's data.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Index {
    by_size: Vec<IndexLine>,
    others: Vec<IndexLine>,
}

#[derive(Serialize)]
struct IndexLine {
    label: String,
    sources: Vec<Option<usize>>,
}

/// `later` is the data of all other sheets of the key.
pub(super) fn sheet(context: &Context<'_>, later: &[SheetData]) -> Result<SheetData, Error> {
    let sizes = &context.options.sizes;
    // The method that the sheet states is replayed for both openings of every size of the kit.
    let moves = sizes.iter().map(|size| {
        Route::by_method(*size, Side::B)?;
        Ok(Route::by_method(*size, Side::A)?.moves().len())
    });
    let search = Search::new(CLASSIC);
    let help = Help {
        traps: Trap::ALL.iter().filter_map(|trap| example(context, &search, *trap)).collect(),
        sizes: sizes.iter().copied().map(Spelled).collect(),
        moves: moves.collect::<Result<_, Error>>()?,
        index: index(context, later),
    };
    Ok(context.sheet("help", &[("number", "#1".into())], Content::Help(help)))
}

fn index(context: &Context<'_>, later: &[SheetData]) -> Index {
    let places = || (1..).zip(later);
    let kinds = [
        ("routes", "index-routes"),
        ("any-row", "index-any-row"),
        ("hint-cards", "index-hint-cards"),
    ];
    let by_size = kinds.into_iter().map(|(template, id)| {
        let source =
            |size| places().find(|(_, data)| (data.template, data.size) == (template, Some(size)));
        let sources = context.options.sizes.iter().map(|size| Some(source(*size)?.0));
        IndexLine { label: context.words.get(id), sources: sources.collect() }
    });
    let others = places()
        .filter(|(_, data)| data.size.is_none())
        .map(|(place, data)| IndexLine { label: data.name.clone(), sources: vec![Some(place)] });
    Index {
        by_size: by_size.filter(|line| line.sources.iter().any(Option::is_some)).collect(),
        others: others.collect(),
    }
}

/// A row that holds only this trap, as far from the empty cell as can be.
fn example(context: &Context<'_>, search: &Search, trap: Trap) -> Option<TrapExample> {
    let trapped = search.rows().filter_map(|(row, found)| {
        let alone = Trap::ALL.iter().all(|other| *other == trap || other.find(row).is_none());
        let first = trap.find(row).filter(|_| alone)?.number();
        Some((row, first, found.standing == Standing::Lost))
    });
    let (row, first, _) = trapped.max_by_key(|(row, first, lost)| {
        (*lost, first.abs_diff(row.gap().number()), row.to_string())
    })?;
    let section = match trap {
        Trap::AabRightOfGap => "trap-right",
        Trap::AbbLeftOfGap => "trap-left",
        Trap::AbAroundGap => "trap-around",
    };
    Some(TrapExample {
        words: context.words.section(section, &[]),
        row: context.cells_in("alt-trap", row, &[]),
        first,
        length: trap.pattern().len(),
    })
}

impl Help {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["lead"]);
        text.step(1, "fair", &["check", "fouls", "slips"]);
        text.step(2, "traps", &["traps-how"]);
        for TrapExample { words, row, .. } in &self.traps {
            for line in [&words["heading"], &row.alt, &words["ask"]] {
                text.line(line);
            }
        }
        text.step(3, "method", &["jump", "slide", "unknown", "sure"]);
        text.step(4, "back", &["with-log", "without-log"]);
        text.topic("moves", &[]);
        for (size, moves) in self.sizes.iter().zip(&self.moves) {
            text.line(text.item(&size.to_string(), moves));
        }
    }
}
