//! What each sheet holds, as typed data that any renderer can use.

mod answers;
mod any_row;
mod boards;
mod cards;
mod contents;
mod context;
mod hint_cards;
mod investigation;
mod log;
mod mats;
mod routes;
mod rules;
mod running;
mod traps;

use std::fmt::Display;

use frogswap_rules::Size;
use serde::{Serialize, Serializer};

pub(crate) use context::Context;

use crate::theme::Theme;
use crate::words::Messages;

/// All that a renderer needs to set one document.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct DocumentData {
    title: String,
    lang: &'static str,
    theme: Theme,
    /// What every footer begins with.
    owner: String,
    /// The mark on every sheet of the host's.
    badge: Option<String>,
    /// The end of a footer. Only layout can count the sheets, so it fills in `#1` and `#2`.
    numbering: String,
    /// A longer document is counted, but not drawn.
    most_sheets: usize,
    sheets: Vec<SheetData>,
}

/// The data of one template, which becomes one sheet or runs on over several.
#[derive(Serialize)]
struct SheetData {
    template: &'static str,
    /// All messages that are named after the template.
    words: Messages,
    /// The heading where it runs on.
    continued: String,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content {
    Answers(answers::Answers),
    AnyRow(any_row::AnyRow),
    Boards(boards::Boards),
    Cards(cards::Cards),
    HintCards(hint_cards::HintCards),
    Investigation(investigation::Investigation),
    Log(log::Log),
    Mats(mats::Mats),
    Routes(routes::Routes),
    Rules(Box<rules::Rules>),
    Running(running::Running),
    Traps(traps::Traps),
}

/// A row, side or size, which reaches a template as it is written.
#[derive(Clone, Copy)]
struct Spelled<T>(T);

impl<T: Display> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A size that a sheet names whatever the kit holds.
const fn size(a: usize, b: usize) -> Size {
    match Size::new(a, b) {
        Ok(size) => size,
        Err(_) => panic!("a sheet names a size that does not exist"),
    }
}

/// The size of the brief, which examples use.
const CLASSIC: Size = size(3, 3);
