//! The three traps, by which a host tells a lost row at any size.

use frogswap_rules::{Row, Search, Standing, Trap};
use serde::Serialize;

use super::{CLASSIC, Content, Context, SheetData, Spelled};
use crate::words::Messages;

#[derive(Serialize)]
pub(super) struct Traps {
    traps: [TrapData; 3],
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct TrapData {
    words: Messages,
    shape: String,
    /// The first of the cells that make the trap, and how many they are.
    shape_first: Option<usize>,
    length: usize,
    example: Option<Example>,
}

#[derive(Serialize)]
struct Example {
    row: Spelled<Row>,
    first: usize,
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let search = Search::new(CLASSIC);
    let traps = Trap::ALL.map(|trap| {
        // A tilde stands for any number of counters, or none.
        let (section, shape) = match trap {
            Trap::AabRightOfGap => ("trap-right", format!(".~{}", trap.pattern())),
            Trap::AbbLeftOfGap => ("trap-left", format!("{}~.", trap.pattern())),
            Trap::AbAroundGap => ("trap-around", trap.pattern().to_owned()),
        };
        TrapData {
            words: context.words.section(section, &[]),
            shape_first: shape.find(trap.pattern()).map(|index| index + 1),
            shape,
            length: trap.pattern().len(),
            example: example(&search, trap),
        }
    });
    context.sheet("traps", &[], Content::Traps(Traps { traps }))
}

/// A row that holds only this trap, as far from the empty cell as can be, and the trap's first cell.
fn example(search: &Search, trap: Trap) -> Option<Example> {
    let trapped = search.rows().filter_map(|(row, found)| {
        let alone = Trap::ALL.iter().all(|other| *other == trap || other.find(row).is_none());
        let first = trap.find(row).filter(|_| alone)?.number();
        Some((row, first, found.standing == Standing::Lost))
    });
    let best = trapped.max_by_key(|(row, first, lost)| {
        (*lost, first.abs_diff(row.gap().number()), row.to_string())
    });
    best.map(|(row, first, _)| Example { row: Spelled(row), first })
}
