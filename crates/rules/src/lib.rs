//! The rules of frog swap: turn `AAA.BBB` into `BBB.AAA` by slides and jumps, never backwards.
//!
//! A [`Size`] says how many counters each [`Side`] has, and a [`Row`] is all the cells at one
//! moment. Playing a move gives a new row, or names the rule that it breaks:
//!
//! ```
//! use frogswap_rules::{Cell, Forbidden, Row, Size};
//!
//! let start = Row::start(Size::new(3, 3)?);
//! assert_eq!(start.to_string(), "AAA.BBB");
//!
//! let row = start.play(Cell::new(3)?, Cell::new(4)?)?;
//! assert_eq!(row.to_string(), "AA.ABBB");
//! assert_eq!(row.play(Cell::new(4)?, Cell::new(3)?), Err(Forbidden::Backwards));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Search`] visits every row that legal moves can reach. It knows the [`Standing`] of each, the
//! line of the log on which it must stand, and a [`Route`] for either opening:
//!
//! ```
//! use frogswap_rules::{Row, Search, Side, Size, Standing, Trap};
//!
//! let search = Search::new(Size::new(3, 3)?);
//! assert_eq!(search.rows().count(), 72);
//! assert_eq!(search.route(Side::A)?.moves().len(), 15);
//!
//! let row: Row = "A.AABBB".parse()?;
//! let found = search.find(row).unwrap();
//! assert_eq!((found.line, found.standing), (2, Standing::Lost));
//!
//! // A person can see as much without a search: the row holds one of the three traps.
//! assert!(Trap::AabRightOfGap.find(row).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod method;
mod moves;
mod route;
mod row;
mod search;
mod side;
mod size;
mod trap;
mod tries;

pub use cell::Cell;
pub use moves::{Forbidden, Move, MoveKind};
pub use route::{NotARoute, Route};
pub use row::{NotARow, Row};
pub use search::{Found, Search, Standing};
pub use side::Side;
pub use size::{Size, SizeOutOfRange};
pub use trap::Trap;
