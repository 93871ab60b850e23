//! Options whose values come from a fixed set.

use std::collections::BTreeSet;

use frogswap_rules::Side;

use super::typed;
use crate::Problem;
use crate::edition::{EDITIONS, Edition};

/// A value that is chosen by name.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// Every value, with its name.
    fn all_named() -> Vec<(&'static str, Self)>;

    /// The value for some other way to write it.
    fn alias(_name: &str) -> Option<Self> {
        None
    }

    fn names() -> Vec<&'static str> {
        Self::all_named().into_iter().map(|(name, _)| name).collect()
    }

    fn name(self) -> &'static str {
        Self::all_named().into_iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    /// Reads a name in any letter case, with spaces or underscores for its hyphens.
    fn parse(text: &str) -> Result<Self, Problem> {
        let plain = typed::plain(text);
        let name = hyphenated(&plain);
        let known = Self::all_named().into_iter().find(|(known, _)| *known == name);
        known.map(|(_, value)| value).or_else(|| Self::alias(&plain)).ok_or_else(|| {
            let problem = match nearest(&name, &Self::names()) {
                Some(nearest) => Problem::new("problem-misspelled").with("nearest", nearest),
                None => Problem::new("problem-unknown"),
            };
            problem.quoting(text).with("known", Self::names().join(", "))
        })
    }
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

/// Reads a list of names, which may also be parted by spaces or plus signs.
pub(super) fn parse_set<C: Choice + Ord>(text: &str) -> Result<BTreeSet<C>, Problem> {
    let mut set = BTreeSet::new();
    for item in typed::items(text) {
        let parts = typed::split_at_and(item).map_or([item, ""], Into::into);
        let names = parts.into_iter().flat_map(|part| {
            let words = part.split(|c: char| c == '+' || c.is_whitespace());
            if C::parse(part).is_ok() { vec![part] } else { words.collect() }
        });
        let several = names.filter(|name| !name.is_empty()).map(C::parse);
        match (C::parse(item), several.collect::<Result<Vec<_>, _>>()) {
            (Ok(one), _) => set.extend([one]),
            (_, Ok(several)) => set.extend(several),
            (Err(problem), _) => return Err(problem),
        }
    }
    if set.is_empty() { Err(Problem::new("problem-empty")) } else { Ok(set) }
}

/// The values of `--sheets`, in the order of printing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "each is named after its value")]
pub enum SheetKind {
    Rules,
    Boards,
    Log,
    Investigation,
    Challenges,
    ExitTicket,
    TakeHome,
    Lesson,
    HintCards,
}

impl Choice for SheetKind {
    fn all_named() -> Vec<(&'static str, Self)> {
        vec![
            ("rules", Self::Rules),
            ("boards", Self::Boards),
            ("log", Self::Log),
            ("investigation", Self::Investigation),
            ("challenges", Self::Challenges),
            ("exit-ticket", Self::ExitTicket),
            ("take-home", Self::TakeHome),
            ("lesson", Self::Lesson),
            ("hint-cards", Self::HintCards),
        ]
    }

    /// The singular for the plural or the other way round, and "lesson plan".
    fn alias(name: &str) -> Option<Self> {
        let singular = |name: &str| name.strip_suffix('s').unwrap_or(name).to_owned();
        let wanted = singular(&hyphenated(name)).replace("lesson-plan", "lesson");
        Self::all_named().into_iter().find(|(own, _)| singular(own) == wanted).map(|(_, kind)| kind)
    }
}

impl Choice for &'static Edition {
    fn all_named() -> Vec<(&'static str, Self)> {
        EDITIONS.map(|edition| (edition.name, edition)).into()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Counters {
    #[default]
    Flat,
    Tents,
}

impl Choice for Counters {
    fn all_named() -> Vec<(&'static str, Self)> {
        vec![("flat", Self::Flat), ("standing", Self::Tents)]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ink {
    #[default]
    Full,
    Low,
}

impl Choice for Ink {
    fn all_named() -> Vec<(&'static str, Self)> {
        vec![("full", Self::Full), ("low", Self::Low)]
    }
}

/// The kind of file that a kit is written as.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    /// One tagged PDF for each document.
    #[default]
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
    fn all_named() -> Vec<(&'static str, Self)> {
        vec![("pdf", Self::Pdf), ("svg", Self::Svg), ("png", Self::Png), ("txt", Self::Txt)]
    }

    fn alias(name: &str) -> Option<Self> {
        (name == "text").then_some(Self::Txt)
    }
}

impl Choice for Side {
    fn all_named() -> Vec<(&'static str, Self)> {
        vec![("a", Self::A), ("b", Self::B)]
    }
}
