use fluent_bundle::FluentValue;
use frogswap_rules::NotARoute;

use crate::words::{Args, Words};
use crate::{DocumentKind, Language, OptionSpec, Setting, Value};

/// Why an option cannot be used, and what to do about it.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", self.message(Language::ENGLISH))]
pub struct Problem {
    setting: Option<Setting>,
    id: &'static str,
    args: Vec<(&'static str, String)>,
    count: Option<usize>,
    remedy: Option<Box<Value>>,
}

/// Why a document could not be made. All but the first are faults of this crate.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// The options ask for a kit that is past a limit.
    #[error(transparent)]
    Refused(#[from] Problem),
    /// A route of the key broke a rule when it was replayed.
    #[error("a route did not pass its replay: {0}")]
    Route(#[from] NotARoute),
    /// The font with this file name is missing or does not load.
    #[error("the font {0} is missing or broken")]
    Font(&'static str),
    /// Typst stopped, with this message.
    #[error("the sheets could not be set: {0}")]
    Layout(String),
    /// A sheet breaks a print rule.
    #[error("{}, sheet {sheet}: {fault}", document.file_stem())]
    WrongSheet {
        /// The document that it belongs to.
        document: DocumentKind,
        /// Its number, counted from 1.
        sheet: usize,
        /// What is wrong with it.
        fault: String,
    },
    /// The pages could not be turned into a file, for this reason.
    #[error("the file could not be written: {0}")]
    Export(String),
}

/// The most characters of a user's value that a message repeats.
const QUOTED_CHARS: usize = 30;

impl Problem {
    /// The problem with the Fluent message `id`. Its hint is `id-hint`.
    pub(crate) fn new(id: &'static str) -> Self {
        Self { setting: None, id, args: Vec::new(), count: None, remedy: None }
    }

    /// The problem with a name that is none of the `known` options.
    pub fn unknown_name<'a>(name: &str, known: impl IntoIterator<Item = &'a OptionSpec>) -> Self {
        let known = Vec::from_iter(known.into_iter().map(|spec| spec.name)).join(", ");
        Self::new("problem-unknown-option").quoting(name).with("known", known)
    }

    pub(crate) fn of(self, setting: Setting) -> Self {
        Self { setting: Some(setting), ..self }.with("option", setting.name())
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.args.push((name, value.to_string()));
        self
    }

    /// Adds a number as `$count`, by which a message may choose its plural.
    pub(crate) fn counting(self, count: usize) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Adds the remedy, which is a new value for a setting that the message names.
    pub(crate) fn mended_by(self, value: Value) -> Self {
        Self { remedy: Some(value.into()), ..self }
    }

    /// The least change to a setting that ends the problem. There is none if no setting is at fault.
    pub fn remedy(&self) -> Option<&Value> {
        self.remedy.as_deref()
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

    /// The setting at fault, unless the problem is an unknown name.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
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
        let label =
            self.setting.and_then(|setting| words.find(&format!("option-{}", setting.name())));
        self.say(&words, self.id, &[("label", label.unwrap_or_default().into())])
    }

    fn say(&self, words: &Words, id: &str, more: &Args<'_>) -> String {
        let args = self.args.iter().map(|(name, value)| (*name, FluentValue::from(value)));
        let args =
            args.chain(self.count.map(|count| ("count", count.into()))).chain(more.iter().cloned());
        words.with(id, &Vec::from_iter(args))
    }
}
