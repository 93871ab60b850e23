//! What the host prints, cuts and sets up, by the numbers of the players' sheets.

use crate::SheetKind;
use crate::kit::{Class, Play};
use crate::sheets::ClassSet;
use crate::sheets::common::{Contents, Context, Part, PartData, Sheet};
use crate::sheets::players::cards::Cards;
use crate::sheets::players::log;
use crate::sheets::players::mats::Mats;
use crate::sheets::players::plan::Plan;
use crate::sheets::table::Copied;

/// The sheets of the players' file, and the parts that they show. The class set has the same numbers.
pub(crate) struct PlayersSheets<'a> {
    context: &'a Context<'a>,
    master: &'a Contents,
    class_set: Option<&'a ClassSet>,
}

impl<'a> PlayersSheets<'a> {
    pub(crate) fn new(
        context: &'a Context<'a>,
        master: &'a Contents,
        class_set: Option<&'a ClassSet>,
    ) -> Self {
        Self { context, master, class_set }
    }

    /// What to print for the teams: the class set once, or else some of the players' sheets.
    pub(crate) fn printing(&self) -> String {
        let Context { kit, words, .. } = self.context;
        let Some(set) = self.class_set else {
            let for_a_class = kit.has(SheetKind::Lesson).then(|| words.get("prepare-class"));
            let print = self.say("prepare-print", |sheet| !self.is_personal(sheet));
            return words.join([print, self.first_game(), for_a_class]);
        };
        let args = [("count", set.sheets().into()), ("players", set.players().into())];
        let packs = (set.teams() > 1).then(|| words.get("prepare-packs"));
        words.join([Some(words.with("prepare-class-set", &args)), packs])
    }

    /// What the teams write on: a sentence, and a line for each log of which a team needs several copies. There
    /// is nothing to say if one copy of each will do, or if the class set has them.
    pub(crate) fn logs(&self) -> Vec<String> {
        let Context { kit, words, .. } = self.context;
        if !kit.has(SheetKind::Log) {
            return vec![words.get("prepare-paper")];
        }
        if kit.play == Play::ByTouch {
            return vec![words.get("prepare-logs")];
        }
        let several = self.master.runs().filter_map(|(part, sheets)| {
            let count = Some(log::copies(part, self.master, &sheets)).filter(|count| *count > 1)?;
            let args = [
                ("size", part.size?.to_string().into()),
                ("count", count.into()),
                ("sheets", self.numbers(&sheets)?.into()),
            ];
            Some(words.with("prepare-log", &args))
        });
        match Vec::from_iter(several) {
            lines if lines.is_empty() || self.class_set.is_some() => Vec::new(),
            lines => [vec![words.get("prepare-logs")], lines].concat(),
        }
    }

    /// What each player gets, one step each.
    pub(crate) fn personal(&self) -> Vec<String> {
        let steps =
            self.master.runs().filter_map(|(part, sheets)| match part.copied(self.context) {
                Copied::ForEachTeam => None,
                Copied::ForPlayers { instruction, .. } => self.say_of_places(instruction, &sheets),
            });
        steps.collect()
    }

    /// What to do with the ponds and the frogs, one step each.
    pub(crate) fn pieces(&self) -> Vec<String> {
        let Context { kit, words, .. } = self.context;
        let has_strips = self.master.sheets.iter().any(|sheet| sheet.tapes);
        let cut = self.say("prepare-cut", |sheet| sheet.cuts && !self.is_personal(sheet));
        let steps = match (kit.play, kit.pond.sheet()) {
            (_, None) => vec![Some(words.get("prepare-own"))],
            (Play::ByTouch, Some(pond)) => vec![self.say_of("prepare-feel", pond)],
            (Play::AtTables, Some(_)) => vec![
                Some(words.join([cut, Some(words.get("prepare-frogs"))])),
                has_strips.then(|| words.get("prepare-tape")),
            ],
            (Play::OnTheFloor, Some(_)) => vec![
                self.say_of_part::<Plan>("prepare-floor"),
                Some(self.first_mats()),
                self.say_of_part::<Cards>("prepare-cards"),
            ],
        };
        steps.into_iter().flatten().collect()
    }

