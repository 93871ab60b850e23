//! Rows and other values of the rules, in the form in which a template gets them.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

/// A row, or a few cells of one, to be pictured.
#[derive(Clone, Serialize)]
pub(crate) struct Cells {
    /// One letter or dot for each cell.
    pub(crate) marks: String,
    /// What is read aloud in its place.
    pub(crate) alt: String,
}

/// A side, size or count, which reaches a template as text.
#[derive(Clone, Copy)]
pub(crate) struct AsText<T>(pub(crate) T);

impl<T: Display> Display for AsText<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
