//! What the host prints and cuts, by the numbers of the players' sheets.

use crate::SheetKind;
use crate::kit::{Play, Pond};
use crate::sheets::common::{Contents, Context, Part, PartData, Sheet};
use crate::sheets::players::cards::Cards;
use crate::sheets::players::log;
use crate::sheets::players::mats::Mats;
use crate::sheets::players::plan::Plan;
use crate::sheets::table::Copied;

/// The sheets of the players' file, and the parts that they show.
pub(crate) struct PlayersSheets<'a> {
    context: &'a Context<'a>,
    sheets: &'a [Sheet],
    parts: &'a [Part],
}

/// Some of the players' sheets, of which a host makes the same number of copies.
#[derive(Debug, Clone, PartialEq)]
pub struct Copies {
    /// Which sheets they are, in words.
    pub sheets: String,
    /// How many players one copy serves. It is none if it serves a whole table.
    pub serves: Option<usize>,
}

impl<'a> PlayersSheets<'a> {
    pub(crate) fn new(context: &'a Context<'a>, players: &'a Contents) -> Self {
        Self { context, sheets: &players.sheets, parts: &players.parts }
    }

    pub(crate) fn copies(&self) -> Vec<Copies> {
        let tables = match self.sheets.iter().any(|sheet| self.is_personal(sheet)) {
            true => self.for_tables("page-copies-tables"),
            false => Some(self.context.words.get("page-copies-players")),
        };
        let personal = self.context.kit.sheets.iter().filter_map(|kind| {
            let Copied::ForPlayers { serves, label, .. } = self.copied(*kind) else { return None };
            Some(Copies { sheets: self.say_of(label, *kind)?, serves: Some(serves) })
        });
        tables.map(|sheets| Copies { sheets, serves: None }).into_iter().chain(personal).collect()
    }

    /// What is left to do once the players' sheets are printed, without the marks for bold.
    pub(crate) fn after_printing(&self) -> Vec<String> {
        if self.context.kit.is_one_sheet() {
            return Vec::new();
        }
        let logs = self.context.words.join(self.logs().into_iter().map(Some));
        let steps = [logs].into_iter().chain(self.pieces()).chain(self.first_game());
        steps.map(|step| step.replace('*', "")).collect()
    }

    fn shows(&self, sheet: &Sheet, is_meant: impl Fn(&Part) -> bool) -> bool {
        sheet.sources.iter().any(|at| is_meant(&self.parts[*at]))
    }

    fn copied(&self, kind: SheetKind) -> Copied {
        (kind.spec().copies)(self.context)
    }

    /// Whether a sheet is copied for each player, and not for each table.
    fn is_personal(&self, sheet: &Sheet) -> bool {
        self.shows(sheet, |part| {
            part.kind.is_some_and(|kind| self.copied(kind) != Copied::ForEachTeam)
        })
    }

    /// The message `id` about the sheets that a table shares.
    pub(crate) fn for_tables(&self, id: &str) -> Option<String> {
        self.say(id, |sheet| !self.is_personal(sheet))
    }

    /// The message `id` about the take-home sheet, if each player gets one.
    pub(crate) fn to_take_home(&self, id: &str) -> Option<String> {
        let kind = SheetKind::TakeHome;
        self.say_of(id, kind).filter(|_| self.copied(kind) != Copied::ForEachTeam)
    }

    /// What to print for each player, one step each.
    pub(crate) fn personal(&self) -> Vec<String> {
        let steps = self.context.kit.sheets.iter().filter_map(|kind| match self.copied(*kind) {
            Copied::ForEachTeam => None,
            Copied::ForPlayers { instruction, .. } => self.say_of(instruction, *kind),
        });
        steps.collect()
    }

    pub(crate) fn first_game(&self) -> Option<String> {
        let later = self.sheets.iter().position(|sheet| sheet.is_later)?;
        Self { sheets: &self.sheets[..later], ..*self }.say("prepare-first", |_| true)
    }

    /// What to do with the boards and counters, one step each.
    pub(crate) fn pieces(&self) -> Vec<String> {
        let Context { kit, words, .. } = self.context;
        let has_strips = self.sheets.iter().any(|sheet| sheet.tapes);
        let steps = match (kit.play, kit.pond.sheet()) {
            (Play::ByTouch, Some(pond)) => vec![self.say_of("prepare-feel", pond)],
            _ => vec![
                self.say("prepare-cut", |sheet| sheet.cuts && !self.is_personal(sheet)),
                has_strips.then(|| words.get("prepare-tape")),
                self.say_of_part::<Plan>("prepare-floor"),
                self.say_of_part::<Mats>("prepare-mats"),
                self.say_of_part::<Cards>("prepare-cards"),
                (kit.pond == Pond::Homemade).then(|| words.get("prepare-own")),
            ],
        };
        steps.into_iter().flatten().collect()
    }

    /// What a team writes on, and then how many copies of each log it needs.
    pub(crate) fn logs(&self) -> Vec<String> {
        let Context { kit, words, .. } = self.context;
        let is_printed_log =
            |part: &Part| part.kind == Some(SheetKind::Log) && kit.play != Play::ByTouch;
        let logs = self.parts.iter().enumerate().filter(|(_, part)| is_printed_log(part));
        let copies = logs.filter_map(|(place, part)| {
            let shows_it = |sheet: &Sheet| sheet.sources.contains(&place);
            let sheets = Vec::from_iter(self.sheets.iter().filter(|sheet| shows_it(sheet)));
            let (size, places) = (part.size?, sheets.iter().map(|sheet| sheet.tries).sum());
            let args = [
                ("size", size.to_string().into()),
                ("count", log::copies(size, places, sheets.len()).into()),
                ("sheets", self.numbers(shows_it)?.into()),
            ];
            Some(words.with("prepare-log", &args))
        });
        let lead = if kit.has(SheetKind::Log) { "prepare-logs" } else { "prepare-paper" };
        [words.get(lead)].into_iter().chain(copies).collect()
    }

    /// The message `id` about the sheets of one kind, if the kit has any.
    pub(crate) fn say_of(&self, id: &str, kind: SheetKind) -> Option<String> {
        self.say(id, |sheet| self.shows(sheet, |part| part.kind == Some(kind)))
    }

    /// The same about one part of a kind that has several, such as the mats among the boards.
    pub(crate) fn say_of_part<Data: PartData>(&self, id: &str) -> Option<String> {
        self.say(id, |sheet| self.shows(sheet, |part| part.data::<Data>().is_some()))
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
