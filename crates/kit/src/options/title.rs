//! A host's own title.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::{OptionValue, typed};
use crate::Problem;
use crate::fonts;
use crate::script::Script;

const MOST_CHARS: usize = 80;

/// The most marks on one letter, besides those that Unicode joins to it. Hindi needs three.
const MOST_ACCENTS: usize = 4;

/// How many of the characters that cannot be printed get their Unicode names in a message.
const MOST_NAMED: usize = 4;

/// It keeps two Arabic letters from joining, and is a part of the spelling.
const NON_JOINER: char = '\u{200c}';

/// Marks that join two parts of a title, and so should not end one.
const JOINERS: &str = ",;:-–—،，、";

/// One line of text that the bundled fonts can print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Title(String);

impl OptionValue for Title {
    fn read(text: &str) -> Result<Self, Problem> {
        Self::parse(text)
    }

    fn items(&self) -> Vec<String> {
        vec![self.0.clone()]
    }
}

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
            return Err(
                Problem::new("problem-title-control").with("character", describe(&c.to_string()))
            );
        }
        if !title.chars().all(prints) {
            return Err(unprintable(text));
        }
        if has_stray_accents(&title) {
            return Err(Problem::new("problem-title-accents").with("most", MOST_ACCENTS));
        }
        Ok(Self(title))
    }

    /// The text without what no title may hold, and cut to the length of one.
    pub(super) fn printable_part(text: &str) -> String {
        let mut kept = String::new();
        // So many letters are enough to fill a title, and a text of any length is refused quickly.
        for letter in text.replace(char::is_whitespace, " ").graphemes(true).take(4 * MOST_CHARS) {
            if Self::parse(&format!("{kept}{letter}")).is_ok() {
                kept += letter;
            }
        }
        Vec::from_iter(kept.split_whitespace()).join(" ")
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// How many characters it has.
    pub(crate) fn len(&self) -> usize {
        self.0.chars().count()
    }

    /// The title up to each of its letters, shortest first. A letter keeps its accents.
    pub(crate) fn beginnings(&self) -> Vec<Self> {
        let letters = self.0.grapheme_indices(true).filter(|(_, letter)| !letter.trim().is_empty());
        letters.map(|(at, letter)| Self(self.0[..at + letter.len()].to_owned())).collect()
    }

    /// One of its beginnings, without a word that is cut short or a comma at the end. It is none if no
    /// word is left.
    pub(crate) fn whole_words_of(&self, Self(beginning): &Self) -> Option<Self> {
        let ends_a_word = self.0[beginning.len()..].starts_with(char::is_whitespace);
        let words =
            if ends_a_word { beginning } else { beginning.rsplit_once(char::is_whitespace)?.0 };
        let words = words.trim_end_matches(|c: char| c.is_whitespace() || JOINERS.contains(c));
        (!words.is_empty()).then(|| Self(words.to_owned()))
    }
}

/// Whether it is an unseen mark that is no part of the spelling.
fn is_dropped(before: char, c: char) -> bool {
    let parts_letters = c == NON_JOINER && Script::of(before).rtl;
    typed::is_unseen(c) && !parts_letters
}

/// Control characters, line separators, and the two overrides of direction.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || typed::OVERRIDES.contains(&c)
}

fn has_stray_accents(title: &str) -> bool {
    let mut piles = title.split(|c| !is_combining_mark(c));
    title.split_whitespace().any(|word| word.starts_with(is_combining_mark))
        || piles.any(|pile| pile.chars().count() > MOST_ACCENTS)
}

fn prints(c: char) -> bool {
    typed::is_unseen(c) || fonts::can_print(c)
}

/// Names all that the fonts lack, each whole as the host sees it: a flag is one thing, and not two letters.
fn unprintable(text: &str) -> Problem {
    let (text, mut lacking) = (String::from_iter(text.trim().nfc()), Vec::new());
    for letter in text.graphemes(true).filter(|letter| !letter.chars().all(prints)) {
        if !lacking.contains(&letter) {
            lacking.push(letter);
        }
    }
    let named = lacking
        .iter()
        .enumerate()
        .map(|(at, letter)| if at < MOST_NAMED { describe(letter) } else { (*letter).to_owned() });
    Problem::new("problem-title-glyph")
        .with("character", Vec::from_iter(named).join(", "))
        .with("glyph", lacking.join(" "))
}

fn describe(letter: &str) -> String {
    let seen = Vec::from_iter(letter.chars().filter(|c| !typed::is_unseen(*c)));
    let codes = Vec::from_iter(seen.iter().map(|c| format!("U+{:04X}", u32::from(*c)))).join(" ");
    let name = unicode_names2::name(seen[0]).filter(|_| seen.len() == 1);
    let known_as = name.map_or(codes.clone(), |name| format!("{codes} {name}"));
    if is_control(seen[0]) { known_as } else { format!("{letter} ({known_as})") }
}
