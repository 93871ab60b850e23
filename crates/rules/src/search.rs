use std::iter::successors;

use rustc_hash::FxHashMap;

use crate::{Move, NotARoute, Route, Row, Side, Size};

/// What can still come of a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It is the goal.
    Solved,
    /// The goal can be reached, and this move leads there. Of several, it has the lowest source.
    Live(Move),
    /// Moves remain, but none leads to the goal.
    Lost,
    /// Neither side has a legal move, and it is not the goal.
    Blocked,
}

/// What a search found out about one row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The number of moves from the start, which is the same however the row is reached.
    pub line: usize,
    /// What can still come of the row.
    pub standing: Standing,
    /// In how many ways the goal can be reached from it.
    pub routes: u64,
}

/// Every row that legal moves can reach from the start of one size.
///
/// ```
/// use frogswap_rules::{Row, Search, Size};
///
/// let size = Size::new(1, 4)?;
/// assert_eq!(Search::new(size).find(Row::start(size)).unwrap().routes, 8);
/// # Ok::<(), frogswap_rules::SizeOutOfRange>(())
/// ```
#[derive(Debug, Clone)]
pub struct Search {
    size: Size,
    found: FxHashMap<Row, Found>,
}

impl Search {
    /// Tries every move in every row.
    pub fn new(size: Size) -> Self {
        let mut search = Self { size, found: FxHashMap::default() };
        search.visit(Row::start(size), 0);
        search
    }

    /// Nobody moves backwards, so no row comes round again, and the longest route bounds the depth.
    fn visit(&mut self, row: Row, line: usize) -> Found {
        if let Some(found) = self.find(row) {
            return found;
        }
        let (mut standing, mut routes) = if row == Row::goal(self.size) {
            (Standing::Solved, 1)
        } else {
            (Standing::Blocked, 0)
        };
        for step in row.legal_moves() {
            let onward = self.visit(row.moved(step.from), line + 1).routes;
            if routes == 0 {
                standing = if onward == 0 { Standing::Lost } else { Standing::Live(step) };
            }
            routes += onward;
        }
        let found = Found { line, standing, routes };
        self.found.insert(row, found);
        found
    }

    /// What is known of a row, or `None` if legal moves cannot reach it.
    pub fn find(&self, row: Row) -> Option<Found> {
        self.found.get(&row).copied()
    }

    /// All reachable rows, in no particular order.
    pub fn rows(&self) -> impl Iterator<Item = (Row, Found)> {
        self.found.iter().map(|(row, found)| (*row, *found))
    }

    /// The route that `first` opens and each live row's own move continues, replayed.
    pub fn route(&self, first: Side) -> Result<Route, NotARoute> {
        let start = Row::start(self.size);
        let opening = start.legal_moves().find(|step| step.side == first).map(|step| (start, step));
        let steps = successors(opening, |(row, step)| {
            let row = row.moved(step.from);
            match self.find(row)?.standing {
                Standing::Live(next) => Some((row, next)),
                _ => None,
            }
        });
        Route::replay(self.size, steps.map(|(_, step)| (step.from, step.to)))
    }
}
