//! Options whose values come from a fixed set.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

use super::{OptionValue, typed};
use crate::{Edition, Problem, SheetKind};

/// An enum whose values are chosen by name. `strum` derives the names from those of its variants.
pub(crate) trait Choice: Copy + VariantArray + Into<&'static str> {
    /// The value for some other way to write it, which comes trimmed and in lower case.
    fn alias(_name: &str) -> Option<Self> {
        None
    }

    fn name(self) -> &'static str {
        self.into()
    }

    fn parse(text: &str) -> Result<Self, Problem> {
        by_name(text, &named(), Self::alias)
    }
}

impl<C: Choice> OptionValue for C {
    fn read(text: &str) -> Result<Self, Problem> {
        Self::parse(text)
    }

    fn items(&self) -> Vec<String> {
        vec![self.name().to_owned()]
    }

    fn choices() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(|value| value.name()).collect()
    }
}

/// Every value of a choice, with its name.
pub(super) fn named<C: Choice>() -> Vec<(&'static str, C)> {
    C::VARIANTS.iter().map(|value| (value.name(), *value)).collect()
}

/// Reads one of the `known` names in any letter case, with spaces or underscores for its hyphens.
pub(super) fn by_name<T: Copy>(
    text: &str,
    known: &[(&'static str, T)],
    alias: fn(&str) -> Option<T>,
) -> Result<T, Problem> {
    let plain = typed::plain(text);
    let wanted = hyphenated(&plain);
    let exact = known.iter().find(|(name, _)| *name == wanted).map(|(_, value)| *value);
    exact.or_else(|| alias(&plain)).ok_or_else(|| {
        let names = Vec::from_iter(known.iter().map(|(name, _)| *name));
        let problem = match nearest(&wanted, &names) {
            Some(nearest) => Problem::new("problem-misspelled").with("nearest", nearest),
            None => Problem::new("problem-unknown"),
        };
        problem.quoting(text).with("known", names.join(", "))
    })
}

fn hyphenated(name: &str) -> String {
    name.replace('_', " ").split_whitespace().collect::<Vec<_>>().join("-")
}

/// The known name that `name` is most likely a slip for. Codes of a letter or two are all alike.
fn nearest(name: &str, known: &[&'static str]) -> Option<&'static str> {
    /// The share of the longer name's letters that must be right.
    const ALIKE: f64 = 0.6;
    const LONGEST_SLIP: usize = 40;
    // One word of a name, or its beginning, is nearer to it than to any that only has similar letters.
    let stem = name.trim_end_matches('s');
    let is_word = |word: &str| stem.len() > 2 && word.starts_with(stem);
    if let Some(whole) = known.iter().find(|known| known.split('-').any(is_word)) {
        return Some(whole);
    }
    let words = known.iter().filter(|known| known.len() > 2 && name.len() <= LONGEST_SLIP);
    let scored = words.map(|known| (strsim::normalized_damerau_levenshtein(name, known), *known));
    let (score, nearest) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (score >= ALIKE).then_some(nearest)
}

/// Several of the choices.
impl<C: Choice + Ord> OptionValue for BTreeSet<C> {
    const IS_LIST: bool = true;

    fn read(text: &str) -> Result<Self, Problem> {
        let mut set = Self::new();
        for item in typed::items(text) {
            match C::parse(item) {
                Ok(one) => set.extend([one]),
                Err(problem) => set.extend(several::<C>(item).ok_or(problem)?),
            }
        }
        if set.is_empty() { Err(Problem::new("problem-empty")) } else { Ok(set) }
    }

    fn items(&self) -> Vec<String> {
        self.iter().flat_map(C::items).collect()
    }

    fn choices() -> Vec<&'static str> {
        C::choices()
    }
}

/// Reads names that are parted by spaces, plus signs or a word for "and".
fn several<C: Choice>(item: &str) -> Option<Vec<C>> {
    let parts = typed::split_at_and(item).map_or([item, ""], Into::into);
    let names = parts.into_iter().flat_map(|part| {
        let words = part.split(|c: char| c == '+' || c.is_whitespace());
        if C::parse(part).is_ok() { vec![part] } else { words.collect() }
    });
    names.filter(|name| !name.is_empty()).map(|name| C::parse(name).ok()).collect()
}

impl Choice for SheetKind {
    /// The singular for the plural or the other way round, and "lesson plan".
    fn alias(name: &str) -> Option<Self> {
        let singular = |name: &str| name.strip_suffix('s').unwrap_or(name).to_owned();
        let wanted = singular(&hyphenated(name)).replace("lesson-plan", "lesson");
        Self::VARIANTS.iter().copied().find(|kind| singular(kind.name()) == wanted)
    }
}

impl Choice for Edition {}

/// The shape of the counters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Counters {
    /// Square tiles.
    Flat,
    /// Tents to fold and tape.
    Standing,
}

impl Choice for Counters {}

/// How much ink the sheets take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ink {
    /// Shapes are filled with color.
    Full,
    /// Shapes are outlines in black and gray.
    Low,
}

impl Choice for Ink {}

/// The kind of file that a kit is written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// One tagged PDF for each document.
    Pdf,
    /// One vector image for each sheet.
    Svg,
    /// One image at 300 dpi for each sheet.
    Png,
    /// Plain UTF-8 text for speech and braille, one file for each document.
    Txt,
}

impl Format {
    /// What the names of its files end in, without the dot.
    pub fn extension(self) -> &'static str {
        self.name()
    }

    /// Whether each sheet is a file of its own.
    pub(crate) fn is_image(self) -> bool {
        match self {
            Self::Pdf | Self::Txt => false,
            Self::Svg | Self::Png => true,
        }
    }
}

impl Choice for Format {
    fn alias(name: &str) -> Option<Self> {
        (name == "text").then_some(Self::Txt)
    }
}
