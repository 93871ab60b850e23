//! What the host prints and cuts, by the numbers of the players' sheets.

use super::boards::Boards;
use super::{Content, Context, DocumentData, Sheet, SheetData};
use crate::options::SheetKind;

/// The sheets of the players' file, and the data that they show.
pub(super) struct KitSheets<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) sheets: &'a [Sheet],
    pub(super) data: &'a [SheetData],
}

impl Context<'_> {
    /// What is left to do once the players' `sheets` are printed, without the marks for bold.
    pub(crate) fn after_printing(&self, data: &DocumentData, sheets: &[Sheet]) -> Vec<String> {
        let kit = KitSheets { context: self, sheets, data: &data.sheets };
        let steps = [kit.spare(), Some(kit.pieces()), kit.first_game()].into_iter().flatten();
        steps.filter(|step| !step.is_empty()).map(|step| step.replace('*', "")).collect()
    }
}

impl KitSheets<'_> {
    /// What to print for one table, what to do with the pieces, and what to print for a class.
    pub(super) fn preparations(&self) -> [String; 3] {
        let words = &self.context.words;
        let (table, class) =
            (self.say("prepare-table", |_| true), Some(words.get("prepare-class")));
        [words.join([table, self.first_game()]), self.pieces(), words.join([class, self.spare()])]
    }

    pub(super) fn first_game(&self) -> Option<String> {
        let (later, _) = self.boards().nth(1)?;
        self.say("prepare-first", |sheet| sheet.sources.iter().all(|source| *source < later))
    }

    pub(super) fn pieces(&self) -> String {
        if self.context.options.is_text()
            && let Some(to_feel) = self.say_of("prepare-feel", &["boards"])
        {
            return to_feel;
        }
        self.context.words.join([
            self.say("prepare-cut", |sheet| sheet.cuts),
            self.when(self.boards().any(|(_, boards)| boards.has_strips()), "prepare-tape"),
            self.say_of("prepare-floor", &["plan"]),
            self.say_of("prepare-mats", &["mats"]),
            self.say_of("prepare-cards", &["cards"]),
            self.when(!self.context.options.has(SheetKind::Boards), "prepare-own"),
        ])
    }

    pub(super) fn spare(&self) -> Option<String> {
        self.say_of("prepare-spare", &["log"])
            .or_else(|| Some(self.context.words.get("prepare-paper")))
    }

    /// Each set of boards, with its place in the data.
    fn boards(&self) -> impl Iterator<Item = (usize, &Boards)> {
        self.data.iter().enumerate().filter_map(|(place, data)| match &data.content {
            Content::Boards(boards) => Some((place, boards)),
            _ => None,
        })
    }

    fn when(&self, holds: bool, id: &str) -> Option<String> {
        holds.then(|| self.context.words.get(id))
    }

    /// The message `id` about the sheets of some templates, if the kit has any.
    pub(super) fn say_of(&self, id: &str, templates: &[&str]) -> Option<String> {
        let is_meant = |at: &usize| templates.contains(&self.data[*at].template);
        self.say(id, |sheet| sheet.sources.iter().any(is_meant))
    }

    /// The message `id` about the sheets that are `meant`, if any is.
    pub(super) fn say(&self, id: &str, meant: impl Fn(&Sheet) -> bool) -> Option<String> {
        let words = &self.context.words;
        let numbers = (1..).zip(self.sheets).filter(|(_, sheet)| meant(sheet));
        let numbers: Vec<usize> = numbers.map(|(number, _)| number).collect();
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match *run {
            [first, _, .., last] => {
                vec![words.with("list-range", &[("first", first.into()), ("last", last.into())])]
            }
            _ => run.iter().map(usize::to_string).collect(),
        });
        let mut runs = Vec::from_iter(runs);
        let last = runs.pop()?;
        let and = |id, most: String, name, one: String| {
            words.with(id, &[("most", most.into()), (name, one.into())])
        };
        let list = match runs.into_iter().reduce(|most, next| and("list-more", most, "next", next))
        {
            Some(most) => and("list-and", most, "last", last),
            None => last,
        };
        let sheets =
            words.with("list-sheets", &[("count", numbers.len().into()), ("list", list.into())]);
        Some(words.with(id, &[("sheets", sheets.into())]))
    }
}
