//! The settings in a link's query, under the names of the command line's flags.

use frogswap_kit::{Language, Locale, OPTIONS, OptionSpec, Options, Problem, Words};

use crate::refusal::Refusal;

/// The longest address that is read. The longest title takes under a quarter of it.
pub(crate) const MOST_BYTES: usize = 4096;

/// The one name in a link that is no option: `show=key` adds the key to the preview.
const SHOW_KEY: (&str, &str) = ("show", "key");

/// The options that a link may set. The route, and not a setting, says what kind of file is wanted.
pub(crate) fn settings() -> impl Iterator<Item = &'static OptionSpec> {
    OPTIONS.iter().filter(|spec| spec.name != "format")
}

/// A cause and a remedy, in the page's language.
#[derive(Debug, Clone)]
pub(crate) struct Fault {
    /// The setting that it is about, if there is one.
    pub(crate) field: &'static str,
    pub(crate) message: String,
    pub(crate) hint: String,
}

#[derive(Debug, Clone)]
pub(crate) struct Link {
    /// The names, in lower case, and the values that are not empty.
    given: Vec<(String, String)>,
    locale: Locale,
    pub(crate) shows_key: bool,
    /// Whether a size was written with a bare `+`, which stands for a space in a link.
    size_has_plus: bool,
}

impl Link {
    pub(crate) fn parse(query: &str, locale: Locale) -> Self {
        let mut link = Self { given: Vec::new(), locale, shows_key: false, size_has_plus: false };
        for part in query.split('&') {
            let Some((name, value)) = form_urlencoded::parse(part.as_bytes()).next() else {
                continue;
            };
            let name = name.trim().to_lowercase();
            link.size_has_plus |= name == "size" && part.contains('+') && !value.contains('+');
            if (&*name, &*value.trim().to_lowercase()) == SHOW_KEY {
                link.shows_key = true;
            } else if !value.trim().is_empty() || !part.contains('=') {
                link.given.push((name, value.into_owned()));
            }
        }
        link
    }

    pub(crate) fn options(&self) -> Result<Options, Refusal> {
        let known = self.given.iter().filter(|(name, _)| is_setting(name));
        match Options::parse(known.map(|(name, value)| (&**name, &**value)), self.locale) {
            Ok(options) if self.unknown_name().is_none() => Ok(options),
            result => Err(Refusal::Settings(result.err().unwrap_or_default())),
        }
    }

    fn unknown_name(&self) -> Option<&str> {
        self.given.iter().map(|(name, _)| &**name).find(|name| !is_setting(name))
    }

    pub(crate) fn values(&self, spec: &OptionSpec) -> Vec<&str> {
        let own = self.given.iter().filter(|(name, _)| name == spec.name);
        own.map(|(_, value)| &**value).collect()
    }

    pub(crate) fn chosen(&self, name: &str) -> Vec<&'static str> {
        let spec = settings().find(|spec| spec.name == name);
        spec.map_or(Vec::new(), |spec| spec.chosen(&self.values(spec), self.locale))
    }

    /// The language of the sheets, which is also that of the page.
    pub(crate) fn language(&self) -> Language {
        let chosen = self.chosen("lang");
        Language::all().find(|one| chosen.contains(&one.code())).unwrap_or(Language::ENGLISH)
    }

    /// The same link with other values for some settings. An empty value is the default.
    pub(crate) fn with(&self, changes: &[(&str, &str)]) -> Self {
        let mut link = self.clone();
        link.given.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        let set = changes.iter().filter(|(_, value)| !value.is_empty());
        link.given.extend(set.map(|(name, value)| ((*name).to_owned(), (*value).to_owned())));
        link
    }

    /// A short query that gives the same kit, or the same problems, in any browser.
    pub(crate) fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let problems = match self.options() {
            Err(Refusal::Settings(problems)) => problems,
            _ => Vec::new(),
        };
        for spec in settings() {
            let chosen = self.chosen(spec.name).join(",");
            let at_fault = problems.iter().any(|problem| problem.field() == spec.name);
            let values =
                if chosen.is_empty() || at_fault { self.values(spec) } else { vec![&*chosen] };
            if values != spec.default.as_slice() {
                query.extend_pairs(values.into_iter().map(|value| (spec.name, value)));
            }
        }
        query.finish().replace("%2C", ",").replace('+', "%20")
    }

    /// `problems` in words, after any name in the link that is no setting.
    pub(crate) fn faults(&self, problems: &[Problem]) -> Vec<Fault> {
        let unknown = self.unknown_name().map(|name| {
            let known = settings().map(|spec| spec.name).collect::<Vec<_>>().join(", ");
            let name = name.escape_debug().to_string();
            self.fault("problem-unknown-option", &[("value", &name), ("known", &known)])
        });
        let language = self.language();
        let faults = problems.iter().map(|problem| {
            let mut hint = problem.hint(language);
            if problem.field() == "size" && self.size_has_plus {
                let plus = Words::of(language).say("page-plus-hint", &[]).unwrap_or_default();
                hint = format!("{hint} ({plus})");
            }
            Fault { field: problem.field(), message: problem.message(language), hint }
        });
        unknown.into_iter().chain(faults).collect()
    }

    /// The fault with the message `id`, whose hint is `id-hint`.
    pub(crate) fn fault(&self, id: &str, args: &[(&str, &str)]) -> Fault {
        let words = Words::of(self.language());
        let say = |id: &str| words.say(id, args).unwrap_or_default();
        Fault { field: "", message: say(id), hint: say(&format!("{id}-hint")) }
    }
}

fn is_setting(name: &str) -> bool {
    settings().any(|spec| spec.name == name)
}

/// Any query is refused with its causes, or has a short form that means the same in any browser.
#[cfg(any(test, fuzzing))]
pub fn check_link(query: &str) {
    let link = Link::parse(query, Locale::default());
    let elsewhere = Link::parse(&link.query(), Locale::from_tags(&["es-MX"]));
    match link.options() {
        Ok(options) => assert_eq!(elsewhere.options(), Ok(options)),
        Err(refusal) => {
            let faults = refusal.faults(&link);
            let is_a_line = |text: &str| !text.is_empty() && !text.contains(char::is_control);
            assert!(!faults.is_empty());
            assert!(faults.iter().all(|fault| is_a_line(&fault.message) && is_a_line(&fault.hint)));
        }
    }
}

#[cfg(test)]
mod tests;
