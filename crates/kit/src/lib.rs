//! Makes the printable kit for frog swap: options in, documents out, as bytes.
//!
//! ```
//! use frogswap_kit::{Audience, Document, Locale, Options};
//!
//! let options = Options::parse([("size", "3")], Locale::default()).unwrap();
//! let players = Document::new(&options, Audience::Players)?;
//! assert_eq!(players.sheets().len(), 3);
//! assert!(players.pdf()?.starts_with(b"%PDF"));
//! # Ok::<(), frogswap_kit::Error>(())
//! ```
//!
//! The fonts, templates and words are inside the crate. It touches no file and no network, and the
//! same options give the same bytes.

mod assets;
mod document;
mod export;
mod language;
mod options;
mod problem;
mod sheets;
#[cfg(test)]
mod tests;
mod theme;
mod typeset;
mod words;

pub use assets::{asset, font_notices};
pub use document::{Audience, Document};
pub use language::Language;
pub use options::{Format, Locale, OPTIONS, OptionSpec, Options, parse_side, parse_size};
pub use problem::{Error, Problem};
pub use words::Words;
