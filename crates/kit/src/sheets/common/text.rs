//! A document as plain text, for speech and braille: a paragraph is a line, and each part has a number.
//! A part's `write` says what goes into it.

use std::fmt::Display;

use super::{Cells, Context, Part, Sheet};
use crate::DocumentKind;
use crate::words::{Args, Messages, Words};

/// What ends a sentence, and what may still follow that.
const SENTENCE_ENDS: &str = ".?!:。？！：؟";
const CLOSING_MARKS: &str = "”“»\"’) ";

/// The text so far.
pub(crate) struct Text<'a> {
    pub(crate) words: &'a Words,
    /// The messages of the part that is being written.
    messages: &'a Messages,
    full_stop: char,
    lines: String,
}

impl Text<'_> {
    pub(crate) fn line(&mut self, line: impl AsRef<str>) {
        // A braille translator spells out a no-break space or a mark of direction.
        self.sentence(
            &self
                .words
                .without_marks(line.as_ref())
                .replace('*', "")
                .replace(['\u{a0}', '\u{202f}'], " "),
        );
    }

    /// Speech pauses only at the end of a sentence, so every line ends as one, a heading too.
    fn sentence(&mut self, line: &str) {
        let is_closing = |c| CLOSING_MARKS.contains(c);
        if !line.is_empty() {
            self.lines += line;
            if !line.trim_end_matches(is_closing).ends_with(|c| SENTENCE_ENDS.contains(c)) {
                self.lines.push(self.full_stop);
            }
            self.lines.push('\n');
        }
    }

    pub(crate) fn heading(&mut self, heading: impl AsRef<str>) {
        self.lines.push('\n');
        self.line(heading);
    }

    /// The part's message of that name.
    pub(crate) fn message(&self, name: &str) -> String {
        self.messages
            .get(name)
            .unwrap_or_else(|| panic!("this sheet has no message {name}"))
            .clone()
    }

    pub(crate) fn paragraphs(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.line(self.message(name)));
    }

    /// A heading and its paragraphs, all of them messages of the part.
    pub(crate) fn topic(&mut self, heading: &str, paragraphs: &[&str]) {
        self.heading(self.message(heading));
        self.paragraphs(paragraphs);
    }

    /// The same, with a number before the heading.
    pub(crate) fn step(&mut self, number: usize, heading: &str, paragraphs: &[&str]) {
        self.lines.push('\n');
        self.numbered(number, heading);
        self.paragraphs(paragraphs);
    }

    pub(crate) fn numbered(&mut self, number: usize, name: &str) {
        self.line(format!("{number}. {}", self.message(name)));
    }

    pub(crate) fn say(&mut self, id: &str, args: &Args<'_>) {
        self.line(self.words.with(id, args));
    }

    /// Such as "Start: a, empty, b."
    pub(crate) fn item(&self, name: &str, value: impl Display) -> String {
        self.words.with("text-item", &[("name", name.into()), ("what", value.to_string().into())])
    }

    pub(crate) fn row(&mut self, name: &str, row: &Cells) {
        self.line(self.item(&self.message(name), &row.alt));
    }

    pub(crate) fn sizes(&mut self, sizes: &[impl Display]) {
        self.say("text-sizes", &[("list", self.words.list(sizes).into())]);
    }

    /// A line of a log, and what to say there.
    pub(crate) fn entry(&mut self, line: usize, row: &Cells, say: &str) {
        let args = [("line", line.into()), ("row", row.alt.as_str().into()), ("say", say.into())];
        self.say("text-line", &args);
    }
}

impl Context<'_> {
    /// The whole text. Each of its `parts` counts as one sheet.
    pub(crate) fn text(&self, kind: DocumentKind, parts: &[Part]) -> (String, Vec<Sheet>) {
        let headings = Vec::from_iter(parts.iter().zip(1..).map(|(part, number): (_, usize)| {
            self.words
                .with("text-part", &[("number", number.into()), ("name", (&part.name).into())])
        }));
        let (messages, full_stop) = (&Messages::new(), self.options.language.script().full_stop);
        let mut text = Text { words: &self.words, messages, full_stop, lines: String::new() };
        // The title may be the host's text, in which a star is a star.
        text.sentence(&self.title());
        text.say(if kind == DocumentKind::Key { "text-host" } else { "text-players" }, &[]);
        text.say("text-rows", &[]);
        text.heading(self.words.get("text-contents"));
        headings.iter().for_each(|heading| text.line(heading));
        for (part, heading) in parts.iter().zip(&headings) {
            text.messages = &part.words;
            text.heading(heading);
            part.data.write(&mut text);
        }
        let sheets = parts.iter().enumerate().map(|(source, part)| Sheet {
            name: part.name.clone(),
            sources: vec![source],
            ..Sheet::default()
        });
        (text.lines, sheets.collect())
    }
}
