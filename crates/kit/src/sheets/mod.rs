//! What each sheet says, as data that a template or a plain text can show.
//!
//! `players`, `key` and `projector` each have the parts of one document, and `class_set` says how often
//! the players' sheets are copied. `table` says which parts each
//! value of `--sheets` adds, and `common` has what all parts are made with.

mod class_set;
mod common;
pub(crate) mod key;
pub(crate) mod players;
pub(crate) mod projector;
mod table;

pub use class_set::ClassSet;
pub(crate) use common::{Contents, Context, DocumentData, Sheet};
pub use table::SheetKind;
