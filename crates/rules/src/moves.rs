use crate::{Cell, Row, Side};

/// The two kinds of move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// One cell forward, into the empty cell.
    Slide,
    /// Two cells forward, over one counter of the other side, into the empty cell.
    Jump,
}

/// A move that the rules allow in the row that it came from.
///
/// ```
/// use frogswap_rules::{MoveKind, Row, Side};
///
/// let row: Row = "AB.".parse()?;
/// let only = row.legal_moves().next().unwrap();
/// assert_eq!((only.side, only.kind, only.from.number()), (Side::A, MoveKind::Jump, 1));
/// # Ok::<(), frogswap_rules::NotARow>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Whose counter moves.
    pub side: Side,
    /// Whether it slides or jumps.
    pub kind: MoveKind,
    /// The source.
    pub from: Cell,
    /// The destination.
    pub to: Cell,
}

/// The rule that a proposed move breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Forbidden {
    /// The source or the destination lies outside the row.
    #[error("a counter may not leave the row")]
    OffTheRow,
    /// The source is the empty cell.
    #[error("there is no counter to move")]
    NoCounter,
    /// The destination holds a counter.
    #[error("a counter may move only into the empty cell")]
    Occupied,
    /// An A would move toward smaller numbers, or a B toward larger ones.
    #[error("a counter may not move backwards")]
    Backwards,
    /// The counter in between is of the jumper's own side.
    #[error("a counter may not jump its own side")]
    OverOwnSide,
    /// Two or more counters lie in between.
    #[error("a counter may not jump more than one counter")]
    OverSeveral,
}

impl Row {
    /// Moves exactly one counter. Either side may move next: nobody takes turns.
    pub fn play(self, from: Cell, to: Cell) -> Result<Self, Forbidden> {
        self.judge(from, to).map(|_| self.moved(from))
    }

    /// Every move that the rules allow here, from the lowest source to the highest.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        let gap = self.gap().number();
        (gap.saturating_sub(2)..=gap + 2)
            .filter_map(move |from| self.judge(Cell::new(from).ok()?, self.gap()).ok())
    }

    pub(crate) fn judge(self, from: Cell, to: Cell) -> Result<Move, Forbidden> {
        if from.max(to).number() > self.size().cells() {
            return Err(Forbidden::OffTheRow);
        }
        let side = self.at(from).ok_or(Forbidden::NoCounter)?;
        if to != self.gap() {
            return Err(Forbidden::Occupied);
        }
        let forward = match side {
            Side::A => to.number().checked_sub(from.number()),
            Side::B => from.number().checked_sub(to.number()),
        };
        let middle = Cell::numbered(from.number().midpoint(to.number()));
        let kind = match forward {
            None => return Err(Forbidden::Backwards),
            Some(1) => MoveKind::Slide,
            Some(2) if self.at(middle) == Some(side) => return Err(Forbidden::OverOwnSide),
            Some(2) => MoveKind::Jump,
            Some(_) => return Err(Forbidden::OverSeveral),
        };
        Ok(Move { side, kind, from, to })
    }
}
