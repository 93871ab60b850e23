//! A host's own title.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Problem;
use crate::script::Script;
use crate::typeset::fonts;

const MOST_CHARS: usize = 80;

/// The most accents on one letter, besides those that Unicode joins to it. More would leave the page.
const MOST_ACCENTS: usize = 2;

/// It keeps two Arabic letters from joining, and is a part of the spelling.
const NON_JOINER: char = '\u{200c}';

/// One line of text that the bundled fonts can print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Title(String);

impl Title {
    pub(super) fn parse(text: &str) -> Result<Self, Problem> {
        // Some systems type é as e and an accent. Composed, it counts and prints as one letter.
        let before = [' '].into_iter().chain(text.chars());
        let seen = before.zip(text.chars()).filter(|(before, c)| !is_dropped(*before, *c));
        let seen: String = seen.map(|(_, c)| c).collect();
        let title: String = seen.trim().nfc().take(MOST_CHARS + 1).collect();
        if title.is_empty() {
            return Err(Problem::new("problem-empty"));
        }
        if title.chars().count() > MOST_CHARS {
            return Err(Problem::new("problem-title-long").with("most", MOST_CHARS));
        }
        // Whatever decoded the title has put this in place of bytes that were not UTF-8.
        if title.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::new("problem-title-encoding"));
        }
        if let Some(c) = title.chars().find(|c| is_control(*c)) {
            return Err(Problem::new("problem-title-control").with("character", describe(c)));
        }
        if let Some(c) = title.chars().find(|c| *c != NON_JOINER && !fonts::can_print(*c)) {
            let problem = Problem::new("problem-title-glyph").with("character", describe(c));
            return Err(problem.with("glyph", c));
        }
        if has_stray_accents(&title) {
            return Err(Problem::new("problem-title-accents").with("most", MOST_ACCENTS));
        }
        Ok(Self(title))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Marks that word processors and emoji keyboards add unseen, such as a soft hyphen. Without an
/// override of direction, though, the title would read otherwise than the host saw it.
fn is_dropped(before: char, c: char) -> bool {
    let parts_letters = c == NON_JOINER && Script::of(before).rtl;
    typst::text::is_default_ignorable(c) && !is_control(c) && !parts_letters
}

/// Control characters, line separators, and the two overrides of direction.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{202d}' | '\u{202e}')
}

fn has_stray_accents(title: &str) -> bool {
    let mut piles = title.split(|c| !is_combining_mark(c));
    title.split_whitespace().any(|word| word.starts_with(is_combining_mark))
        || piles.any(|pile| pile.chars().count() > MOST_ACCENTS)
}

fn describe(c: char) -> String {
    let code = format!("U+{:04X}", u32::from(c));
    match unicode_names2::name(c) {
        Some(name) if is_control(c) => format!("{code} {name}"),
        Some(name) => format!("{c} ({code} {name})"),
        None => code,
    }
}
