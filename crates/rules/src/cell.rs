use std::fmt;

use crate::{Forbidden, Size};

/// A place in the row, numbered from 1.
///
/// ```
/// use frogswap_rules::{Cell, Forbidden};
///
/// assert_eq!(Cell::new(4)?.number(), 4);
/// assert_eq!(Cell::new(0), Err(Forbidden::OffTheRow));
/// # Ok::<(), Forbidden>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this number, if even the longest row has one.
    pub fn new(number: usize) -> Result<Self, Forbidden> {
        if (1..=2 * Size::MOST + 1).contains(&number) {
            Ok(Self::numbered(number))
        } else {
            Err(Forbidden::OffTheRow)
        }
    }

    /// The cell for a number that is known to lie in a row.
    pub(crate) fn numbered(number: usize) -> Self {
        Self(number as u8)
    }

    /// The number printed under this cell.
    pub fn number(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
