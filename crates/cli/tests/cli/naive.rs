//! The rules a second time, on strings, with nothing from the product.

use std::collections::BTreeMap;

pub fn start(a: usize, b: usize) -> String {
    format!("{}.{}", "A".repeat(a), "B".repeat(b))
}

pub fn goal(a: usize, b: usize) -> String {
    format!("{}.{}", "B".repeat(b), "A".repeat(a))
}

/// Each legal move, as a host would say it, with the row that it leads to.
pub fn moves(row: &str) -> Vec<(String, String)> {
    let rewrites = [
        ("A.", ".A", "A slides", 1, 2),
        (".B", "B.", "B slides", 2, 1),
        ("AB.", ".BA", "A jumps", 1, 3),
        (".AB", "BA.", "B jumps", 3, 1),
    ];
    let moves = rewrites.iter().filter_map(|(before, after, who, from, to)| {
        let at = row.find(before)?;
        Some((format!("{who} {} to {}", at + from, at + to), row.replace(before, after)))
    });
    moves.collect()
}

/// The row after a move, which must be legal.
#[track_caller]
pub fn play(row: &str, say: &str) -> String {
    let legal = moves(row).into_iter().find(|(legal, _)| legal == say);
    legal.unwrap_or_else(|| panic!("{say} is not legal in {row}")).1
}

/// The moves of some route from a row to the goal.
pub fn solve(row: &str, goal: &str) -> Option<Vec<String>> {
    if row == goal {
        return Some(Vec::new());
    }
    moves(row).into_iter().find_map(|(say, next)| Some([vec![say], solve(&next, goal)?].concat()))
}

/// Every reachable row, with the number of moves that lead to it.
pub fn reachable(a: usize, b: usize) -> BTreeMap<String, usize> {
    let (mut lines, mut open) = (BTreeMap::new(), vec![(start(a, b), 0)]);
    while let Some((row, line)) = open.pop() {
        if lines.insert(row.clone(), line).is_none() {
            open.extend(moves(&row).into_iter().map(|(_, next)| (next, line + 1)));
        }
    }
    lines
}

/// The letters of the movers of every route from a row.
pub fn routes(row: &str, goal: &str) -> Vec<String> {
    let onward = moves(row).into_iter().flat_map(|(say, next)| {
        routes(&next, goal).into_iter().map(move |rest| format!("{}{rest}", &say[..1]))
    });
    onward.chain((row == goal).then(String::new)).collect()
}

pub fn routes_of(a: usize, b: usize) -> Vec<String> {
    routes(&start(a, b), &goal(a, b))
}
