//! Lengths as people type them.

use std::fmt;

use super::typed;
use crate::Problem;

/// A length on paper.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Millimeters(pub(crate) f64);

impl fmt::Display for Millimeters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

const LEAST_CELL: Millimeters = Millimeters(25.0);
const MOST_CELL: Millimeters = Millimeters(90.0);

/// Reads the side of a cell: `40`, `40mm`, `4cm`, `4,5 cm` or `1.5in`.
pub(super) fn parse_cell(text: &str) -> Result<Millimeters, Problem> {
    let problem =
        |id| Problem::new(id).quoting(text).with("least", LEAST_CELL).with("most", MOST_CELL);
    match parse(text) {
        Some(cell) if (LEAST_CELL..=MOST_CELL).contains(&cell) => Ok(cell),
        Some(_) => Err(problem("problem-cell-range")),
        None => Err(problem("problem-cell")),
    }
}

fn parse(text: &str) -> Option<Millimeters> {
    let plain = typed::plain(text).replace(',', ".");
    let unit = plain.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number: f64 = plain.strip_suffix(unit)?.parse().ok()?;
    let millimeters = match unit.trim() {
        "" | "mm" => number,
        "cm" => number * 10.0,
        "in" | "inch" | "inches" | "\"" | "″" | "”" => number * 25.4,
        _ => return None,
    };
    // To a hundredth, so that `1.5in` and `38.1` are the same length.
    Some(Millimeters((millimeters * 100.0).round() / 100.0))
}
