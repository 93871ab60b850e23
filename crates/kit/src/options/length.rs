//! Lengths as people type them.

use unicode_normalization::UnicodeNormalization;

use super::typed;
use crate::Problem;
use crate::measures::Millimeters;

const LEAST_CELL: Millimeters = Millimeters(25.0);
const MOST_CELL: Millimeters = Millimeters(90.0);

/// Each unit in millimeters, with its names in the kit's languages: singular, and without accents.
const UNITS: [(f64, &[&str]); 4] = [
    (1.0, &["", "mm", "millimeter", "millimetre", "milimetro", "毫米", "مم", "ملم"]),
    (10.0, &["cm", "centimeter", "centimetre", "centimetro", "zentimeter", "厘米", "سم"]),
    (25.4, &["in", "inch", "inche", "\"", "″", "”", "''", "zoll", "po", "pouce"]),
    (25.4, &["pulg", "pulgada", "pol", "polegada", "英寸", "بوصة", "بوصات"]),
];

/// Reads the side of a cell: `40`, `4cm`, `4,5 centimeters`, `1.5in` or `1 1/2 in.`.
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
    let plain = typed::unaccented(&typed::plain(text)).replace(',', ".");
    let is_in_number = |c: char| c.is_numeric() || c.is_whitespace() || "./⁄-".contains(c);
    let unit = plain.trim_start_matches(is_in_number);
    let number = number(plain.strip_suffix(unit)?.trim())?;
    let unit = unit.strip_suffix('.').unwrap_or(unit);
    let singular = unit.strip_suffix('s').filter(|rest| !rest.is_empty()).unwrap_or(unit);
    let (millimeters, _) = UNITS.iter().find(|(_, names)| names.contains(&singular))?;
    // To a hundredth, so that `1.5in` and `38.1` are the same length.
    Some(Millimeters((number * millimeters * 100.0).round() / 100.0))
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
