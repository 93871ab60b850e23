//! What a host can choose, and the one parser that both front ends use.

mod choice;
mod conflict;
mod language;
mod length;
mod locale;
mod name;
mod paper;
mod reading;
mod sizes;
mod table;
mod title;
mod typed;

use std::borrow::Cow;
use std::collections::BTreeSet;

use frogswap_rules::{Side, Size};

pub(crate) use choice::{Choice, Counters, Ink};
pub use choice::{Format, SheetKind};
pub use locale::Locale;
pub use paper::Paper;
pub use reading::{Field, Outcome, Reading};
pub use sizes::{parse_side, parse_size};
pub use table::{OPTIONS, OptionSpec, Setting};
pub(crate) use title::Title;

use crate::edition::{Edition, TABLE};
use crate::measures::Millimeters;
use crate::{DocumentKind, Language, Problem};

/// The size of the brief, which examples use.
pub(crate) const CLASSIC: Size = size(3, 3);

/// A size that is named in the code.
pub(crate) const fn size(a: usize, b: usize) -> Size {
    match Size::new(a, b) {
        Ok(size) => size,
        Err(_) => panic!("the code names a size that does not exist"),
    }
}

/// A set of choices that make sense together.
///
/// ```
/// use frogswap_kit::{Locale, Options, Setting};
///
/// assert!(Options::parse([("size", "2, 3"), ("paper", "Letter")], Locale::default()).is_ok());
///
/// let problems = Options::parse([("size", "2 3")], Locale::default()).unwrap_err();
/// assert_eq!(problems[0].setting(), Some(Setting::Size));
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
    /// defaults and from `locale`.
    ///
    /// # Errors
    ///
    /// A problem for an unknown name, and for each option that cannot be read, does not go with the
    /// others, or would change nothing.
    pub fn parse<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        locale: Locale,
    ) -> Result<Self, Vec<Problem>> {
        let (mut given, mut problems) = (Vec::new(), Vec::new());
        for (name, value) in pairs {
            match Setting::named(name) {
                Some(setting) => given.push((setting, value)),
                None => problems = vec![Problem::unknown_name(name, OPTIONS)],
            }
        }
        let reading = Reading::new(&given, locale);
        problems.extend(reading.changed_in_vain().chain(reading.problems()));
        if problems.is_empty() { Ok(reading.so_far().clone()) } else { Err(problems) }
    }

    /// The options when none is given.
    fn usual(locale: Locale) -> Self {
        let mut options = Self {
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
        };
        for spec in OPTIONS {
            spec.read(&mut options, &[]).expect("a default can be read");
        }
        options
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

    /// The paper of the printed documents.
    pub fn paper(&self) -> Paper {
        self.paper
    }

    /// Whether it is the floor game.
    pub fn people_are_frogs(&self) -> bool {
        self.edition.people_are_frogs
    }

    /// Whether some sheet shows the host's title. Otherwise it only names the files.
    pub fn shows_title(&self) -> bool {
        [SheetKind::Rules, SheetKind::TakeHome, SheetKind::Lesson].iter().any(|one| self.has(*one))
    }

    /// The documents that these options give, the players' first.
    pub fn documents(&self) -> Vec<DocumentKind> {
        let has_projector = self.has(SheetKind::Lesson) && !self.is_text();
        let is_made = |kind: &_| *kind != DocumentKind::Projector || has_projector;
        DocumentKind::ALL.iter().copied().filter(is_made).collect()
    }

    /// Whether `--sheets` includes this.
    pub fn has(&self, sheet: SheetKind) -> bool {
        self.sheets.contains(&sheet)
    }

    pub(crate) fn is_text(&self) -> bool {
        self.format == Format::Txt
    }

    pub(crate) fn largest(&self) -> Size {
        self.sizes[self.sizes.len() - 1]
    }

    /// The size of the take-home sheet: the classic one, or else the kit's largest that fits.
    pub(crate) fn take_home_size(&self) -> Option<Size> {
        let most = self.edition.take_home?.most_cells;
        let fitting = self.sizes.iter().copied().filter(|size| size.cells() <= most);
        fitting
            .max_by_key(|size| (*size == CLASSIC, *size))
            .filter(|_| self.has(SheetKind::TakeHome))
    }

    /// The sheets that have the pond on which the players play, unless they make their own.
    pub(crate) fn pond(&self) -> Option<SheetKind> {
        [SheetKind::Boards, SheetKind::TakeHome].into_iter().find(|kind| self.has(*kind))
    }

    /// The options that the sheets follow. If the only pond is that of the take-home sheet, they have
    /// only its size.
    pub(crate) fn as_printed(&self) -> Cow<'_, Self> {
        match self.take_home_size().filter(|_| self.pond() == Some(SheetKind::TakeHome)) {
            Some(size) => Cow::Owned(Self { sizes: vec![size], ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// Why some of the sizes are not in the kit, if they are not. The kit is made all the same.
    pub fn sizes_left_out(&self) -> Option<Problem> {
        let printed = self.as_printed();
        let notice = Problem::new("notice-one-size").with("size", printed.sizes[0]);
        (printed.sizes != self.sizes).then(|| notice.of(Setting::Size))
    }

    /// Whether the take-home sheet is all that there is.
    pub(crate) fn is_one_sheet(&self) -> bool {
        self.sheets.iter().eq(&[SheetKind::TakeHome])
    }

    /// How many counters of `side` serve every size of the kit.
    pub(crate) fn most(&self, side: Side) -> usize {
        self.sizes.iter().map(|size| size.of(side)).max().unwrap_or_default()
    }

    /// Why a setting would change nothing, given the format, the edition and the sheets.
    fn why_unused(&self, setting: Setting) -> Option<Problem> {
        let problem = match setting {
            Setting::Edition | Setting::Cell | Setting::Counters | Setting::Ink
                if self.is_text() =>
            {
                "problem-text"
            }
            Setting::Cell | Setting::Counters if self.people_are_frogs() => "problem-floor",
            Setting::Cell | Setting::Counters if !self.has(SheetKind::Boards) => {
                "problem-no-boards"
            }
            _ => return None,
        };
        let choice = if setting == Setting::Cell { "--cell" } else { "--counters standing" };
        Some(Problem::new(problem).with("choice", choice).of(setting))
    }
}

#[cfg(test)]
mod tests;
