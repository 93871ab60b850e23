//! Every word for people, from the Fluent files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use serde::{Deserialize, Serialize};

use crate::script::Script;
use crate::{Language, direction};

/// Values for the variables of a message.
pub(crate) type Args<'a> = [(&'a str, FluentValue<'a>)];

/// The variables that hold what a user has typed.
const USERS_TEXT: [&str; 3] = ["title", "value", "glyph"];

/// The messages of one section, by the rest of their names.
pub(crate) type Messages = BTreeMap<String, String>;

/// One language's file, as it is read once.
struct Catalog {
    bundle: FluentBundle<FluentResource>,
    ids: Vec<String>,
    script: &'static Script,
}

impl Catalog {
    fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<BTreeMap<&str, OnceLock<Catalog>>> =
            LazyLock::new(|| Language::all().map(|one| (one.code(), OnceLock::new())).collect());
        ALL[language.code()].get_or_init(|| Self::read(language))
    }

    fn read(language: Language) -> Self {
        let (code, text) = (language.code(), language.messages());
        let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(_, errors)| {
            panic!(
                "locales/{code}.ftl, line {}: {}",
                text[..errors[0].pos.start].lines().count(),
                errors[0]
            )
        });
        let ids = resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        });
        let ids = ids.collect();
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // Fluent would put marks of direction around every variable, where few need them.
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource)
            .unwrap_or_else(|errors| panic!("locales/{code}.ftl: {}", errors[0]));
        Self { bundle, ids, script: language.script() }
    }
}

/// The messages of one language.
///
/// The files are compiled in, and tests hold each of them to the English one. So a message that is missing
/// or malformed is a mistake in the program, and asking for it panics with its name.
pub struct Words {
    catalog: &'static Catalog,
    pub(crate) wording: Wording,
}

/// All that decides the text of a message, besides its variables. The templates get it as data.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Wording {
    language: String,
    conditions: Vec<String>,
    /// Lets a test see what other messages do to the sheets.
    #[cfg(test)]
    pub(crate) rewrite: Option<crate::tests::Rewrite>,
}

impl Wording {
    /// The same under no conditions.
    pub(crate) fn usual(&self) -> Self {
        Self { conditions: Vec::new(), ..self.clone() }
    }
}

impl Words {
    /// The messages of `language`, in their usual wording.
    pub fn of(language: Language) -> Self {
        Self::new(language, Vec::new())
    }

    /// A message may have other wordings as attributes. An attribute is named after the conditions
    /// under which it applies, joined by `_`, and the first whose conditions all hold is used.
    pub(crate) fn new(language: Language, conditions: Vec<&str>) -> Self {
        let wording = Wording {
            language: language.code().to_owned(),
            conditions: conditions.into_iter().map(str::to_owned).collect(),
            #[cfg(test)]
            rewrite: None,
        };
        Self { catalog: Catalog::of(language), wording }
    }

    /// The same messages as those that `wording` was taken from. It is none for an unknown language.
    pub(crate) fn in_wording(wording: Wording) -> Option<Self> {
        Some(Self { catalog: Catalog::of(Language::of_tag(&wording.language)?), wording })
    }

    /// A message without variables.
    ///
    /// # Panics
    ///
    /// If there is no such message, or it has a variable.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// The same for a message that need not exist.
    pub fn find(&self, id: &str) -> Option<String> {
        self.catalog.bundle.has_message(id).then(|| self.get(id))
    }

    /// A message with its variables filled in.
    ///
    /// # Panics
    ///
    /// If there is no such message, or one of its variables is not given.
    pub fn with(&self, id: &str, args: &Args<'_>) -> String {
        let Catalog { bundle, script, .. } = self.catalog;
        let conditions = &self.wording.conditions;
        let pattern = bundle.get_message(id).and_then(|message| {
            let holds =
                |name: &str| name.split('_').all(|part| conditions.iter().any(|one| one == part));
            let variant = message.attributes().find(|attribute| holds(attribute.id()));
            variant.map(|attribute| attribute.value()).or(message.value())
        });
        let pattern =
            pattern.unwrap_or_else(|| panic!("locales/{}.ftl lacks {id}", bundle.locales[0]));
        let args = args.iter().map(|(name, value)| match value {
            FluentValue::String(text) if USERS_TEXT.contains(name) => {
                (*name, direction::isolate(text, script.rtl).into())
            }
            _ => (*name, value.clone()),
        });
        let args: FluentArgs<'_> = args.collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        assert!(errors.is_empty(), "locales/{}.ftl, {id}: {}", bundle.locales[0], errors[0]);
        // A long message is wrapped in its file, but not on paper.
        let text = text.replace('\n', script.space);
        let text = if script.rtl { direction::isolate_sizes(&text) } else { text };
        #[cfg(test)]
        let text = self.wording.rewrite.iter().fold(text, |text, rewrite| rewrite.apply(text));
        text
    }

    /// The same text without marks of direction, and in order all the same.
    pub(crate) fn without_marks(&self, text: &str) -> String {
        let text = text.replace(direction::is_isolate, "");
        if self.catalog.script.rtl { direction::letter_sizes(&text) } else { text }
    }

    /// The sentences that are there, as one paragraph.
    pub(crate) fn join(&self, sentences: impl IntoIterator<Item = Option<String>>) -> String {
        Vec::from_iter(sentences.into_iter().flatten().filter(|one| !one.is_empty()))
            .join(self.catalog.script.space)
    }

    /// Items with the script's commas between them.
    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        Vec::from_iter(items.into_iter().map(|item| item.to_string()))
            .join(self.catalog.script.comma)
    }

    /// All messages named `section-…`, by the rest of their names.
    pub(crate) fn section(&self, section: &str, args: &Args<'_>) -> Messages {
        let entries = self.catalog.ids.iter().filter_map(|id| {
            let name = id.strip_prefix(section)?.strip_prefix('-')?;
            Some((name.to_owned(), self.with(id, args)))
        });
        entries.collect()
    }
}
