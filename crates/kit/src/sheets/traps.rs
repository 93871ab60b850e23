//! The three traps, by which a host tells a lost row at any size.

use frogswap_rules::{Row, Search, Standing, Trap};
use serde_json::{Value, json};

use super::{CLASSIC, Kit};

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let search = Search::new(CLASSIC);
    let traps = Trap::ALL.map(|trap| {
        // A tilde stands for any number of counters, or none.
        let (section, shape) = match trap {
            Trap::AabRightOfGap => ("trap-right", format!(".~{}", trap.pattern())),
            Trap::AbbLeftOfGap => ("trap-left", format!("{}~.", trap.pattern())),
            Trap::AbAroundGap => ("trap-around", trap.pattern().to_owned()),
        };
        json!({
            "words": kit.words.section(section, &[]),
            "shape": shape,
            "shape-first": shape.find(trap.pattern()).map(|index| index + 1),
            "length": trap.pattern().len(),
            "example": example(&search, trap).map(|(row, first)| {
                json!({ "row": row.to_string(), "first": first })
            }),
        })
    });
    kit.sheet("traps", &[], json!({ "traps": traps }))
}

/// A row that holds only this trap, as far from the empty cell as can be, and the trap's first cell.
fn example(search: &Search, trap: Trap) -> Option<(Row, usize)> {
    let trapped = search.rows().filter_map(|(row, found)| {
        let alone = Trap::ALL.iter().all(|other| *other == trap || other.find(row).is_none());
        let first = trap.find(row).filter(|_| alone)?.number();
        Some((row, first, found.standing == Standing::Lost))
    });
    let best = trapped.max_by_key(|(row, first, lost)| {
        (*lost, first.abs_diff(row.gap().number()), row.to_string())
    });
    best.map(|(row, first, _)| (row, first))
}
