use crate::{Move, MoveKind, NotARoute, Route, Row, Side, Size, Trap};

impl Row {
    /// The move that the method gives, by which a person finds a route without a search.
    ///
    /// Jump if you can. If not, and both sides can slide, slide the side that moved `last`. If nobody
    /// knows which that was, take a slide that makes no trap. From a live row the move always leads
    /// on to the goal. The tests prove this by search, for every size.
    ///
    /// ```
    /// use frogswap_rules::{Row, Side};
    ///
    /// let row: Row = "ABA.B".parse()?;
    /// assert_eq!(row.method(Some(Side::B)).unwrap().side, Side::B);
    /// assert_eq!(row.method(None), row.method(Some(Side::B)));
    /// # Ok::<(), frogswap_rules::NotARow>(())
    /// ```
    pub fn method(self, last: Option<Side>) -> Option<Move> {
        let is_preferred = |step: &Move| match last {
            Some(side) => step.side == side,
            None => Trap::ALL.iter().all(|trap| trap.find(self.moved(step.from)).is_none()),
        };
        let jump = self.legal_moves().find(|step| step.kind == MoveKind::Jump);
        jump.or_else(|| self.legal_moves().find(is_preferred)).or_else(|| self.legal_moves().next())
    }
}

impl Route {
    /// The route that `first` opens and the [method](Row::method) continues, replayed.
    pub fn by_method(size: Size, first: Side) -> Result<Self, NotARoute> {
        let (mut row, mut last, mut steps) = (Row::start(size), first, Vec::new());
        while let Some(step) = row.method(Some(last)) {
            (row, last) = (row.moved(step.from), step.side);
            steps.push((step.from, step.to));
        }
        Self::replay(size, steps)
    }
}
