//! The settings in a link's query, under the names of the command line's flags.

use frogswap_kit::{
    DocumentKind, Field, Format, Language, Locale, OPTIONS, OptionSpec, Options, Outcome, Problem,
    Reading, Setting, Value,
};

use crate::{near_names, query};

/// The longest address that is read. The longest title takes under a quarter of it.
pub(crate) const MOST_BYTES: usize = 4096;

/// The one name in a link that is no option: `show=key` adds the key to the preview.
const SHOW_KEY: (&str, &str) = ("show", "key");

/// The options that a link may set. The route, and not a setting, says what kind of file is wanted.
pub(crate) fn settings() -> impl Iterator<Item = &'static OptionSpec> {
    OPTIONS.iter().filter(|spec| spec.setting != Setting::Format)
}

#[derive(Debug, Clone)]
pub(crate) struct Link {
    /// The first name that seems meant for the kit maker, and is none of its settings.
    unknown_name: Option<String>,
    reading: Reading,
    pub(crate) shows_key: bool,
    size_has_plus: bool,
}

impl Link {
    pub(crate) fn parse(query: &str, locale: Locale) -> Self {
        let (mut given, mut unknown_name) = (Vec::new(), None);
        let (mut shows_key, mut size_has_plus, mut follows_title) = (false, false, false);
        for part in query.split('&') {
            let Some((name, value)) = form_urlencoded::parse(part.as_bytes()).next() else {
                continue;
            };
            // A link that is copied from the source of a mail has `&amp;` for `&`.
            let name = name.trim().trim_start_matches("amp;").to_lowercase();
            let setting = settings().find(|spec| spec.name == name).map(|spec| spec.setting);
            size_has_plus |=
                setting == Some(Setting::Size) && part.contains('+') && !value.contains('+');
            if (&*name, &*value.trim().to_lowercase()) == SHOW_KEY {
                shows_key = true;
                continue;
            }
            // Whatever passes a link on may add names of its own, and no list of those is complete.
            let is_ours = match (part.contains('='), value.trim()) {
                (true, "") => false,
                (true, value) => setting.is_some() || near_names::is_meant(&name, value),
                // In `title=Tom&Jerry`, the second word is the rest of the title.
                (false, _) => follows_title || setting.is_some() || near_names::is_a_choice(&name),
            };
            follows_title = is_ours && setting == Some(Setting::Title);
            match setting {
                _ if !is_ours => (),
                Some(setting) => given.push((setting, value.into_owned())),
                None => unknown_name = unknown_name.or(Some(name)),
            }
        }
        let reading = Reading::new(&given, locale);
        Self { unknown_name, reading, shows_key, size_has_plus }
    }

    /// The options, or else all that is wrong with the link.
    pub(crate) fn options(&self) -> Result<&Options, Vec<Problem>> {
        let Some(name) = &self.unknown_name else { return self.reading.options() };
        Err([vec![Problem::unknown_name(name, settings())], self.refusals()].concat())
    }

    /// The problem of each setting that is refused.
    pub(crate) fn refusals(&self) -> Vec<Problem> {
        self.reading.problems()
    }

    /// The options as far as they could be read.
    pub(crate) fn so_far(&self) -> &Options {
        self.reading.so_far()
    }

    pub(crate) fn field(&self, setting: Setting) -> &Field {
        self.reading.field(setting)
    }

    pub(crate) fn is_refused(&self, setting: Setting) -> bool {
        matches!(self.field(setting).outcome, Outcome::Refused(_))
    }

    /// The value that a setting has when the link does not give it.
    pub(crate) fn usual(&self, setting: Setting) -> Value {
        self.reading.usual(setting)
    }

    /// Whether `problem` may come from a `+` in a size, which stands for a space in a link.
    pub(crate) fn has_bare_plus(&self, problem: &Problem) -> bool {
        self.size_has_plus && problem.setting() == Some(Setting::Size)
    }

    /// The language of the sheets, which is also that of the page.
    pub(crate) fn language(&self) -> Language {
        self.so_far().language()
    }

    /// The document that the host prints for the players.
    pub(crate) fn to_hand_out(&self) -> DocumentKind {
        let has_class_set = self.so_far().documents().contains(&DocumentKind::ClassSet);
        if has_class_set { DocumentKind::ClassSet } else { DocumentKind::Players }
    }

    /// The same link with other values for some settings.
    pub(crate) fn with(&self, values: &[Value]) -> Self {
        let unknown_name = self.unknown_name.clone();
        Self { reading: self.reading.with(values), unknown_name, ..*self }
    }

    /// The same kit as plain text, which has no paper.
    pub(crate) fn as_text(&self) -> Self {
        self.with(&[self.usual(Setting::Paper), Value::Format(Format::Txt)])
    }

    /// A short query that gives the same kit, or the same problems, in any browser.
    pub(crate) fn query(&self) -> String {
        let mut pairs = Vec::new();
        for field in settings().map(|spec| self.field(spec.setting)) {
            // Free text stays as the host has typed it, and so does whatever cannot be read.
            let is_tidied =
                field.is_readable() && (field.spec.list || !field.spec.choices().is_empty());
            let texts =
                if is_tidied { vec![field.chosen().join(",")] } else { field.texts.clone() };
            let is_default = texts == field.spec.default().as_slice();
            if !is_default && !matches!(field.outcome, Outcome::Unused(_)) {
                pairs.extend(texts.into_iter().map(|text| (field.spec.setting, text)));
            }
        }
        query::write(pairs)
    }
}

#[cfg(test)]
mod tests;
