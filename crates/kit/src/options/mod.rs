//! What a host can choose, and the one parser that both front ends use.

mod choice;
mod language;
mod length;
mod locale;
mod name;
mod paper;
mod sizes;
mod table;
mod title;
mod typed;

use std::collections::BTreeSet;

use frogswap_rules::{Side, Size};

pub use choice::Format;
pub(crate) use choice::{Choice, Counters, Ink, SheetKind};
pub use locale::Locale;
pub(crate) use paper::Paper;
pub use sizes::{parse_side, parse_size};
pub use table::{OPTIONS, OptionSpec};
pub(crate) use title::Title;

use crate::edition::{Edition, TABLE};
use crate::measures::Millimeters;
use crate::{DocumentKind, Language, Problem};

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
    pub(crate) sheets: BTreeSet<SheetKind>,
    pub(crate) edition: &'static Edition,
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
        let mut options = Self::before_reading(locale);
        let mut problems = Vec::new();
        if let Some((name, _)) = pairs.iter().find(|(name, _)| OptionSpec::named(name).is_none()) {
            let known = OPTIONS.iter().map(|spec| spec.name).collect::<Vec<_>>().join(", ");
            problems
                .push(Problem::new("problem-unknown-option").quoting(name).with("known", known));
        }
        for spec in OPTIONS {
            problems.extend(spec.read(&mut options, &spec.values_in(&pairs)).err());
        }
        if problems.is_empty() {
            problems.extend(options.conflict());
        }
        if problems.is_empty() { Ok(options) } else { Err(problems) }
    }

    /// What the table's setters start from.
    fn before_reading(locale: Locale) -> Self {
        Self {
            sizes: Vec::new(),
            paper: locale.paper,
            sheets: BTreeSet::new(),
            edition: &TABLE,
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

    /// The sizes of the kit, smallest first.
    pub fn sizes(&self) -> &[Size] {
        &self.sizes
    }

    /// The language of the sheets.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Which of the [choices](OptionSpec::choices) of the option `name` hold.
    pub fn chosen(&self, name: &str) -> Vec<&'static str> {
        OptionSpec::named(name).map_or(Vec::new(), |spec| (spec.get)(self))
    }

    /// The documents that these options give, the players' kit first.
    pub fn documents(&self) -> Vec<DocumentKind> {
        let has_projector = self.has(SheetKind::Lesson) && !self.is_text();
        let is_made = |kind: &_| *kind != DocumentKind::Projector || has_projector;
        DocumentKind::ALL.iter().copied().filter(is_made).collect()
    }

    pub(crate) fn has(&self, sheet: SheetKind) -> bool {
        self.sheets.contains(&sheet)
    }

    pub(crate) fn is_text(&self) -> bool {
        self.format == Format::Txt
    }

    pub(crate) fn largest(&self) -> Size {
        self.sizes[self.sizes.len() - 1]
    }

    /// How many counters of `side` serve every size of the kit.
    pub(crate) fn most(&self, side: Side) -> usize {
        self.sizes.iter().map(|size| size.of(side)).max().unwrap_or_default()
    }

    /// Why the option `name` would change nothing, given the format, the edition and the sheets.
    fn why_unused(&self, name: &'static str) -> Option<Problem> {
        if self.is_text() {
            let is_of_print = self.of_print().iter().any(|(own, _)| *own == name);
            return is_of_print.then(|| Problem::new("problem-text").in_field(name));
        }
        let (field, choice) = [("cell", "--cell"), ("counters", "--counters standing")]
            .into_iter()
            .find(|(field, _)| *field == name)?;
        let problem = |id| Problem::new(id).with("choice", choice).in_field(field);
        if self.edition.people_are_frogs {
            return Some(problem("problem-floor"));
        }
        (!self.has(SheetKind::Boards)).then(|| problem("problem-no-boards"))
    }

    /// The options that shape a printed sheet, and whether each has left its default.
    fn of_print(&self) -> [(&'static str, bool); 4] {
        [
            ("edition", *self.edition != TABLE),
            ("cell", self.cell.is_some()),
            ("counters", self.counters != Counters::default()),
            ("ink", self.ink != Ink::default()),
        ]
    }

    /// The first pair of choices that make no sense together.
    fn conflict(&self) -> Option<Problem> {
        let mut given = self.of_print().into_iter().filter(|(_, is_given)| *is_given);
        if let Some(problem) = given.find_map(|(name, _)| self.why_unused(name)) {
            return Some(problem);
        }
        let Edition { cell: least, cell_is_least, most_side, .. } = *self.edition;
        if cell_is_least && self.cell.is_some_and(|cell| cell < least) {
            let problem = Problem::new("problem-large-print-cell");
            return Some(problem.with("least", least).in_field("cell"));
        }
        if let Some(most) = most_side
            && Side::BOTH.iter().any(|side| self.most(*side) > most)
        {
            let problem = Problem::new("problem-large-print-size");
            return Some(problem.with("most", most).in_field("size"));
        }
        let players_get_nothing = self
            .sheets
            .iter()
            .all(|sheet| matches!(sheet, SheetKind::Lesson | SheetKind::HintCards));
        players_get_nothing.then(|| Problem::new("problem-nothing-for-players").in_field("sheets"))
    }
}

#[cfg(test)]
mod tests;
