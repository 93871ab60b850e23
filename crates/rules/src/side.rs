use std::fmt;

/// One of the two groups of counters. Counters of one side are interchangeable.
///
/// ```
/// use frogswap_rules::Side;
///
/// assert_eq!(Side::BOTH.map(|side| side.to_string()), ["A", "B"]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Starts in the low cells and moves only toward larger numbers.
    A,
    /// Starts in the high cells and moves only toward smaller numbers.
    B,
}

impl Side {
    /// A, then B.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::A => "A",
            Self::B => "B",
        })
    }
}
