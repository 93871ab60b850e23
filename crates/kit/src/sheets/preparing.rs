//! What the host prints and cuts, by the numbers of the players' sheets.

use super::{Content, Context, Sheet, SheetData};
use crate::options::SheetKind;

/// The sheets of the players' file, and the data that they show.
pub(super) struct KitSheets<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) sheets: Vec<Sheet>,
    pub(super) data: Vec<SheetData>,
}

impl KitSheets<'_> {
    /// What to print for one table, what to do with the pieces, and what to print for a class.
    pub(super) fn preparations(&self) -> [String; 3] {
        let when = |holds: bool, id| holds.then(|| self.context.words.get(id));
        let boards = || {
            self.data.iter().enumerate().filter_map(|(place, data)| match &data.content {
                Content::Boards(boards) => Some((place, boards)),
                _ => None,
            })
        };
        let first_game = boards().nth(1).and_then(|(later, _)| {
            self.say("prepare-first", |sheet| sheet.sources.iter().all(|source| *source < later))
        });
        let pieces = [
            self.say("prepare-cut", |sheet| sheet.cuts),
            when(boards().any(|(_, boards)| boards.has_strips()), "prepare-tape"),
            self.say_of("prepare-floor", "plan"),
            self.say_of("prepare-mats", "mats"),
            self.say_of("prepare-cards", "cards"),
            when(!self.context.options.has(SheetKind::Boards), "prepare-own"),
        ];
        let spare = self.say_of("prepare-spare", "log").or(when(true, "prepare-paper"));
        let (table, class) = (self.say("prepare-table", |_| true), when(true, "prepare-class"));
        let join = |sentences: &[Option<String>]| {
            Vec::from_iter(sentences.iter().flatten().cloned()).join(" ")
        };
        [join(&[table, first_game]), join(&pieces), join(&[class, spare])]
    }

    /// The message `id` about the sheets of one template, if the kit has any.
    pub(super) fn say_of(&self, id: &str, template: &str) -> Option<String> {
        self.say(id, |sheet| sheet.sources.iter().any(|at| self.data[*at].template == template))
    }

    /// The message `id` about the sheets that are `meant`, if any is.
    fn say(&self, id: &str, meant: impl Fn(&Sheet) -> bool) -> Option<String> {
        let words = &self.context.words;
        let numbers = (1..).zip(&self.sheets).filter(|(_, sheet)| meant(sheet));
        let numbers: Vec<usize> = numbers.map(|(number, _)| number).collect();
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match *run {
            [first, _, .., last] => {
                vec![words.with("list-range", &[("first", first.into()), ("last", last.into())])]
            }
            _ => run.iter().map(usize::to_string).collect(),
        });
        let list = match Vec::from_iter(runs).split_last()? {
            (only, []) => only.clone(),
            (last, most) => {
                words.with("list-and", &[("most", most.join(", ").into()), ("last", last.into())])
            }
        };
        let sheets =
            words.with("list-sheets", &[("count", numbers.len().into()), ("list", list.into())]);
        Some(words.with(id, &[("sheets", sheets.into())]))
    }
}
