use crate::{Cell, Forbidden, Move, MoveKind, Row, Size};

/// Legal moves from the start to the goal. The only way to get one is to replay it.
///
/// ```
/// use frogswap_rules::{Cell, Route, Size};
///
/// let [one, two, three] = [Cell::new(1)?, Cell::new(2)?, Cell::new(3)?];
/// let route = Route::replay(Size::new(1, 1)?, [(one, two), (three, one), (two, three)])?;
/// assert_eq!(route.rows()[2].to_string(), "BA.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    rows: Vec<Row>,
    moves: Vec<Move>,
}

/// Why some moves are not a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NotARoute {
    /// The move from the row on this line breaks this rule.
    #[error("on line {0}, {1}")]
    Forbidden(usize, Forbidden),
    /// The moves are legal, but end in this row and not in the goal.
    #[error("the moves end in {0}, which is not the goal")]
    Unfinished(Row),
}

impl Route {
    /// Plays each source and destination from the start, and checks that they end in the goal.
    pub fn replay(
        size: Size,
        steps: impl IntoIterator<Item = (Cell, Cell)>,
    ) -> Result<Self, NotARoute> {
        let mut row = Row::start(size);
        let mut route = Self { rows: vec![row], moves: Vec::new() };
        for (line, (from, to)) in steps.into_iter().enumerate() {
            route.moves.push(row.judge(from, to).map_err(|rule| NotARoute::Forbidden(line, rule))?);
            row = row.moved(from);
            route.rows.push(row);
        }
        if row == Row::goal(size) { Ok(route) } else { Err(NotARoute::Unfinished(row)) }
    }

    /// The row on each line: the start on line 0, and the goal last.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The moves in order. Move n is played in the row on line n.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of the moves are of this kind.
    pub fn count(&self, kind: MoveKind) -> usize {
        self.moves.iter().filter(|step| step.kind == kind).count()
    }
}
