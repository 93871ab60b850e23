//! Undoes what keyboards, editors and the clipboard add to a value.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Takes spaces, line ends and a byte order mark off both ends.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Trimmed and in lower case, with full-width forms and Arabic digits as ASCII.
pub(super) fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '٠'..='٩' => char::from_digit(c as u32 - '٠' as u32, 10).unwrap_or(c),
        '۰'..='۹' => char::from_digit(c as u32 - '۰' as u32, 10).unwrap_or(c),
        '٫' => '.',
        _ => c,
    };
    trim(text).chars().map(narrow).collect::<String>().to_lowercase()
}

pub(super) fn unaccented(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).collect()
}

/// The items of a list. A doubled or trailing separator adds none.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '，', '；', '、', '،', '؛']).map(trim).filter(|item| !item.is_empty())
}

/// Whether `text` is one or more ASCII digits.
pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
