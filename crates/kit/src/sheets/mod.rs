//! What each sheet holds, as typed data that any renderer can use.

mod answers;
mod any_row;
mod boards;
mod cards;
mod challenges;
mod contents;
mod context;
mod examples;
mod help;
mod hint_cards;
mod investigation;
mod lesson;
mod log;
mod mats;
mod plan;
mod preparing;
mod projector;
mod routes;
mod rules;
mod running;
mod take_home;
mod team;
mod text;
mod ticket;
mod title;

use std::fmt::{self, Display};

use frogswap_rules::Size;
use serde::{Deserialize, Serialize, Serializer};

pub(crate) use context::Context;
pub use preparing::Copies;
use text::Text;

use crate::DocumentKind;
use crate::options::{CLASSIC, size};
use crate::script::Script;
use crate::theme::Theme;
use crate::words::Messages;

/// All that a renderer needs to set one document.
pub(crate) struct DocumentData<'a> {
    pub(crate) kind: DocumentKind,
    pub(crate) title: String,
    /// Those of the language and of the title.
    pub(crate) scripts: Vec<&'static Script>,
    pub(crate) style: Style,
    pub(crate) parts: &'a [SheetData],
}

/// What holds for every sheet. Documents that share it share Typst's cache, so it has nothing that changes
/// with the sizes or the title.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Style {
    lang: &'static str,
    script: &'static Script,
    pub(crate) theme: Theme,
    /// What every footer begins with.
    owner: String,
    /// The mark on every sheet of the host's.
    badge: Option<String>,
    /// What a footer adds where it has room.
    advice: Option<String>,
    /// The end of a footer. Only layout can count the sheets, so it fills in `#1` and `#2`.
    numbering: String,
    /// Words that no line may end inside, in a script that has no spaces between them.
    whole_words: Vec<String>,
    /// A longer document is counted, but not drawn.
    pub(crate) most_sheets: usize,
}

/// What a finished document holds: its data, and the sheets that this has become.
pub(crate) struct Contents {
    pub(crate) parts: Vec<SheetData>,
    pub(crate) sheets: Vec<Sheet>,
}

/// One printed page, as a renderer reports it.
#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Sheet {
    /// What its footer says that it is.
    pub(crate) name: String,
    /// The places in [`Contents::parts`] of the data that it shows.
    sources: Vec<usize>,
    /// Whether it has something to cut out.
    cuts: bool,
    /// How many places for a try begin on it.
    tries: usize,
    /// Whether the host's title is too large for its place even in the least type.
    pub(crate) lacks_room: bool,
}

/// The data of one template, which becomes one sheet or runs on over several.
#[derive(Serialize)]
pub(crate) struct SheetData {
    template: &'static str,
    /// All messages that are named after the template.
    words: Messages,
    /// Its message `name`.
    #[serde(skip)]
    name: String,
    /// The heading where it runs on.
    continued: String,
    /// The size that it is about, if it is about one.
    #[serde(skip)]
    size: Option<Size>,
    #[serde(flatten)]
    content: Content,
}

impl SheetData {
    fn about(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content {
    Answers(answers::Answers),
    AnyRow(any_row::AnyRow),
    Boards(boards::Boards),
    Cards(cards::Cards),
    ChallengeAnswers(challenges::ChallengeAnswers),
    Challenges(challenges::Challenges),
    Help(Box<help::Help>),
    HintCards(hint_cards::HintCards),
    Investigation(investigation::Investigation),
    Lesson(lesson::Lesson),
    Log(log::Log),
    Mats(mats::Mats),
    Plan(plan::Plan),
    Projector(Box<projector::Projector>),
    Routes(routes::Routes),
    Rules(Box<rules::Rules>),
    Running(running::Running),
    TakeHome(Box<take_home::TakeHome>),
    Team(Box<team::Team>),
    Ticket(ticket::Ticket),
    TicketAnswers(ticket::TicketAnswers),
}

/// A row, or a few cells of one, to be pictured.
#[derive(Clone, Serialize)]
struct Cells {
    /// One letter or dot for each cell.
    marks: String,
    /// What is read aloud in its place.
    alt: String,
}

/// A side, size or count, which reaches a template as text.
#[derive(Clone, Copy)]
struct AsText<T>(T);

impl<T: Display> Display for AsText<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
