//! Sizes as people type them.

use std::collections::BTreeSet;

use frogswap_rules::{Side, Size};

use super::{Choice, typed};
use crate::Problem;

/// The most sizes that one kit holds.
const MOST_SIZES: usize = 6;

/// Reads one size: `3`, `3+3` or `2 + 5`.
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
    let (a, b) = plain.split_once('+').unwrap_or((&plain, &plain));
    let (a, b) = (a.trim(), b.trim());
    let problem = |id| Problem::new(id).quoting(item).with("most", Size::MOST);
    if typed::is_digits(a) && typed::is_digits(b) {
        // Digits fail to parse only when there are too many of them.
        let count = |digits: &str| digits.parse().unwrap_or(usize::MAX);
        return Size::new(count(a), count(b)).map_err(|_| problem("problem-size-range"));
    }
    if plain.split_whitespace().all(typed::is_digits) {
        return Err(problem("problem-size-spaces"));
    }
    Err(problem("problem-size"))
}
