//! What the templates get besides the parts.

use serde::Serialize;

use super::{Context, Part};
use crate::script::Script;
use crate::sheets::class_set::Handout;
use crate::theme::Theme;
use crate::words::Wording;
use crate::{Document, DocumentKind};

/// All that a renderer needs to set one document.
pub(crate) struct DocumentData<'a> {
    pub(crate) kind: DocumentKind,
    pub(crate) title: String,
    /// Those of the language and of the title.
    pub(crate) scripts: Vec<&'static Script>,
    pub(crate) style: Style,
    pub(crate) parts: &'a [Part],
    /// The sheets to print, unless that is each of them once.
    pub(crate) handouts: Option<Vec<Handout>>,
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
    /// The name of the message that ends a footer. Only layout can count the sheets, so it fills that in.
    numbering: &'static str,
    /// Whether these are the players' sheets, whose footers leave room for the name of a team.
    is_players: bool,
    /// What the templates' function `message` needs. It gives a message only in its usual wording, or else a change
    /// of paper or counters would have every sheet laid out anew.
    wording: Wording,
    /// Words that no line may end inside, in a script that has no spaces between them.
    whole_words: Vec<String>,
    /// A longer document is counted, but not drawn.
    pub(crate) most_sheets: usize,
}

impl Context<'_> {
    pub(crate) fn document<'a>(&self, kind: DocumentKind, parts: &'a [Part]) -> DocumentData<'a> {
        let words = &self.words;
        let script = self.options.language.script();
        let (is_printed, is_key) = (kind != DocumentKind::Projector, kind == DocumentKind::Key);
        let is_players = is_printed && !is_key;
        let style = Style {
            lang: self.options.language.code(),
            script,
            theme: if is_printed { self.theme.clone() } else { self.theme.for_projector() },
            owner: words.get(if is_key { "footer-host" } else { "activity" }),
            badge: is_key.then(|| words.get("host-badge")),
            advice: is_players.then(|| words.get("footer-one-sided")),
            numbering: if is_printed { "footer-sheet" } else { "footer-page" },
            is_players,
            wording: words.wording.usual(),
            whole_words: words.find("whole-words").map_or_else(Vec::new, |list| {
                list.split(',').map(|word| word.trim().to_owned()).collect()
            }),
            most_sheets: Document::MOST_SHEETS,
        };
        let scripts = Script::in_text(&self.title()).chain([script]).collect();
        DocumentData {
            kind,
            title: self.options.name(words, kind),
            scripts,
            style,
            parts,
            handouts: None,
        }
    }
}
