//! The settings in a link's query, under the names of the command line's flags.

use frogswap_kit::{
    Field, Format, Language, Locale, OPTIONS, OptionSpec, Options, Outcome, Problem, Reading,
    Setting,
};
use frogswap_rules::{Side, Size};

use crate::near_names;

/// The longest address that is read. The longest title takes under a quarter of it.
pub(crate) const MOST_BYTES: usize = 4096;

/// The one name in a link that is no option: `show=key` adds the key to the preview.
const SHOW_KEY: (&str, &str) = ("show", "key");

/// The options that a link may set. The route, and not a setting, says what kind of file is wanted.
pub(crate) fn settings() -> impl Iterator<Item = &'static OptionSpec> {
    OPTIONS.iter().filter(|spec| spec.setting != Setting::Format)
}

/// A size as a link spells it: `3`, or `2+5`.
pub(crate) fn short(size: Size) -> String {
    let [a, b] = Side::BOTH.map(|side| size.of(side));
    if a == b { a.to_string() } else { size.to_string() }
}

#[derive(Debug, Clone)]
pub(crate) struct Link {
    given: Vec<(Setting, String)>,
    /// The first name that seems meant for the kit maker, and is none of its settings.
    unknown_name: Option<String>,
    locale: Locale,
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
        Self { given, unknown_name, locale, reading, shows_key, size_has_plus }
    }

    /// The options, or else all that is wrong with the link.
    pub(crate) fn options(&self) -> Result<&Options, Vec<Problem>> {
        let Some(name) = &self.unknown_name else { return self.reading.options() };
        Err([vec![Problem::unknown_name(name, settings())], self.refusals()].concat())
    }

    /// The problem of each setting that is refused.
    pub(crate) fn refusals(&self) -> Vec<Problem> {
        self.reading.options().err().unwrap_or_default()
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

    /// The values of a setting, as they are given.
    pub(crate) fn values(&self, setting: Setting) -> Vec<&str> {
        self.given
            .iter()
            .filter(|(given, _)| *given == setting)
            .map(|(_, value)| &**value)
            .collect()
    }

    /// The items of a list, as they are given or by default.
    pub(crate) fn items(&self, setting: Setting) -> Vec<&str> {
        setting.spec().items(&self.values(setting))
    }

    /// Whether `problem` may come from a `+` in a size, which stands for a space in a link.
    pub(crate) fn has_bare_plus(&self, problem: &Problem) -> bool {
        self.size_has_plus && problem.setting() == Some(Setting::Size)
    }

    /// The language of the sheets, which is also that of the page.
    pub(crate) fn language(&self) -> Language {
        self.so_far().language()
    }

    /// The same link with other values for some settings. An empty value is the default.
    pub(crate) fn with(&self, changes: &[(Setting, &str)]) -> Self {
        let mut given = self.given.clone();
        given.retain(|(setting, _)| changes.iter().all(|(changed, _)| changed != setting));
        let set = changes.iter().filter(|(_, value)| !value.is_empty());
        given.extend(set.map(|(setting, value)| (*setting, (*value).to_owned())));
        let unknown_name = self.unknown_name.clone();
        Self { reading: Reading::new(&given, self.locale), given, unknown_name, ..*self }
    }

    /// The same kit as plain text, which has no paper.
    pub(crate) fn as_text(&self) -> Self {
        self.with(&[(Setting::Paper, ""), (Setting::Format, Format::Txt.extension())])
    }

    /// A short query that gives the same kit, or the same problems, in any browser.
    pub(crate) fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for Field { spec, is_readable, chosen, outcome, .. } in
            settings().map(|spec| self.field(spec.setting))
        {
            let tidy = match spec.setting {
                Setting::Size => {
                    Vec::from_iter(self.so_far().sizes().iter().copied().map(short)).join(",")
                }
                _ => chosen.join(","),
            };
            let values = if *is_readable && !tidy.is_empty() {
                vec![&*tidy]
            } else {
                self.values(spec.setting)
            };
            if values != spec.default.as_slice() && !matches!(outcome, Outcome::Unused(_)) {
                query.extend_pairs(values.into_iter().map(|value| (spec.name, value)));
            }
        }
        query.finish().replace("%2C", ",").replace('+', "%20")
    }
}

#[cfg(test)]
mod tests;
