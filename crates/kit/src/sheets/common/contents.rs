//! What a document holds once it is laid out.

use serde::Deserialize;

use super::Part;

/// What a finished document holds: its parts, and the sheets that these have become.
pub(crate) struct Contents {
    pub(crate) parts: Vec<Part>,
    pub(crate) sheets: Vec<Sheet>,
}

/// One printed page, as a renderer reports it.
#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Sheet {
    /// What its footer says that it is.
    pub(crate) name: String,
    /// The places in [`Contents::parts`] of the parts that it shows.
    pub(crate) sources: Vec<usize>,
    /// Whether it has something to cut out.
    pub(crate) cuts: bool,
    /// Whether it has strips to tape together.
    pub(crate) tapes: bool,
    /// Whether it is for a game after the first. The sheets before the first such one make a first game.
    pub(crate) is_later: bool,
    /// How many places for a try begin on it.
    pub(crate) tries: usize,
    /// Whether the host's title is too large for its place even in the least type.
    pub(crate) lacks_room: bool,
}

impl Contents {
    /// Each run of sheets that show one part, as their places in `sheets`. No two of the players' parts
    /// share a sheet.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (&Part, Vec<usize>)> {
        let mut end = 0;
        self.sheets.chunk_by(|one, next| one.sources == next.sources).map(move |run| {
            end += run.len();
            (&self.parts[run[0].sources[0]], Vec::from_iter(end - run.len()..end))
        })
    }
}
