//! Lengths as people type them.

use unicode_normalization::UnicodeNormalization;

use super::{OptionValue, typed};
use crate::Problem;
use crate::measures::Millimeters;

const LEAST_CELL: Millimeters = Millimeters(25.0);
const MOST_CELL: Millimeters = Millimeters(90.0);

/// Each unit in millimeters, with the message that lists its names.
pub(super) const UNITS: [(f64, &str); 3] =
    [(1.0, "typed-mm"), (10.0, "typed-cm"), (25.4, "typed-inch")];

/// What keyboards give for the sign of an inch.
const INCH_SIGNS: [&str; 5] = ["\"", "′′", "”", "''", "’’"];

impl OptionValue for Millimeters {
    fn read(text: &str) -> Result<Self, Problem> {
        parse_cell(text)
    }

    fn items(&self) -> Vec<String> {
        vec![format!("{self} mm")]
    }
}

/// Reads the side of a cell: `40`, `4cm`, `4,5 centimeters`, `1.5in` or `1 1/2 in.`.
fn parse_cell(text: &str) -> Result<Millimeters, Problem> {
    let problem =
        |id| Problem::new(id).quoting(text).with("least", LEAST_CELL).with("most", MOST_CELL);
    let plain = typed::unaccented(&typed::plain(text));
    if may_lack_a_space(&plain) {
        return Err(problem("problem-cell-fraction"));
    }
    // To a hundredth, so that `1.5in` and `38.1` are the same length.
    let length =
        |(number, unit): (f64, Option<f64>)| (number * unit.unwrap_or(1.0) * 100.0).round() / 100.0;
    match measure(&plain).map(length).map(Millimeters) {
        Some(cell) if (LEAST_CELL..=MOST_CELL).contains(&cell) => Ok(cell),
        Some(_) => Err(problem("problem-cell-range")),
        None => Err(problem("problem-cell")),
    }
}

/// Whether it begins like `11/4`, which is more likely 1¼ than eleven quarters.
fn may_lack_a_space(plain: &str) -> bool {
    plain
        .split_once(['/', '⁄'])
        .is_some_and(|(above, _)| above.trim().len() > 1 && typed::is_digits(above.trim()))
}

/// A number, and the millimeters in its unit if it has one.
pub(super) fn measure(plain: &str) -> Option<(f64, Option<f64>)> {
    let plain = plain.trim().replace([',', '،'], ".");
    let is_in_number = |c: char| c.is_numeric() || c.is_whitespace() || "./⁄-".contains(c);
    let unit = plain.trim_start_matches(is_in_number);
    let number = number(plain.strip_suffix(unit)?.trim())?;
    Some((number, if unit.is_empty() { None } else { Some(millimeters_in(unit)?) }))
}

/// How long a unit is. Its name may be short for several letters, as ㎝ is, or end in a dot.
fn millimeters_in(unit: &str) -> Option<f64> {
    let unit = String::from_iter(unit.strip_suffix('.').unwrap_or(unit).nfkd());
    let unit = if INCH_SIGNS.contains(&&*unit) { "in" } else { &unit };
    let (length, _) =
        UNITS.into_iter().find(|(_, id)| typed::words(id).any(|name| name == unit))?;
    Some(length)
}

/// Reads `1.5`, `3/2`, `1 1/2`, `1-1/2` or `1½`.
fn number(text: &str) -> Option<f64> {
    let spelled_out = text.chars().map(|c| match String::from_iter([c].into_iter().nfkd()) {
        fraction if fraction.contains('⁄') && c != '⁄' => format!(" {fraction}"),
        _ => c.to_string(),
    });
    let text = spelled_out.collect::<String>().replace('⁄', "/");
    let Some((before, below)) = text.split_once('/') else {
        return text.parse().ok().filter(|_| !text.starts_with('-'));
    };
    let integer = |digits: &str| digits.trim().parse::<u32>().ok().map(f64::from);
    let below = integer(below).filter(|below| *below > 0.0)?;
    match before.trim().rsplit_once(|c: char| c == '-' || c.is_whitespace()) {
        // In `1 3/2`, something was mistyped.
        Some((whole, above)) => {
            Some(integer(whole)? + integer(above).filter(|n| *n < below)? / below)
        }
        None => Some(integer(before)? / below),
    }
}
