//! The name of a document, which says which kit it belongs to.

use super::{Choice, Counters, Ink, Options, Title};
use crate::edition::TABLE;
use crate::{DocumentKind, Locale, Words};

/// How much of a title goes into the name of a file.
const SAVED_TITLE_CHARS: usize = 40;

/// Most file systems allow 255, and a browser may add to a name.
const SAVED_BYTES: usize = 230;

impl Options {
    /// A name for a saved PDF by which it can be told from other kits, and which any system allows.
    ///
    /// ```
    /// use frogswap_kit::{DocumentKind, Locale, Options};
    ///
    /// let options = Options::parse([("size", "2,3"), ("title", "Room 1/2")], Locale::default());
    /// let name = options.unwrap().saved_name(DocumentKind::Key);
    /// assert_eq!(name, "Room 1-2 - host key (2+2, 3+3, A4).pdf");
    /// ```
    pub fn saved_name(&self, kind: DocumentKind) -> String {
        let name = self.name(&Words::of(self.language), kind, SAVED_TITLE_CHARS);
        let name = name.replace("\u{a0}:", ":").replace(": ", " - ");
        let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
        let name = name.trim_start_matches(['.', '-', '~', ' ']);
        format!("{}.pdf", &name[..name.floor_char_boundary(SAVED_BYTES)])
    }

    /// The document's title, with no more than `title_chars` of the host's own.
    pub(crate) fn name(&self, words: &Words, kind: DocumentKind, title_chars: usize) -> String {
        let own = |title: &Title| title.as_str().chars().take(title_chars).collect();
        let title: String = self.title.as_ref().map_or_else(|| words.get("activity"), own);
        let id = match kind {
            DocumentKind::Kit => "file-players",
            DocumentKind::Key => "file-host",
        };
        words.with(id, &[("title", title.into()), ("kit", self.traits(words).join(", ").into())])
    }

    /// The sizes, each choice that is not the default, and the paper.
    fn traits(&self, words: &Words) -> Vec<String> {
        let label = |option: &str, value: &str| words.get(&format!("choice-{option}-{value}"));
        let usual = Self::parse([], Locale::default()).expect("the defaults go together").sheets;
        let sheets: Vec<_> = if self.sheets.is_superset(&usual) {
            let more = self.sheets.difference(&usual);
            more.map(|kind| format!("+ {}", label("sheets", kind.name()))).collect()
        } else {
            self.sheets.iter().map(|kind| label("sheets", kind.name())).collect()
        };
        let others = [
            (*self.edition != TABLE).then(|| label("edition", self.edition.name())),
            (self.counters != Counters::default()).then(|| label("counters", self.counters.name())),
            self.cell.map(|cell| format!("{cell} mm")),
            (self.ink != Ink::default()).then(|| label("ink", self.ink.name())),
            Some(label("paper", self.paper.name())),
        ];
        let sizes = self.sizes.iter().map(ToString::to_string);
        sizes.chain(sheets).chain(others.into_iter().flatten()).collect()
    }
}
