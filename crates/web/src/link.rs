//! The settings in a link's query, under the names of the command line's flags.

use frogswap_kit::{Language, Locale, OPTIONS, OptionSpec, Options, Problem};

/// The longest address that is read. The longest title takes under a quarter of it.
pub(crate) const MOST_BYTES: usize = 4096;

/// The one name in a link that is no option: `show=key` adds the key to the preview.
const SHOW_KEY: (&str, &str) = ("show", "key");

/// What mail programs, social sites and advertisers add to a link. A star stands for any text.
const TRACKING: &str = "utm_* mtm_* pk_* mc_* hsa_* gad_* _hs* __hs* _ga _gl *clid gclsrc gbraid \
    wbraid srsltid igsh igshid mibextid si ref ref_src trk trackingid li_fat_id mkt_tok epik _kx \
    ck_subscriber_id ml_subscriber* vero_* oly_* s_cid sfnsn spm";

/// The options that a link may set. The route, and not a setting, says what kind of file is wanted.
pub(crate) fn settings() -> impl Iterator<Item = &'static OptionSpec> {
    OPTIONS.iter().filter(|spec| spec.name != "format")
}

#[derive(Debug, Clone)]
pub(crate) struct Link {
    /// The names, in lower case, and the values that are not empty.
    given: Vec<(String, String)>,
    locale: Locale,
    /// What the settings among them come to.
    read: Result<Options, Vec<Problem>>,
    pub(crate) shows_key: bool,
    /// Whether a size was written with a bare `+`, which stands for a space in a link.
    pub(crate) size_has_plus: bool,
}

impl Link {
    pub(crate) fn parse(query: &str, locale: Locale) -> Self {
        let (mut given, mut shows_key, mut size_has_plus) = (Vec::new(), false, false);
        for part in query.split('&') {
            let Some((name, value)) = form_urlencoded::parse(part.as_bytes()).next() else {
                continue;
            };
            // A link that is copied from the source of a mail has `&amp;` for `&`.
            let name = name.trim().trim_start_matches("amp;").to_lowercase();
            size_has_plus |= name == "size" && part.contains('+') && !value.contains('+');
            if (&*name, &*value.trim().to_lowercase()) == SHOW_KEY {
                shows_key = true;
            } else if !is_tracking(&name) && (!value.trim().is_empty() || !part.contains('=')) {
                given.push((name, value.into_owned()));
            }
        }
        Self { read: read(&given, locale), given, locale, shows_key, size_has_plus }
    }

    /// There are no problems in the error if only a [name is unknown](Self::unknown_name).
    pub(crate) fn options(&self) -> Result<&Options, &[Problem]> {
        match &self.read {
            Ok(_) if self.unknown_name().is_some() => Err(&[]),
            read => read.as_ref().map_err(Vec::as_slice),
        }
    }

    pub(crate) fn unknown_name(&self) -> Option<&str> {
        self.given.iter().map(|(name, _)| &**name).find(|name| !is_setting(name))
    }

    pub(crate) fn values(&self, name: &str) -> Vec<&str> {
        self.given.iter().filter(|(own, _)| own == name).map(|(_, value)| &**value).collect()
    }

    /// Which choices of a setting hold. In a link with a problem, each setting is read by itself.
    pub(crate) fn chosen(&self, name: &str) -> Vec<&'static str> {
        match (&self.read, settings().find(|spec| spec.name == name)) {
            (Ok(options), _) => options.chosen(name),
            (_, spec) => spec.map_or(Vec::new(), |s| s.chosen(&self.values(name), self.locale)),
        }
    }

    /// The language of the sheets, which is also that of the page.
    pub(crate) fn language(&self) -> Language {
        let chosen = self.chosen("lang");
        Language::all().find(|one| chosen.contains(&one.code())).unwrap_or(Language::ENGLISH)
    }

    /// The same link with other values for some settings. An empty value is the default.
    pub(crate) fn with(&self, changes: &[(&str, &str)]) -> Self {
        let mut given = self.given.clone();
        given.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        let set = changes.iter().filter(|(_, value)| !value.is_empty());
        given.extend(set.map(|(name, value)| ((*name).to_owned(), (*value).to_owned())));
        Self { read: read(&given, self.locale), given, ..*self }
    }

    /// A short query that gives the same kit, or the same problems, in any browser.
    pub(crate) fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let problems = self.options().err().unwrap_or_default();
        for spec in settings() {
            let chosen = self.chosen(spec.name).join(",");
            let is_wrong = problems.iter().any(|problem| problem.field() == spec.name);
            let values =
                if chosen.is_empty() || is_wrong { self.values(spec.name) } else { vec![&*chosen] };
            if values != spec.default.as_slice() {
                query.extend_pairs(values.into_iter().map(|value| (spec.name, value)));
            }
        }
        query.finish().replace("%2C", ",").replace('+', "%20")
    }
}

fn read(given: &[(String, String)], locale: Locale) -> Result<Options, Vec<Problem>> {
    let known = given.iter().filter(|(name, _)| is_setting(name));
    Options::parse(known.map(|(name, value)| (&**name, &**value)), locale)
}

fn is_setting(name: &str) -> bool {
    settings().any(|spec| spec.name == name)
}

fn is_tracking(name: &str) -> bool {
    TRACKING.split_whitespace().any(|pattern| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    })
}

#[cfg(test)]
mod tests;
