//! The language and paper of the user's system.

use std::env;

use frogswap_kit::Locale;

/// Looks up a variable of the environment.
type Variables<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(crate) fn of_user() -> Locale {
    let is_posix = cfg!(all(unix, not(target_vendor = "apple")));
    let system_languages = (!is_posix).then(|| sys_locale::get_locales().collect());
    choose(&|name| env::var(name).ok(), system_languages)
}

/// macOS and Windows keep a list of languages outside the environment. The C locale overrules it.
fn choose(variables: Variables<'_>, system_languages: Option<Vec<String>>) -> Locale {
    let is_posix = system_languages.is_none();
    let language = posix_setting(variables, "LC_MESSAGES").unwrap_or_default();
    let tags = if matches!(language.split('.').next(), Some("C" | "POSIX")) {
        Vec::new()
    } else {
        system_languages.unwrap_or_else(|| posix_languages(variables, language))
    };
    let paper = posix_setting(variables, "LC_PAPER");
    let locale = Locale::from_tags(&tags);
    // POSIX chooses the paper apart from the language, whose region then says nothing.
    if is_posix || paper.is_some() {
        locale.with_paper_of(&paper.unwrap_or_default())
    } else {
        locale
    }
}

/// The first variable that is set decides, even if the kit lacks its language.
fn posix_setting(variables: Variables<'_>, category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().filter_map(variables).find(|value| !value.is_empty())
}

/// As in GNU gettext, the list in `LANGUAGE` comes before the locale's own language.
fn posix_languages(variables: Variables<'_>, language: String) -> Vec<String> {
    let list = variables("LANGUAGE").unwrap_or_default();
    list.split(':').map(str::to_owned).chain([language]).collect()
}

#[test]
fn the_c_locale_overrules_the_languages_of_macos_and_windows() {
    for (variable, value, tag) in [
        ("LC_ALL", "C", "en-GB"),
        ("LC_ALL", "POSIX", "en-GB"),
        ("LANG", "C.UTF-8", "en-GB"),
        ("LC_ALL", "", "fr-CA"),
        ("LC_PAPER", "de_DE", "fr-FR"),
    ] {
        let variables = |name: &str| (name == variable).then(|| value.to_owned());
        let locale = choose(&variables, Some(vec!["fr-CA".to_owned()]));
        assert_eq!(locale, Locale::from_tags(&[tag]), "{variable}={value}");
    }
}
