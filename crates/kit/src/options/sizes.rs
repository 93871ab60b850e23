//! Sizes as people type them.

use std::collections::BTreeSet;

use frogswap_rules::{Side, Size};

use super::{Choice, typed};
use crate::Problem;

/// The most sizes that one kit holds.
const MOST_SIZES: usize = 6;

/// What people write between the two sides of one size, and between the ends of a range of sizes.
const AGAINST: [&str; 5] = ["+", "versus", "vs.", "vs", "v"];
const UP_TO: [&str; 5] = ["-", "–", "—", "..", "to"];

/// Reads one size: `3`, `3+3`, `3v3` or `2 + 5`.
pub fn parse_size(text: &str) -> Result<Size, Problem> {
    let size = distinct(text).and_then(|sizes| match sizes[..] {
        [only] => Ok(only),
        _ => Err(Problem::new("problem-one-size").quoting(text)),
    });
    size.map_err(|problem| problem.in_field("size"))
}

/// Reads the side that moves first: `a` or `b`.
pub fn parse_side(text: &str) -> Result<Side, Problem> {
    Side::parse(text).map_err(|problem| problem.in_field("first"))
}

/// Reads the sizes of a kit, in any order and with repeats, and returns them smallest first.
pub(super) fn parse_list(text: &str) -> Result<Vec<Size>, Problem> {
    let sizes = distinct(text)?;
    if sizes.len() > MOST_SIZES {
        return Err(Problem::new("problem-many-sizes")
            .with("count", sizes.len())
            .with("most", MOST_SIZES));
    }
    Ok(sizes)
}

fn distinct(text: &str) -> Result<Vec<Size>, Problem> {
    let sizes = typed::items(text).map(one).collect::<Result<BTreeSet<_>, _>>()?;
    if sizes.is_empty() { Err(Problem::new("problem-empty")) } else { Ok(Vec::from_iter(sizes)) }
}

fn one(item: &str) -> Result<Size, Problem> {
    let plain = typed::plain(item);
    let problem = |id| Problem::new(id).quoting(item).with("most", Size::MOST);
    let alone = count(&plain).map(|each| (each, each));
    if let Some((a, b)) = alone.or_else(|| two_counts(&plain, &AGAINST)) {
        return Size::new(a, b).map_err(|_| problem("problem-size-range"));
    }
    if let Some((first, last)) = two_counts(&plain, &UP_TO)
        && let Ok(unequal) = Size::new(first, last)
        && (first + 1..first + MOST_SIZES).contains(&last)
    {
        let list = (first..=last).map(|each| each.to_string()).collect::<Vec<_>>().join(",");
        return Err(problem("problem-size-dash").with("list", list).with("size", unequal));
    }
    if plain.split_whitespace().all(typed::is_digits) {
        return Err(problem("problem-size-spaces"));
    }
    Err(problem("problem-size"))
}

fn count(text: &str) -> Option<usize> {
    // Digits fail to parse only when there are too many of them.
    typed::is_digits(text.trim()).then(|| text.trim().parse().unwrap_or(usize::MAX))
}

fn two_counts(text: &str, separators: &[&str]) -> Option<(usize, usize)> {
    let (first, second) = separators.iter().find_map(|separator| text.split_once(separator))?;
    count(first).zip(count(second))
}
