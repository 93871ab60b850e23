//! What the parts of all documents are made with.

mod cells;
mod contents;
mod context;
pub(crate) mod examples;
pub(crate) mod games;
mod part;
mod style;
mod text;
pub(crate) mod title;

pub(crate) use cells::{AsText, Cells};
pub(crate) use contents::{Contents, Sheet};
pub(crate) use context::Context;
pub(crate) use part::{Part, PartData};
pub(crate) use style::DocumentData;
pub(crate) use text::Text;
