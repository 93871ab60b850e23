//! The name of a document, which says which kit it belongs to.

use super::{Choice, OPTIONS, OptionSpec, Options};
use crate::direction::is_isolate;
use crate::kit::Kit;
use crate::{DocumentKind, Format, Locale, SheetKind, Words};

/// Most file systems allow 255, and a browser may add to a name.
const SAVED_BYTES: usize = 230;

/// What a name that is too long keeps of its end, which has the paper.
const KEPT_END_BYTES: usize = 130;

/// What an option adds to the name of a document. "In print" leaves out the projector and plain text.
#[derive(Debug)]
pub(super) enum InName {
    Never,
    /// The label of its value, unless that is the usual one.
    IfChanged,
    IfChangedInPrint,
    /// The label of its value, whichever that is, at the very end.
    LastInPrint,
    /// What this function says.
    Worded(fn(&Naming<'_>) -> Vec<String>),
}

/// The document whose name is being put together.
pub(super) struct Naming<'a> {
    options: &'a Options,
    words: &'a Words,
    kind: DocumentKind,
    is_printed: bool,
}

impl Options {
    /// A name for a saved PDF or text by which it can be told from other kits, and which any system allows.
    ///
    /// ```
    /// use frogswap_kit::{DocumentKind, Locale, Options};
    ///
    /// let options = Options::parse([("size", "2,3"), ("title", "Room 1/2")], Locale::default());
    /// let name = options.unwrap().saved_name(DocumentKind::Key);
    /// assert_eq!(name, "Room 1-2 - host key (2+2, 3+3, A4).pdf");
    /// ```
    pub fn saved_name(&self, kind: DocumentKind) -> String {
        let name = self.name(&Words::of(self.language), kind);
        // A browser would spell out the marks of direction.
        let name = name.replace(is_isolate, "").replace("\u{a0}:", ":").replace(": ", " - ");
        let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
        let name = name.trim_start_matches(['.', '-', '~', ' ']);
        let format = if self.format == Format::Txt { Format::Txt } else { Format::Pdf };
        format!("{}.{}", shortened(name), format.extension())
    }

    /// The document's title.
    pub(crate) fn name(&self, words: &Words, kind: DocumentKind) -> String {
        let title = self
            .title
            .as_ref()
            .map_or_else(|| words.get("activity"), |title| title.as_str().into());
        let id = match kind {
            DocumentKind::Players => "file-players",
            DocumentKind::ClassSet => "file-class-set",
            DocumentKind::Key => "file-host",
            DocumentKind::Projector => "file-projector",
        };
        let is_printed = kind != DocumentKind::Projector && self.format != Format::Txt;
        let naming = Naming { options: self, words, kind, is_printed };
        let mut specs = Vec::from_iter(OPTIONS);
        specs.sort_by_key(|spec| matches!(spec.in_name, InName::LastInPrint));
        let traits = words.list(specs.into_iter().flat_map(|spec| naming.traits(spec)));
        words.with(id, &[("title", title.into()), ("kit", traits.into())])
    }
}

impl Naming<'_> {
    /// What one option adds.
    fn traits(&self, spec: &OptionSpec) -> Vec<String> {
        let value = self.options.get(spec.setting);
        let is_changed = value != Options::usual(Locale::default()).get(spec.setting);
        let is_named = match spec.in_name {
            InName::Never => false,
            InName::IfChanged => is_changed,
            InName::IfChangedInPrint => is_changed && self.is_printed,
            InName::LastInPrint => self.is_printed,
            InName::Worded(words) => return words(self),
        };
        let label = |item: String| match spec.choices().is_empty() {
            true => item,
            false => self.words.get(&format!("choice-{}-{item}", spec.name)),
        };
        value.items().into_iter().filter(|_| is_named).map(label).collect()
    }
}

