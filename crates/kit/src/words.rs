//! Every word for people, from the Fluent files.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::script::Script;
use crate::{Error, Language, direction};

/// Values for the variables of a message.
pub(crate) type Args<'a> = [(&'a str, FluentValue<'a>)];

/// The variables that hold what a user has typed.
const USERS_TEXT: [&str; 3] = ["title", "value", "glyph"];

/// The messages of one section, by the rest of their names.
pub(crate) type Messages = BTreeMap<String, String>;

/// The messages of one language.
pub struct Words {
    bundle: FluentBundle<FluentResource>,
    script: &'static Script,
    ids: Vec<String>,
    conditions: Vec<&'static str>,
    broken: RefCell<Vec<String>>,
    /// Lets a test see what longer messages do to the sheets.
    #[cfg(test)]
    pub(crate) rewrite: fn(String) -> String,
}

impl Words {
    /// The messages of `language`, in their usual wording.
    pub fn of(language: Language) -> Self {
        Self::new(language, Vec::new())
    }

    /// The message `id` with its variables filled in, if there is such a message.
    pub fn say(&self, id: &str, args: &[(&str, &str)]) -> Option<String> {
        // A count has to be a number to choose a plural. Any other value stays as it was typed.
        let args = args.iter().map(|&(name, value)| match name {
            "count" => (name, FluentValue::try_number(value)),
            _ => (name, value.into()),
        });
        self.bundle.has_message(id).then(|| self.with(id, &args.collect::<Vec<_>>()))
    }

    /// As [`say`](Self::say), but a message that is missing or malformed is an error.
    pub fn require(&self, id: &str, args: &[(&str, &str)]) -> Result<String, Error> {
        let text = self.say(id, args).unwrap_or_else(|| self.get(id));
        self.check().map(|()| text)
    }

    /// A message may have other wordings as attributes. An attribute is named after the conditions
    /// under which it applies, joined by `_`, and the first whose conditions all hold is used.
    pub(crate) fn new(language: Language, conditions: Vec<&'static str>) -> Self {
        let mut broken = Vec::new();
        let resource = FluentResource::try_new(language.messages().to_owned()).unwrap_or_else(
            |(readable, errors)| {
                let line = |at: usize| {
                    readable.source().bytes().take(at).filter(|byte| *byte == b'\n').count() + 1
                };
                broken.extend(
                    errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))),
                );
                readable
            },
        );
        let ids = resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        });
        let ids = ids.collect();
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Fluent would put marks of direction around every variable, where few need them.
        bundle.set_use_isolating(false);
        if let Err(errors) = bundle.add_resource(resource) {
            broken.extend(errors.iter().map(ToString::to_string));
        }
        Self {
            bundle,
            script: language.script(),
            ids,
            conditions,
            broken: RefCell::new(broken),
            #[cfg(test)]
            rewrite: std::convert::identity,
        }
    }

    /// A message without variables.
    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with its variables filled in. What is broken is kept for [`Self::check`].
    pub(crate) fn with(&self, id: &str, args: &Args<'_>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| {
            let holds = |name: &str| name.split('_').all(|part| self.conditions.contains(&part));
            let variant = message.attributes().find(|attribute| holds(attribute.id()));
            variant.map(|attribute| attribute.value()).or(message.value())
        });
        let Some(pattern) = pattern else { return self.missing(id) };
        let args = args.iter().map(|(name, value)| match value {
            FluentValue::String(text) if USERS_TEXT.contains(name) => {
                (*name, direction::isolate(text, self.script.rtl).into())
            }
            _ => (*name, value.clone()),
        });
        let args: FluentArgs<'_> = args.collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        self.broken.borrow_mut().extend(errors.iter().map(|error| format!("{id}: {error}")));
        // A long message is wrapped in its file, but not on paper.
        let text = text.replace('\n', self.script.space);
        let text = if self.script.rtl { direction::isolate_sizes(&text) } else { text };
        #[cfg(test)]
        let text = (self.rewrite)(text);
        text
    }

    /// Keeps the fault for [`Self::check`], and returns a stand-in for the message.
    pub(crate) fn missing(&self, id: &str) -> String {
        self.broken.borrow_mut().push(format!("{id} is missing"));
        id.to_owned()
    }

    /// The same text without marks of direction, and in order all the same.
    pub(crate) fn without_marks(&self, text: &str) -> String {
        let text = text.replace(direction::is_isolate, "");
        if self.script.rtl { direction::letter_sizes(&text) } else { text }
    }

    /// The sentences that are there, as one paragraph.
    pub(crate) fn join(&self, sentences: impl IntoIterator<Item = Option<String>>) -> String {
        Vec::from_iter(sentences.into_iter().flatten().filter(|one| !one.is_empty()))
            .join(self.script.space)
    }

    /// Items with the script's commas between them.
    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(self.script.comma)
    }

    /// All messages named `section-…`, by the rest of their names.
    pub(crate) fn section(&self, section: &str, args: &Args<'_>) -> Messages {
        let entries = self.ids.iter().filter_map(|id| {
            let name = id.strip_prefix(section)?.strip_prefix('-')?;
            Some((name.to_owned(), self.with(id, args)))
        });
        entries.collect()
    }

    /// Fails if any message so far was missing or malformed.
    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.broken.borrow().first() {
            Some(error) => Err(Error::Failed(format!("a message is broken: {error}"))),
            None => Ok(()),
        }
    }
}
