use std::fmt;
use std::str::FromStr;

use crate::{Cell, Side, Size};

/// All the cells at one moment, written with a dot for the one empty cell.
///
/// ```
/// use frogswap_rules::{Row, Size};
///
/// let row: Row = "AAB.ABB".parse()?;
/// assert_eq!(row.gap().number(), 4);
/// assert_eq!(Row::goal(row.size()).to_string(), "BBB.AAA");
/// # Ok::<(), frogswap_rules::NotARow>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row {
    size: Size,
    gap: Cell,
    /// Bit n is set when cell n holds an A. Every other cell but the gap holds a B.
    a_cells: u32,
}

/// A text is not the spelling of a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a row has one dot, and from 1 to {} each of A and B", Size::MOST)]
pub struct NotARow;

impl Row {
    /// Every A in the low cells, every B in the high cells, and the empty cell between them.
    pub fn start(size: Size) -> Self {
        let gap = size.of(Side::A) + 1;
        Self { size, gap: Cell::numbered(gap), a_cells: bits(1..gap) }
    }

    /// The sides have changed ends, and the empty cell is between them again.
    pub fn goal(size: Size) -> Self {
        let gap = size.of(Side::B) + 1;
        Self { size, gap: Cell::numbered(gap), a_cells: bits(gap + 1..size.cells() + 1) }
    }

    /// How many counters each side has.
    pub fn size(self) -> Size {
        self.size
    }

    /// The empty cell.
    pub fn gap(self) -> Cell {
        self.gap
    }

    /// What each cell holds, from cell 1 up.
    pub fn cells(self) -> impl Iterator<Item = Option<Side>> {
        (1..=self.size.cells()).map(move |number| self.at(Cell::numbered(number)))
    }

    /// What a cell of this row holds.
    pub(crate) fn at(self, cell: Cell) -> Option<Side> {
        let holds_a = self.a_cells & bit(cell) != 0;
        (cell != self.gap).then_some(if holds_a { Side::A } else { Side::B })
    }

    /// Puts the counter in `from` into the empty cell. No counter is captured.
    pub(crate) fn moved(self, from: Cell) -> Self {
        let a_cells = match self.at(from) {
            Some(Side::A) => self.a_cells - bit(from) + bit(self.gap),
            _ => self.a_cells,
        };
        Self { gap: from, a_cells, ..self }
    }
}

fn bit(cell: Cell) -> u32 {
    1 << cell.number()
}

fn bits(numbers: impl Iterator<Item = usize>) -> u32 {
    numbers.map(Cell::numbered).map(bit).sum()
}

impl FromStr for Row {
    type Err = NotARow;

    fn from_str(text: &str) -> Result<Self, NotARow> {
        let numbers = |mark| text.match_indices(mark).map(|(index, _)| index + 1);
        let size = Size::new(numbers('A').count(), numbers('B').count()).map_err(|_| NotARow)?;
        let gap = numbers('.').next().filter(|_| text.len() == size.cells()).ok_or(NotARow)?;
        Ok(Self { size, gap: Cell::numbered(gap), a_cells: bits(numbers('A')) })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.cells().map(|cell| match cell {
            Some(Side::A) => 'A',
            Some(Side::B) => 'B',
            None => '.',
        });
        f.pad(&marks.collect::<String>())
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Row({self})")
    }
}