/// The sizes that are played.
pub(super) fn sizes(naming: &Naming<'_>) -> Vec<String> {
    let sizes = Kit::of(naming.options).sizes.into_iter();
    sizes.map(|size| naming.words.without_marks(&size.to_string())).collect()
}

/// The players and their teams, which shape only the class set and the key.
pub(super) fn class(naming: &Naming<'_>) -> Vec<String> {
    let is_shaped = matches!(naming.kind, DocumentKind::ClassSet | DocumentKind::Key);
    let Some(class) = Kit::of(naming.options).class.filter(|_| is_shaped) else {
        return Vec::new();
    };
    let counted = |id, count: usize| naming.words.with(id, &[("count", count.into())]);
    let teams = (class.teams > 1).then(|| counted("count-teams", class.teams));
    [counted("count-players", class.players)].into_iter().chain(teams).collect()
}

/// What is added to the usual sheets, or all the sheets if one of the usual ones is left out.
pub(super) fn sheets(naming: &Naming<'_>) -> Vec<String> {
    let (chosen, usual) = (&naming.options.sheets, SheetKind::USUAL.into());
    let label = |kind: &SheetKind| naming.words.get(&format!("choice-sheets-{}", kind.name()));
    if !naming.is_printed {
        Vec::new()
    } else if chosen.is_superset(&usual) {
        chosen.difference(&usual).map(|kind| format!("+ {}", label(kind))).collect()
    } else {
        chosen.iter().map(label).collect()
    }
}

/// A name that is too long loses its middle. A checksum stands there, so that it still differs from others.
fn shortened(name: &str) -> String {
    if name.len() <= SAVED_BYTES {
        return name.to_owned();
    }
    let middle = format!("… {:08x} …", crc32fast::hash(name.as_bytes()));
    let start = name.floor_char_boundary(SAVED_BYTES - KEPT_END_BYTES - middle.len());
    [&name[..start], &middle, &name[name.ceil_char_boundary(name.len() - KEPT_END_BYTES)..]]
        .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The name of a document whose settings are written as in a link.
    fn saved(settings: &str, kind: DocumentKind) -> String {
        let pairs = settings.split('&').filter_map(|pair| pair.split_once('='));
        Options::parse(pairs, Locale::default()).unwrap().saved_name(kind)
    }

    #[test]
    fn a_name_has_the_choices_that_shape_its_document() {
        let all =
            "size=2&sheets=boards,lesson&edition=large-print&counters=standing&cell=6cm&ink=low";
        for (settings, kind, name) in [
            ("size=3", DocumentKind::Players, "players’ sheets (3+3, A4).pdf"),
            (
                "size=3&sheets=rules,boards,log,challenges",
                DocumentKind::Key,
                "host key (3+3, + Challenges, A4).pdf",
            ),
            (
                all,
                DocumentKind::Key,
                "host key (2+2, Ponds and frogs, Lesson plan and projector, Large print, Standing, 60 mm, Outlines only, A4).pdf",
            ),
            (all, DocumentKind::Projector, "projector (2+2, Large print).pdf"),
            ("size=2+5&sheets=log&format=txt", DocumentKind::Key, "host key (2+5).txt"),
        ] {
            assert_eq!(saved(settings, kind), format!("Frog swap - {name}"));
        }
    }

    #[test]
    fn titles_that_differ_only_late_have_different_names() {
        for letter in ["x", "蛙"] {
            let name = |at: usize, other| {
                let title = [letter.repeat(at), letter.repeat(79 - at)].join(other);
                saved(&format!("title={title}"), DocumentKind::Key)
            };
            for at in [41, 79] {
                assert_ne!(name(at, "1"), name(at, "2"));
                assert!(name(at, "1").len() < 240 && name(at, "1").ends_with("4+4, A4).pdf"));
            }
        }
    }

    #[test]
    fn in_arabic_an_unequal_size_names_its_sides() {
        let name = saved("size=3,2+5&lang=ar", DocumentKind::Players);
        assert!(name.contains("3+3، 2A+5B"), "{name}");
    }
}
