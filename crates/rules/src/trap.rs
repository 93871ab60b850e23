use crate::{Cell, Row};

/// A pattern by which a person can tell that a row cannot reach the goal.
///
/// A reachable row is lost or blocked exactly when it holds one of the three. The tests prove this
/// by search, for every size.
///
/// ```
/// use frogswap_rules::Trap;
///
/// let first_cell = Trap::AabRightOfGap.find(".ABAABB".parse()?).unwrap();
/// assert_eq!(first_cell.number(), 4);
/// # Ok::<(), frogswap_rules::NotARow>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Trap {
    /// `AAB` anywhere right of the empty cell.
    AabRightOfGap,
    /// `ABB` anywhere left of the empty cell.
    AbbLeftOfGap,
    /// `AB.AB`, around the empty cell.
    AbAroundGap,
}

impl Trap {
    /// The three traps.
    pub const ALL: [Self; 3] = [Self::AabRightOfGap, Self::AbbLeftOfGap, Self::AbAroundGap];

    /// The neighboring cells that make the trap.
    pub fn pattern(self) -> &'static str {
        match self {
            Self::AabRightOfGap => "AAB",
            Self::AbbLeftOfGap => "ABB",
            Self::AbAroundGap => "AB.AB",
        }
    }

    /// The first cell of this trap, if the row holds it.
    pub fn find(self, row: Row) -> Option<Cell> {
        let gap = row.gap().number();
        let spelling = row.to_string();
        let mut firsts = spelling.match_indices(self.pattern()).map(|(index, _)| index + 1);
        let first = match self {
            Self::AabRightOfGap => firsts.find(|first| (gap..).contains(first)),
            Self::AbbLeftOfGap => firsts.find(|first| (..gap).contains(first)),
            Self::AbAroundGap => firsts.next(),
        };
        first.map(Cell::numbered)
    }
}
