//! What the host prints and cuts, by the numbers of the players' sheets.

use super::boards::Boards;
use super::{Content, Contents, Context, Sheet, SheetData, log, ticket};
use crate::options::{Choice, SheetKind};

/// The sheets of the players' file, and the data that they show.
pub(super) struct PlayersSheets<'a> {
    context: &'a Context<'a>,
    sheets: &'a [Sheet],
    data: &'a [SheetData],
}

/// Some of the players' sheets, of which a host makes the same number of copies.
#[derive(Debug, Clone, PartialEq)]
pub struct Copies {
    /// Which sheets they are, in words.
    pub sheets: String,
    /// How many players one copy serves. It is none if it serves a whole table.
    pub serves: Option<usize>,
}

impl Context<'_> {
    pub(crate) fn copies(&self, players: &Contents) -> Vec<Copies> {
        let players = PlayersSheets::new(self, players);
        let tables = match players.sheets.iter().any(|sheet| players.is_personal(sheet)) {
            true => players.for_tables("page-copies-tables"),
            false => Some(self.words.get("page-copies-players")),
        };
        let all = [
            (tables, None),
            (players.say_of("page-copies-tickets", &["ticket"]), Some(ticket::slips(self))),
            (players.to_take_home("page-copies-take-home"), Some(1)),
        ];
        all.into_iter()
            .filter_map(|(sheets, serves)| Some(Copies { sheets: sheets?, serves }))
            .collect()
    }

    /// What is left to do once the players' sheets are printed, without the marks for bold.
    pub(crate) fn after_printing(&self, players: &Contents) -> Vec<String> {
        let players = PlayersSheets::new(self, players);
        if self.options.is_one_sheet() {
            return Vec::new();
        }
        let logs = self.words.join(players.logs().into_iter().map(Some));
        let steps = [logs].into_iter().chain(players.pieces()).chain(players.first_game());
        steps.map(|step| step.replace('*', "")).collect()
    }
}

impl<'a> PlayersSheets<'a> {
    pub(super) fn new(context: &'a Context<'a>, players: &'a Contents) -> Self {
        Self { context, sheets: &players.sheets, data: &players.parts }
    }

    fn shows(&self, sheet: &Sheet, templates: &[&str]) -> bool {
        sheet.sources.iter().any(|at| templates.contains(&self.data[*at].template))
    }

    /// The take-home sheet is for each player, unless the tables have no other pond.
    fn is_taken_home(&self, sheet: &Sheet) -> bool {
        let options = &self.context.options;
        self.shows(sheet, &["take-home"])
            && (options.has(SheetKind::Boards) || options.is_one_sheet())
    }

    /// Whether a sheet is copied for each player, and not for each table.
    fn is_personal(&self, sheet: &Sheet) -> bool {
        self.shows(sheet, &["ticket"]) || self.is_taken_home(sheet)
    }

    /// The message `id` about the sheets that a table shares.
    pub(super) fn for_tables(&self, id: &str) -> Option<String> {
        self.say(id, |sheet| !self.is_personal(sheet))
    }

    pub(super) fn to_take_home(&self, id: &str) -> Option<String> {
        self.say(id, |sheet| self.is_taken_home(sheet))
    }

    /// What to print for each player, one step each.
    pub(super) fn personal(&self) -> Vec<String> {
        let is_cut = ticket::slips(self.context) > 1 && !self.context.options.is_text();
        let tickets = if is_cut { "prepare-half-tickets" } else { "prepare-tickets" };
        let steps = [self.say_of(tickets, &["ticket"]), self.to_take_home("prepare-take-home")];
        steps.into_iter().flatten().collect()
    }

    pub(super) fn first_game(&self) -> Option<String> {
        let (later, _) = self.boards().nth(1)?;
        self.say("prepare-first", |sheet| sheet.sources.iter().all(|source| *source < later))
    }

    /// What to do with the boards and counters, one step each.
    pub(super) fn pieces(&self) -> Vec<String> {
        let options = &self.context.options;
        if options.is_text()
            && let Some(pond) = options.pond()
            && let Some(to_feel) = self.say_of("prepare-feel", &[pond.name()])
        {
            return vec![to_feel];
        }
        let steps = [
            self.say("prepare-cut", |sheet| sheet.cuts && !self.is_personal(sheet)),
            self.when(self.boards().any(|(_, boards)| boards.has_strips()), "prepare-tape"),
            self.say_of("prepare-floor", &["plan"]),
            self.say_of("prepare-mats", &["mats"]),
            self.say_of("prepare-cards", &["cards"]),
            self.when(options.pond().is_none(), "prepare-own"),
        ];
        steps.into_iter().flatten().collect()
    }

    /// What a team writes on, and then how many copies of each log it needs.
    pub(super) fn logs(&self) -> Vec<String> {
        let Context { options, words, .. } = self.context;
        let logs = self.data.iter().enumerate().filter(|(_, data)| data.template == "log");
        let copies = logs.filter(|_| !options.is_text()).filter_map(|(place, data)| {
            let is_own = |sheet: &Sheet| sheet.sources.contains(&place);
            let own = Vec::from_iter(self.sheets.iter().filter(|sheet| is_own(sheet)));
            let (size, places) = (data.size?, own.iter().map(|sheet| sheet.tries).sum());
            let args = [
                ("size", size.to_string().into()),
                ("count", log::copies(size, places, own.len()).into()),
                ("sheets", self.numbers(is_own)?.into()),
            ];
            Some(words.with("prepare-log", &args))
        });
        let lead = if options.has(SheetKind::Log) { "prepare-logs" } else { "prepare-paper" };
        [words.get(lead)].into_iter().chain(copies).collect()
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
        self.say(id, |sheet| self.shows(sheet, templates))
    }

    /// The message `id` about the sheets that are `meant`, if any is.
    fn say(&self, id: &str, meant: impl Fn(&Sheet) -> bool) -> Option<String> {
        Some(self.context.words.with(id, &[("sheets", self.numbers(meant)?.into())]))
    }

    /// Such as "sheets 3, 4 and 6".
    fn numbers(&self, meant: impl Fn(&Sheet) -> bool) -> Option<String> {
        let words = &self.context.words;
        let numbers = (1..).zip(self.sheets).filter(|(_, sheet)| meant(sheet));
        let numbers: Vec<usize> = numbers.map(|(number, _)| number).collect();
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match *run {
            [first, _, .., last] => {
                vec![words.with("list-range", &[("first", first.into()), ("last", last.into())])]
            }
            _ => run.iter().map(usize::to_string).collect(),
        });
        let list = self.context.and_list(runs.collect())?;
        Some(words.with("list-sheets", &[("count", numbers.len().into()), ("list", list.into())]))
    }
}
