//! The language and paper of the user's system.

use std::env;

use frogswap_kit::Locale;

pub(crate) fn of_user() -> Locale {
    let is_posix = cfg!(all(unix, not(target_vendor = "apple")));
    let tags = if is_posix { posix_languages() } else { sys_locale::get_locales().collect() };
    let paper = posix_setting("LC_PAPER");
    let locale = Locale::from_tags(&tags);
    // POSIX chooses the paper apart from the language, whose region then says nothing.
    if is_posix || paper.is_some() {
        locale.with_paper_of(&paper.unwrap_or_default())
    } else {
        locale
    }
}

/// The first variable that is set decides, even if the kit lacks its language.
fn posix_setting(category: &str) -> Option<String> {
    let names = ["LC_ALL", category, "LANG"].into_iter();
    names.filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty())
}

/// As in GNU gettext, the list in `LANGUAGE` comes first, unless the C locale is asked for.
fn posix_languages() -> Vec<String> {
    let setting = posix_setting("LC_MESSAGES").unwrap_or_default();
    if matches!(setting.split('.').next(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let list = env::var("LANGUAGE").unwrap_or_default();
    list.split(':').map(str::to_owned).chain([setting]).collect()
}
