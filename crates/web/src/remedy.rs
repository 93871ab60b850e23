//! "Go on without this": one click applies the remedies of all the problems that the page names.

use frogswap_kit::{OPTIONS, Problem, Value};

use crate::link::Link;

/// The problems of a link, and after them those that their remedies would bring to light.
pub(crate) fn all_problems(link: &Link, found: &[Problem]) -> Vec<Problem> {
    let mut problems = found.to_vec();
    // Each round puts at least one setting right.
    for _ in OPTIONS {
        match link.with(&changes(&problems)).refusals() {
            further if further.is_empty() => break,
            further => problems.extend(further),
        }
    }
    problems.dedup();
    problems
}

/// The new values that mend these problems. Of two for one setting, the later takes in the earlier.
pub(crate) fn changes<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Vec<Value> {
    let mut changes: Vec<Value> = Vec::new();
    for value in problems.into_iter().filter_map(Problem::remedy) {
        changes.retain(|earlier| earlier.setting() != value.setting());
        changes.push(value.clone());
    }
    changes
}

#[cfg(test)]
mod tests;
