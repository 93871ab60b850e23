//! Keeps text in order beside text of the other direction, with Unicode's isolates.

use crate::script::Script;

const LEFT_TO_RIGHT: char = '\u{2066}';
const AS_ITS_FIRST_LETTER: char = '\u{2068}';
const END: char = '\u{2069}';

pub(crate) fn is_isolate(c: char) -> bool {
    (LEFT_TO_RIGHT..=END).contains(&c)
}

/// A user's text, such that it and the sentence around it cannot reorder each other.
pub(crate) fn isolate(text: &str, in_rtl: bool) -> String {
    // Hebrew, for one, has no font here, but is quoted when it is refused.
    let is_rtl = |c| Script::of(c).rtl || ('\u{590}'..='\u{8ff}').contains(&c);
    if in_rtl || text.contains(is_rtl) {
        format!("{AS_ITS_FIRST_LETTER}{text}{END}")
    } else {
        text.to_owned()
    }
}

/// After an Arabic word, `2+5` would be shown as `5+2`. This keeps each such size in order with marks.
pub(crate) fn isolate_sizes(text: &str) -> String {
    rewrite_sizes(text, |a, b| format!("{LEFT_TO_RIGHT}{a}+{b}{END}"))
}

/// The same with the letters of the sides, as in `2A+5B`, for braille and file names, which show marks.
pub(crate) fn letter_sizes(text: &str) -> String {
    rewrite_sizes(text, |a, b| format!("{a}A+{b}B"))
}

fn rewrite_sizes(text: &str, rewrite: fn(&str, &str) -> String) -> String {
    let is_of_size = |c: char| c.is_ascii_digit() || c == '+';
    let (mut rewritten, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_of_size) {
        rewritten += &rest[..start];
        let end = rest[start..].find(|c| !is_of_size(c)).map_or(rest.len(), |end| start + end);
        let size = &rest[start..end];
        let sides = size.split_once('+').filter(|(a, b)| !a.is_empty() && !b.is_empty() && a != b);
        match sides.filter(|_| !rewritten.ends_with(LEFT_TO_RIGHT)) {
            Some((a, b)) => rewritten += &rewrite(a, b),
            None => rewritten += size,
        }
        rest = &rest[end..];
    }
    rewritten + rest
}

#[test]
fn only_an_unequal_size_is_isolated_and_only_once() {
    let once = isolate_sizes("و 2+5، 3+3، b + 1، 12+1");
    assert_eq!(once, "و \u{2066}2+5\u{2069}، 3+3، b + 1، \u{2066}12+1\u{2069}");
    assert_eq!(isolate_sizes(&once), once);
}
