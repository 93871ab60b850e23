//! Makes the printable kit for frog swap: options in, documents out, as bytes.
//!
//! ```
//! use frogswap_kit::{Document, Locale, Options};
//!
//! let options = Options::parse([("size", "3")], Locale::default()).unwrap();
//! let mut names = Vec::new();
//! for kind in options.documents() {
//!     let document = Document::of_kind(&options, kind)?;
//!     for file in document.files(options.format()) {
//!         assert!(document.export(file)?.starts_with(b"%PDF"));
//!         names.push(file.to_string());
//!     }
//! }
//! assert_eq!(names, ["players.pdf", "host-key.pdf"]);
//! # Ok::<(), frogswap_kit::Error>(())
//! ```
//!
//! The fonts, templates and words are inside the crate. It touches no file and no network, and the
//! same options give the same bytes.

mod assets;
mod direction;
mod document;
mod document_kind;
mod edition;
mod error;
mod export;
mod file;
mod file_name;
mod fonts;
mod kit;
mod language;
mod measures;
mod options;
mod script;
mod sheets;
mod shorter_title;
#[cfg(test)]
mod tests;
mod theme;
mod typeset;
mod words;

pub use assets::{asset, font_notices};
pub use document::Document;
pub use document_kind::DocumentKind;
pub use edition::Edition;
pub use error::{Error, Problem};
pub use file::{File, Picture};
pub use file_name::FileName;
#[cfg(feature = "fonts-on-demand")]
pub use fonts::files::add_font;
pub use fonts::files::fonts_for;
pub use language::Language;
pub use measures::Millimeters;
pub use options::{
    Count, Counters, Field, Format, Ink, Locale, OPTIONS, OptionSpec, Options, Outcome, Paper,
    Reading, Scope, Setting, Sizes, Title, Value, parse_side, parse_size, short_size,
};
pub use sheets::{ClassSet, SheetKind};
pub use words::Words;
