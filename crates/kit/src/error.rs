use fluent_bundle::FluentValue;
use frogswap_rules::NotARoute;

use crate::Language;
use crate::words::{Args, Words};

/// Why an option cannot be used, and what to do about it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::ENGLISH))]
pub struct Problem {
    field: &'static str,
    id: &'static str,
    args: Vec<(&'static str, String)>,
}

/// Why a document could not be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The options ask for a kit that is past a limit.
    #[error(transparent)]
    Refused(#[from] Problem),
    /// A page came out wrong, or could not be laid out or exported.
    #[error("{0}")]
    Failed(String),
}

impl From<NotARoute> for Error {
    fn from(error: NotARoute) -> Self {
        Self::Failed(format!("a route did not pass its replay: {error}"))
    }
}

/// The most characters of a user's value that a message repeats.
const QUOTED_CHARS: usize = 30;

impl Problem {
    /// The problem with the Fluent message `id`. Its hint is `id-hint`.
    pub(crate) fn new(id: &'static str) -> Self {
        Self { field: "", id, args: Vec::new() }
    }

    pub(crate) fn in_field(self, field: &'static str) -> Self {
        Self { field, ..self }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.args.push((name, value.to_string()));
        self
    }

    /// Adds what the user typed as `$value`, cut short and kept to one line.
    pub(crate) fn quoting(self, value: &str) -> Self {
        let mut shown: String = value.chars().take(QUOTED_CHARS).collect();
        if shown.len() < value.len() {
            shown.push('…');
        }
        let visible = shown.chars().map(|c| match c {
            '"' | '\'' | '\\' => c.to_string(),
            _ => c.escape_debug().to_string(),
        });
        self.with("value", visible.collect::<String>())
    }

    /// The name of the option at fault, or nothing if no such option exists.
    pub fn field(&self) -> &'static str {
        self.field
    }

    /// One line that states the cause.
    pub fn message(&self, language: Language) -> String {
        self.say(&Words::of(language), self.id, &[])
    }

    /// One line that says what to do.
    pub fn hint(&self, language: Language) -> String {
        self.say(&Words::of(language), &format!("{}-hint", self.id), &[])
    }

    /// The cause and what to do, in whole sentences that name an option by its label and no flag.
    pub fn in_plain_words(&self, language: Language) -> String {
        let words = Words::new(language, vec!["page"]);
        let label = words.say(&format!("option-{}", self.field), &[]);
        self.say(&words, self.id, &[("label", label.as_deref().unwrap_or(self.field).into())])
    }

    fn say(&self, words: &Words, id: &str, more: &Args<'_>) -> String {
        let args = self.args.iter().map(|(name, value)| (*name, FluentValue::from(value)));
        let args = args.chain([("option", self.field.into())]).chain(more.iter().cloned());
        words.with(id, &Vec::from_iter(args))
    }
}
