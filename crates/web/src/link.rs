//! The settings in a link's query, under the names of the command line's flags.

use frogswap_kit::{Format, Language, Locale, OPTIONS, OptionSpec, Options, Problem};
use frogswap_rules::{Side, Size};

use crate::near_names;

/// The longest address that is read. The longest title takes under a quarter of it.
pub(crate) const MOST_BYTES: usize = 4096;

/// The one name in a link that is no option: `show=key` adds the key to the preview.
const SHOW_KEY: (&str, &str) = ("show", "key");

/// The options that a link may set. The route, and not a setting, says what kind of file is wanted.
pub(crate) fn settings() -> impl Iterator<Item = &'static OptionSpec> {
    OPTIONS.iter().filter(|spec| spec.name != "format")
}

/// The setting that the code itself calls `name`.
pub(crate) fn setting(name: &str) -> &'static OptionSpec {
    settings().find(|spec| spec.name == name).expect("the table of options has this name")
}

/// A size as a link spells it: `3`, or `2+5`.
pub(crate) fn short(size: Size) -> String {
    let [a, b] = Side::BOTH.map(|side| size.of(side));
    if a == b { a.to_string() } else { size.to_string() }
}

#[derive(Debug, Clone)]
pub(crate) struct Link {
    /// The names, in lower case, and the values that are not empty.
    given: Vec<(String, String)>,
    locale: Locale,
    /// What the settings among them come to, without those that would change nothing.
    read: Result<Options, Vec<Problem>>,
    pub(crate) shows_key: bool,
    size_has_plus: bool,
}

impl Link {
    pub(crate) fn parse(query: &str, locale: Locale) -> Self {
        let (mut given, mut shows_key, mut size_has_plus) = (Vec::new(), false, false);
        let mut follows_title = false;
        for part in query.split('&') {
            let Some((name, value)) = form_urlencoded::parse(part.as_bytes()).next() else {
                continue;
            };
            // A link that is copied from the source of a mail has `&amp;` for `&`.
            let name = name.trim().trim_start_matches("amp;").to_lowercase();
            size_has_plus |= name == "size" && part.contains('+') && !value.contains('+');
            if (&*name, &*value.trim().to_lowercase()) == SHOW_KEY {
                shows_key = true;
                continue;
            }
            // Whatever passes a link on may add names of its own, and no list of those is complete.
            let is_ours = match (part.contains('='), value.trim()) {
                (true, "") => false,
                (true, value) => is_setting(&name) || near_names::is_meant(&name, value),
                // In `title=Tom&Jerry`, the second word is the rest of the title.
                (false, _) => follows_title || is_setting(&name) || near_names::is_a_choice(&name),
            };
            follows_title = is_ours && name == "title";
            if is_ours {
                given.push((name, value.into_owned()));
            }
        }
        Self { read: read(&given, Format::Pdf, locale), given, locale, shows_key, size_has_plus }
    }

    /// There are no problems in the error if only a [name is unknown](Self::unknown_name).
    pub(crate) fn options(&self) -> Result<&Options, &[Problem]> {
        match &self.read {
            Ok(_) if self.unknown_name().is_some() => Err(&[]),
            read => read.as_ref().map_err(Vec::as_slice),
        }
    }

    /// What keeps the setting `name` from being used, if anything does.
    pub(crate) fn problem_in(&self, name: &str) -> Option<&Problem> {
        self.read.as_ref().err()?.iter().find(|problem| problem.field() == name)
    }

    pub(crate) fn unknown_name(&self) -> Option<&str> {
        self.given.iter().map(|(name, _)| &**name).find(|name| !is_setting(name))
    }

    pub(crate) fn values(&self, name: &str) -> Vec<&str> {
        self.given.iter().filter(|(own, _)| own == name).map(|(_, value)| &**value).collect()
    }

    /// The items of a list, as they are given or by default.
    pub(crate) fn items(&self, name: &str) -> Vec<&str> {
        setting(name).items(&self.values(name))
    }

    /// Which choices of a setting are made. If it cannot be read, those of its items that can.
    pub(crate) fn chosen(&self, name: &str) -> Vec<&'static str> {
        let spec = setting(name);
        let read = |values: &[&str]| spec.accepts(values).then(|| spec.chosen(values, self.locale));
        read(&self.values(name)).unwrap_or_else(|| {
            let items = if spec.list { self.items(name) } else { Vec::new() };
            items.into_iter().filter_map(|item| read(&[item])).flatten().collect()
        })
    }

    /// Why a setting is switched off, if it is. It then counts as not given.
    pub(crate) fn why_unused(&self, name: &str) -> Option<Problem> {
        setting(name).why_unused(&pairs(&self.given))
    }

    /// Whether `problem` may come from a `+` in a size, which stands for a space in a link.
    pub(crate) fn has_bare_plus(&self, problem: &Problem) -> bool {
        self.size_has_plus && problem.field() == "size"
    }

    /// The language of the sheets, which is also that of the page.
    pub(crate) fn language(&self) -> Language {
        let chosen = setting("lang").chosen(&self.values("lang"), self.locale);
        Language::all().find(|one| chosen.contains(&one.code())).unwrap_or(Language::ENGLISH)
    }

    /// The same link with other values for some settings. An empty value is the default.
    pub(crate) fn with(&self, changes: &[(&str, &str)]) -> Self {
        let mut given = self.given.clone();
        given.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        let set = changes.iter().filter(|(_, value)| !value.is_empty());
        given.extend(set.map(|(name, value)| ((*name).to_owned(), (*value).to_owned())));
        Self { read: read(&given, Format::Pdf, self.locale), given, ..*self }
    }

    /// The same kit as plain text, without the settings that mean nothing there.
    pub(crate) fn as_text(&self) -> Self {
        let link = self.with(&[("paper", "")]);
        Self { read: read(&link.given, Format::Txt, self.locale), ..link }
    }

    /// A short query that gives the same kit, or the same problems, in any browser.
    pub(crate) fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for spec in settings().filter(|spec| self.why_unused(spec.name).is_none()) {
            let chosen = match &self.read {
                Ok(options) if spec.name == "size" => {
                    Vec::from_iter(options.sizes().iter().copied().map(short)).join(",")
                }
                _ => self.chosen(spec.name).join(","),
            };
            let given = self.values(spec.name);
            let values =
                if chosen.is_empty() || !spec.accepts(&given) { given } else { vec![&*chosen] };
            if values != spec.default.as_slice() {
                query.extend_pairs(values.into_iter().map(|value| (spec.name, value)));
            }
        }
        query.finish().replace("%2C", ",").replace('+', "%20")
    }
}

fn pairs(given: &[(String, String)]) -> Vec<(&str, &str)> {
    given.iter().map(|(name, value)| (&**name, &**value)).collect()
}

fn read(
    given: &[(String, String)],
    format: Format,
    locale: Locale,
) -> Result<Options, Vec<Problem>> {
    let mut given = pairs(given);
    given.retain(|(name, _)| is_setting(name));
    given.push(("format", format.extension()));
    let unused = Vec::from_iter(settings().filter(|spec| spec.why_unused(&given).is_some()));
    given.retain(|(name, _)| unused.iter().all(|spec| spec.name != *name));
    Options::parse(given, locale)
}

fn is_setting(name: &str) -> bool {
    settings().any(|spec| spec.name == name)
}

#[cfg(test)]
mod tests;
