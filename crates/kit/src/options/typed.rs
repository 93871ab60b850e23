//! Undoes what keyboards, editors and the clipboard add to a value.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Language, Words};

/// The two overrides of direction. Without one, a value would read otherwise than the host saw it.
pub(super) const OVERRIDES: [char; 2] = ['\u{202d}', '\u{202e}'];

/// Whether it is a mark that programs add unseen, such as a soft hyphen or a mark of direction.
pub(super) fn is_unseen(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) && !OVERRIDES.contains(&c)
}

/// Takes spaces, line ends and unseen marks off both ends.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_unseen(c))
}

/// Trimmed and in lower case, without unseen marks, and with full-width forms and Arabic digits as ASCII.
pub(super) fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '٠'..='٩' => char::from_digit(c as u32 - '٠' as u32, 10).unwrap_or(c),
        '۰'..='۹' => char::from_digit(c as u32 - '۰' as u32, 10).unwrap_or(c),
        '٫' => '.',
        _ => c,
    };
    trim(text).chars().filter(|c| !is_unseen(*c)).map(narrow).collect::<String>().to_lowercase()
}

pub(super) fn unaccented(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).collect()
}

/// The words that the message `id` lists in one language, plain and without accents.
pub(super) fn words_of(language: Language, id: &str) -> Vec<String> {
    Words::of(language).get(id).split(", ").map(|word| unaccented(&plain(word))).collect()
}

/// The same in all languages, since a host may type in another language than that of the sheets.
/// A language's file is read only once the iterator gets to it.
pub(super) fn words(id: &str) -> impl Iterator<Item = String> {
    Language::all().flat_map(move |language| words_of(language, id))
}

const SEPARATORS: [char; 7] = [',', ';', '，', '；', '、', '،', '؛'];

/// The items of a list. A doubled or trailing separator adds none. The last two of three or more may
/// have "and" between them.
pub(super) fn items(text: &str) -> Vec<&str> {
    let mut items =
        Vec::from_iter(text.split(SEPARATORS).map(trim).filter(|item| !item.is_empty()));
    if let [_, .., last] = items[..]
        && let Some((one, other)) = split_at_and(last)
    {
        items.pop();
        items.extend([one, other].into_iter().filter(|item| !item.is_empty()));
    }
    items
}

/// What stands before and after a word for "and".
pub(super) fn split_at_and(text: &str) -> Option<(&str, &str)> {
    // One word or number of ours has none, so a usual list reads no language's file.
    if text.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
        || !text.contains(|c: char| c.is_alphabetic() || c == '&')
    {
        return None;
    }
    let lower = text.to_ascii_lowercase();
    let is_letter = |c: char| c.is_ascii_alphabetic();
    words("typed-and").find_map(|and| {
        let mut parts =
            lower.match_indices(&and).map(|(at, _)| (&text[..at], &text[at + and.len()..]));
        let (before, after) = parts.find(|(before, after)| {
            !and.starts_with(is_letter)
                || !before.ends_with(is_letter) && !after.starts_with(is_letter)
        })?;
        Some((trim(before), trim(after)))
    })
}

/// Whether `text` is one or more ASCII digits.
pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads plain digits. A number that is too long for the computer counts as the largest that it has.
pub(super) fn whole_number(text: &str) -> Option<usize> {
    is_digits(text.trim()).then(|| text.trim().parse().unwrap_or(usize::MAX))
}
