use super::{Content, SheetData};
use crate::Options;
use crate::options::{Counters, SheetKind, Title};
use crate::theme::Theme;
use crate::words::{Args, Words};

/// What the data of every sheet is made from.
pub(crate) struct Context<'a> {
    pub(super) options: &'a Options,
    pub(crate) theme: Theme,
    pub(crate) words: Words,
}

impl<'a> Context<'a> {
    pub(crate) fn new(options: &'a Options) -> Self {
        let conditions = [
            (true, options.edition.name),
            (options.counters == Counters::Tents, "tents"),
            (!options.has(SheetKind::Boards), "no-boards"),
            (!options.has(SheetKind::Log), "no-log"),
        ];
        let holding = conditions.into_iter().filter_map(|(holds, name)| holds.then_some(name));
        let words = Words::new(options.language, holding.collect());
        Self { options, theme: Theme::new(options), words }
    }

    /// The host's own title, or else the name of the activity.
    pub(super) fn title(&self) -> String {
        let own = self.options.title.as_ref().map(Title::as_str);
        own.map_or_else(|| self.words.get("activity"), str::to_owned)
    }

    /// Joins `content` with its template, whose messages get their variables from `args`.
    pub(super) fn sheet(
        &self,
        template: &'static str,
        args: &Args<'_>,
        content: Content,
    ) -> SheetData {
        let words = self.words.section(template, args);
        let name = words.get("name").cloned().unwrap_or_default();
        let continued = self.words.with("continued", &[("name", name.into())]);
        SheetData { template, words, continued, content }
    }
}
