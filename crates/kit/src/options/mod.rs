//! What a host can choose, and the one parser that both front ends use.

mod choice;
mod conflict;
mod count;
mod declare;
mod field;
mod language;
mod length;
mod locale;
mod name;
mod paper;
mod reading;
mod sizes;
mod spec;
mod table;
mod title;
mod typed;
mod unused;

use frogswap_rules::Size;

pub(crate) use choice::Choice;
pub use choice::{Counters, Format, Ink};
pub use count::Count;
pub use field::{Field, Outcome};
pub use locale::Locale;
pub use paper::Paper;
pub use reading::Reading;
pub use sizes::{Sizes, parse_side, parse_size, short_size};
pub(crate) use spec::OptionValue;
pub use spec::{OptionSpec, Scope};
pub use table::{OPTIONS, Options, Setting, Value};
pub use title::Title;

use crate::kit::Kit;
use crate::{DocumentKind, Edition, Language, Problem, SheetKind};

/// The size of the brief, which examples use.
pub(crate) const CLASSIC: Size = size(3, 3);

/// A size that is named in the code.
pub(crate) const fn size(a: usize, b: usize) -> Size {
    match Size::new(a, b) {
        Ok(size) => size,
        Err(_) => panic!("the code names a size that does not exist"),
    }
}

impl Options {
    /// Reads name–value pairs, named as in [`OPTIONS`]. What is not given comes from the table's
    /// defaults and from `locale`.
    ///
    /// ```
    /// use frogswap_kit::{Locale, Options, Setting};
    ///
    /// assert!(Options::parse([("size", "2, 3"), ("paper", "Letter")], Locale::default()).is_ok());
    ///
    /// let problems = Options::parse([("size", "2 3")], Locale::default()).unwrap_err();
    /// assert_eq!(problems[0].setting(), Some(Setting::Size));
    /// ```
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
        problems.extend(reading.problems().into_iter().chain(reading.changed_in_vain()));
        if problems.is_empty() { Ok(reading.so_far().clone()) } else { Err(problems) }
    }

    /// The kind of file that the host asked for.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The sizes that the host asked for, smallest first.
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

    /// The edition of the sheets.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Whether `--sheets` includes this.
    pub fn has(&self, sheet: SheetKind) -> bool {
        self.sheets.contains(&sheet)
    }

    /// How many players a team has at most, whether or not the host has chosen that.
    pub fn team_size(&self) -> usize {
        self.team_size.map_or(self.edition.spec().team.usual, |Count(size)| size)
    }

    /// Whether some sheet shows the host's title. Otherwise it only names the files.
    pub fn shows_title(&self) -> bool {
        self.sheets.iter().any(|kind| kind.spec().shows_title)
    }

    /// The documents that these options give, the players' first.
    pub fn documents(&self) -> Vec<DocumentKind> {
        Kit::of(self).documents()
    }

    /// Why some of the sizes are not in the kit, if they are not. The kit is made all the same.
    pub fn sizes_left_out(&self) -> Option<Problem> {
        let played = Kit::of(self).sizes;
        let notice = Problem::new("notice-one-size").with("size", played[0]);
        (played != *self.sizes).then(|| notice.of(Setting::Size))
    }
}

#[cfg(test)]
mod tests;
