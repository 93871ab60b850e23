//! What a host can choose, and the one parser that both front ends use.

mod choice;
mod length;
mod locale;
mod sizes;
mod table;
mod title;
mod typed;

use std::collections::BTreeSet;

use frogswap_rules::{Side, Size};

pub use choice::Format;
pub(crate) use choice::{Choice, Counters, Edition, Ink, Paper, Sheet};
pub(crate) use length::Millimeters;
pub use locale::Locale;
pub use sizes::{parse_side, parse_size};
pub use table::{OPTIONS, OptionSpec};
pub(crate) use title::Title;

use crate::theme::{LARGE_PRINT_CELL, LARGE_PRINT_SIDE};
use crate::{Language, Problem};

/// A set of choices that make sense together.
///
/// ```
/// use frogswap_kit::{Locale, Options};
///
/// assert!(Options::parse([("size", "2, 3"), ("paper", "Letter")], Locale::default()).is_ok());
///
/// let problems = Options::parse([("size", "2 3")], Locale::default()).unwrap_err();
/// assert_eq!(problems[0].field(), "size");
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Options {
    /// From one to six sizes, smallest first.
    pub(crate) sizes: Vec<Size>,
    pub(crate) paper: Paper,
    pub(crate) sheets: BTreeSet<Sheet>,
    pub(crate) edition: Edition,
    pub(crate) counters: Counters,
    pub(crate) cell: Option<Millimeters>,
    pub(crate) ink: Ink,
    pub(crate) title: Option<Title>,
    pub(crate) language: Language,
    pub(crate) format: Format,
}

impl Options {
    /// Reads name–value pairs, named as in [`OPTIONS`]. What is not given comes from the table's
    /// defaults and from `locale`. Returns at most one problem for each field.
    pub fn parse<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        locale: Locale,
    ) -> Result<Self, Vec<Problem>> {
        let pairs: Vec<_> = pairs.into_iter().collect();
        let mut options = Self::unread(locale);
        let mut problems = Vec::new();
        if let Some((name, _)) = pairs.iter().find(|(name, _)| OptionSpec::named(name).is_none()) {
            let known = OPTIONS.iter().map(|spec| spec.name).collect::<Vec<_>>().join(", ");
            problems
                .push(Problem::new("problem-unknown-option").quoting(name).with("known", known));
        }
        for spec in OPTIONS {
            let given = pairs.iter().filter(|(name, _)| spec.is_named(name));
            let values: Vec<_> = given.map(|(_, value)| *value).collect();
            problems.extend(spec.read(&mut options, &values).err());
        }
        if problems.is_empty() {
            problems.extend(options.conflict());
        }
        if problems.is_empty() { Ok(options) } else { Err(problems) }
    }

    /// What the table's setters start from.
    fn unread(locale: Locale) -> Self {
        Self {
            sizes: Vec::new(),
            paper: locale.paper,
            sheets: BTreeSet::new(),
            edition: Edition::default(),
            counters: Counters::default(),
            cell: None,
            ink: Ink::default(),
            title: None,
            language: locale.language,
            format: Format::default(),
        }
    }

    /// The kind of file that the host asked for.
    pub fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn has(&self, sheet: Sheet) -> bool {
        self.sheets.contains(&sheet)
    }

    /// How many counters of `side` serve every size of the kit.
    pub(crate) fn most(&self, side: Side) -> usize {
        self.sizes.iter().map(|size| size.of(side)).max().unwrap_or_default()
    }

    /// The first pair of choices that make no sense together.
    fn conflict(&self) -> Option<Problem> {
        let shapes_counters = [
            (self.cell.is_some(), "cell", "--cell"),
            (self.counters == Counters::Standing, "counters", "--counters standing"),
        ];
        if let Some((_, field, choice)) = shapes_counters.into_iter().find(|(given, ..)| *given) {
            let problem = |id| Some(Problem::new(id).with("choice", choice).in_field(field));
            if self.edition == Edition::Floor {
                return problem("problem-floor");
            }
            if !self.has(Sheet::Boards) {
                return problem("problem-no-boards");
            }
        }
        if self.edition == Edition::LargePrint {
            if self.cell.is_some_and(|cell| cell < LARGE_PRINT_CELL) {
                let problem = Problem::new("problem-large-print-cell");
                return Some(problem.with("least", LARGE_PRINT_CELL).in_field("cell"));
            }
            if Side::BOTH.iter().any(|side| self.most(*side) > LARGE_PRINT_SIDE) {
                let problem = Problem::new("problem-large-print-size");
                return Some(problem.with("most", LARGE_PRINT_SIDE).in_field("size"));
            }
        }
        let players_get_nothing = self.sheets.iter().all(|sheet| *sheet == Sheet::HintCards);
        players_get_nothing.then(|| Problem::new("problem-nothing-for-players").in_field("sheets"))
    }
}

#[cfg(test)]
mod tests;
