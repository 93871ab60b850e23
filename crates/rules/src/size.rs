use std::cmp::Ordering;
use std::fmt;

use crate::Side;

/// How many counters each side has. Sizes sort from the shortest row to the longest.
///
/// ```
/// use frogswap_rules::{Side, Size};
///
/// let size = Size::new(2, 5)?;
/// assert_eq!((size.to_string().as_str(), size.cells(), size.of(Side::B)), ("2+5", 8, 5));
/// assert!(Size::new(0, 3).is_err());
/// # Ok::<(), frogswap_rules::SizeOutOfRange>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    a: u8,
    b: u8,
}

/// A side has no counter, or more than [`Size::MOST`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a side has from 1 to {} counters", Size::MOST)]
pub struct SizeOutOfRange;

impl Size {
    /// The most counters that one side can have.
    pub const MOST: usize = 12;

    /// The size with `a` counters of side A and `b` of side B.
    pub const fn new(a: usize, b: usize) -> Result<Self, SizeOutOfRange> {
        match (a, b) {
            (1..=Self::MOST, 1..=Self::MOST) => Ok(Self { a: a as u8, b: b as u8 }),
            _ => Err(SizeOutOfRange),
        }
    }

    /// How many counters `side` has.
    pub fn of(self, side: Side) -> usize {
        usize::from(match side {
            Side::A => self.a,
            Side::B => self.b,
        })
    }

    /// The length of the row: a cell for each counter, and the empty one.
    pub fn cells(self) -> usize {
        usize::from(self.a + self.b + 1)
    }

    /// How many moves every route has: `ab` jumps and `a + b` slides. No attempt is longer.
    pub fn moves(self) -> usize {
        let (a, b) = (self.of(Side::A), self.of(Side::B));
        a * b + a + b
    }
}

impl Ord for Size {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.cells(), self.a).cmp(&(other.cells(), other.a))
    }
}

impl PartialOrd for Size {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.a, self.b)
    }
}
