//! Sizes as people type them.

use std::collections::BTreeSet;
use std::ops::Deref;

use frogswap_rules::{Side, Size};

use super::choice::by_name;
use super::typed::whole_number;
use super::{OptionValue, Setting, size, typed};
use crate::Problem;

/// The most sizes that one kit holds.
const MOST_SIZES: usize = 6;

/// What people write between the ends of a range of sizes, besides a word for "to".
const DASHES: [&str; 4] = ["-", "–", "—", ".."];

/// Reads one size: `3`, `3+3`, `3v3` or `2 + 5`.
///
/// # Errors
///
/// If it is no size, is out of range, or could mean several sizes.
pub fn parse_size(text: &str) -> Result<Size, Problem> {
    let size = distinct(text).and_then(|sizes| match sizes[..] {
        [only] => Ok(only),
        _ => Err(Problem::new("problem-one-size").quoting(text)),
    });
    size.map_err(|problem| problem.of(Setting::Size))
}

/// Reads the side that moves first: `a` or `b`.
///
/// # Errors
///
/// If it is neither.
pub fn parse_side(text: &str) -> Result<Side, Problem> {
    by_name(text, &[("a", Side::A), ("b", Side::B)], |_| None)
        .map_err(|problem| problem.with("option", "first"))
}

/// From one to six sizes, smallest first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sizes(Vec<Size>);

impl Sizes {
    /// The sizes with so many counters on each side.
    ///
    /// # Panics
    ///
    /// Unless the counts are those of one to six sizes, in rising order.
    pub fn equal(counts: &[usize]) -> Self {
        assert!((1..=MOST_SIZES).contains(&counts.len()) && counts.is_sorted_by(|a, b| a < b));
        Self(counts.iter().map(|each| size(*each, *each)).collect())
    }

    /// Those that are wanted, if any is.
    pub(super) fn only(&self, is_wanted: impl Fn(&Size) -> bool) -> Option<Self> {
        let wanted = Vec::from_iter(self.iter().copied().filter(is_wanted));
        (!wanted.is_empty()).then_some(Self(wanted))
    }
}

impl Deref for Sizes {
    type Target = [Size];

    fn deref(&self) -> &[Size] {
        &self.0
    }
}

impl OptionValue for Sizes {
    const IS_LIST: bool = true;

    /// They may come in any order, and with repeats.
    fn read(text: &str) -> Result<Self, Problem> {
        let sizes = distinct(text)?;
        if sizes.len() > MOST_SIZES {
            let problem = Problem::new("problem-many-sizes").with("count", sizes.len());
            return Err(problem.with("most", MOST_SIZES));
        }
        Ok(Self(sizes))
    }

    fn items(&self) -> Vec<String> {
        self.iter().copied().map(short_size).collect()
    }
}

/// A size as an option spells it: `3`, or `2+5`.
pub fn short_size(size: Size) -> String {
    let [a, b] = Side::BOTH.map(|side| size.of(side));
    if a == b { a.to_string() } else { size.to_string() }
}

fn distinct(text: &str) -> Result<Vec<Size>, Problem> {
    let sizes = typed::items(text).into_iter().map(one).collect::<Result<BTreeSet<_>, _>>()?;
    if sizes.is_empty() { Err(Problem::new("problem-empty")) } else { Ok(Vec::from_iter(sizes)) }
}

fn one(item: &str) -> Result<Size, Problem> {
    let plain = typed::unaccented(&typed::plain(item));
    let problem = |id| Problem::new(id).quoting(item).with("most", Size::MOST);
    let alone = whole_number(&plain).map(|each| (each, each));
    if let Some((a, b)) = alone.or_else(|| two_counts(&plain, &["+"], "typed-against")) {
        return Size::new(a, b).map_err(|_| problem("problem-size-range"));
    }
    // A range, or two numbers with "and" between them, may also be meant as unequal sides.
    let range = two_counts(&plain, &DASHES, "typed-to").filter(|(first, last)| {
        last.checked_sub(*first).is_some_and(|more| (1..MOST_SIZES).contains(&more))
    });
    let pair = || {
        typed::split_at_and(&plain)
            .and_then(|(one, other)| Some(vec![whole_number(one)?, whole_number(other)?]))
    };
    if let Some(several) = range.map(|(first, last)| Vec::from_iter(first..=last)).or_else(pair)
        && let Ok(unequal) = Size::new(several[0], several[several.len() - 1])
    {
        let list = Vec::from_iter(several.iter().map(usize::to_string)).join(",");
        return Err(problem("problem-size-dash").with("list", list).with("size", unequal));
    }
    if plain.split_whitespace().all(typed::is_digits) {
        return Err(problem("problem-size-spaces"));
    }
    Err(problem("problem-size"))
}

/// Two numbers with one of `signs` between them, or one of the words that the message `id` lists.
fn two_counts(text: &str, signs: &[&str], id: &str) -> Option<(usize, usize)> {
    let mut separators = signs.iter().map(ToString::to_string).chain(typed::words(id));
    separators.find_map(|separator| {
        let (first, second) = text.split_once(&separator)?;
        whole_number(first).zip(whole_number(second))
    })
}