    /// Which teams to make, and where they sit.
    pub(crate) fn seating(&self) -> String {
        let Context { kit, words, .. } = self.context;
        let teams = match kit.class {
            Some(class) => self.teams(class),
            None => kit.has(SheetKind::Lesson).then(|| words.get("seat-usual")),
        };
        words.join([teams, (kit.play == Play::AtTables).then(|| words.get("seat-side"))])
    }

    /// Such as "Make 8 teams of 3 and 2 teams of 2". It is none for one team.
    fn teams(&self, class: Class) -> Option<String> {
        let words = &self.context.words;
        let alike = class.team_sizes().map(|(teams, size)| {
            words.with("seat-teams-of", &[("count", teams.into()), ("size", size.into())])
        });
        let list = self.context.and_list(alike.collect()).filter(|_| class.teams > 1)?;
        Some(words.with("seat-teams", &[("list", list.into())]))
    }

    /// A blocked frog must see no mat ahead, so only those of the first game are laid.
    fn first_mats(&self) -> String {
        let Context { kit, words, .. } = self.context;
        let mats = self.places(|sheet| self.shows(sheet, |part| part.data::<Mats>().is_some()));
        let (first, later) = mats.split_at(kit.smallest().cells());
        words.join([
            self.say_of_places("prepare-mats", first),
            self.say_of_places("prepare-later-mats", later),
        ])
    }

    fn first_game(&self) -> Option<String> {
        let later = self.master.sheets.iter().position(|sheet| sheet.is_later)?;
        self.say_of_places("prepare-first", &Vec::from_iter(0..later))
    }

    fn shows(&self, sheet: &Sheet, is_meant: impl Fn(&Part) -> bool) -> bool {
        sheet.sources.iter().any(|at| is_meant(&self.master.parts[*at]))
    }

    /// Whether a sheet is copied for each player, and not for each team.
    fn is_personal(&self, sheet: &Sheet) -> bool {
        self.shows(sheet, |part| part.copied(self.context) != Copied::ForEachTeam)
    }

    /// The message `id` about the take-home sheet, if each player gets one.
    pub(crate) fn to_take_home(&self, id: &str) -> Option<String> {
        let is_taken_home = |part: &Part| part.kind == Some(SheetKind::TakeHome);
        self.say(id, |sheet| self.shows(sheet, is_taken_home) && self.is_personal(sheet))
    }

    /// The message `id` about the sheets of one kind, if the kit has any.
    pub(crate) fn say_of(&self, id: &str, kind: SheetKind) -> Option<String> {
        self.say(id, |sheet| self.shows(sheet, |part| part.kind == Some(kind)))
    }

    /// The same about one part of a kind that has several, such as the cards among the boards.
    pub(crate) fn say_of_part<Data: PartData>(&self, id: &str) -> Option<String> {
        self.say(id, |sheet| self.shows(sheet, |part| part.data::<Data>().is_some()))
    }

    /// The message `id` about the sheets that are meant, if any is.
    fn say(&self, id: &str, is_meant: impl Fn(&Sheet) -> bool) -> Option<String> {
        self.say_of_places(id, &self.places(is_meant))
    }

    fn say_of_places(&self, id: &str, places: &[usize]) -> Option<String> {
        Some(self.context.words.with(id, &[("sheets", self.numbers(places)?.into())]))
    }

    /// The places of some sheets, counted from 0.
    fn places(&self, is_meant: impl Fn(&Sheet) -> bool) -> Vec<usize> {
        let sheets = self.master.sheets.iter().enumerate();
        sheets.filter(|(_, sheet)| is_meant(sheet)).map(|(place, _)| place).collect()
    }

    /// Such as "sheets 3, 4 and 6".
    fn numbers(&self, places: &[usize]) -> Option<String> {
        let (words, numbers) =
            (&self.context.words, Vec::from_iter(places.iter().map(|at| at + 1)));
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
