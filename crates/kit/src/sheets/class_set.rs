//! The class set: the players' sheets, in the numbers and the order in which they are handed out.

use serde::Serialize;

use super::common::{Contents, Context};
use super::players::log;
use super::table::Copied;
use crate::kit::Class;
use crate::{Count, Document, Problem, Setting, Value};

/// What a class set holds. It is known without laying the set out.
#[derive(Debug, Clone, PartialEq)]
pub struct ClassSet {
    class: Class,
    /// The sheets of one team, by their places among the players' sheets.
    pack: Vec<usize>,
    /// The same for all that follows the packs.
    personal: Vec<usize>,
}

/// One sheet of the class set.
#[derive(Serialize)]
pub(crate) struct Handout {
    /// Its place among the players' sheets, counted from 0.
    sheet: usize,
    /// The team that its footer names, counted from 1.
    team: Option<usize>,
}

impl ClassSet {
    /// The class set of a kit whose players' sheets are `master`, unless it has too many sheets.
    pub(crate) fn new(
        context: &Context<'_>,
        master: &Contents,
        class: Class,
    ) -> Result<Self, Problem> {
        let pack = pack(context, master);
        let for_class = |class: Class| Self {
            class,
            pack: pack.clone(),
            personal: personal(context, master, class.players),
        };
        let whole = for_class(class);
        if whole.sheets() <= Document::MOST_SHEETS {
            return Ok(whole);
        }
        let fits = |players: &usize| {
            for_class(Class::of(*players, context.options)).sheets() <= Document::MOST_SHEETS
        };
        let most = (1..class.players).take_while(fits).last();
        let problem = Problem::new("problem-long-class-set").of(Setting::Players);
        let problem = problem.with("count", whole.sheets()).with("most", Document::MOST_SHEETS);
        Err(problem.with("players", most.unwrap_or(0)).mended_by(Value::Players(most.map(Count))))
    }

    /// How many players it is for.
    pub fn players(&self) -> usize {
        self.class.players
    }

    /// How many teams they make. It is 1 if they form no teams.
    pub fn teams(&self) -> usize {
        self.class.teams
    }

    /// How many sheets one team gets.
    pub fn sheets_in_a_pack(&self) -> usize {
        self.pack.len()
    }

    /// How many sheets it has in all.
    pub fn sheets(&self) -> usize {
        self.class.teams * self.pack.len() + self.personal.len()
    }

    /// Its sheets in order. A team is named only if there are several.
    pub(crate) fn handouts(&self) -> Vec<Handout> {
        let teams = (1..=self.class.teams).map(|team| (self.class.teams > 1).then_some(team));
        let packs = teams.flat_map(|team| self.pack.iter().map(move |sheet| (*sheet, team)));
        let personal = self.personal.iter().map(|sheet| (*sheet, None));
        packs.chain(personal).map(|(sheet, team)| Handout { sheet, team }).collect()
    }
}

/// One of each sheet that a team shares, and its spare logs.
fn pack(context: &Context<'_>, master: &Contents) -> Vec<usize> {
    let runs = master.runs().filter(|(part, _)| part.copied(context) == Copied::ForEachTeam);
    runs.flat_map(|(part, sheets)| sheets.repeat(log::copies(part, master, &sheets))).collect()
}

/// Enough copies of each sheet that the players get for themselves.
fn personal(context: &Context<'_>, master: &Contents, players: usize) -> Vec<usize> {
    let copies = master.runs().flat_map(|(part, sheets)| match part.copied(context) {
        Copied::ForEachTeam => Vec::new(),
        Copied::ForPlayers { serves, .. } => sheets.repeat(players.div_ceil(serves)),
    });
    copies.collect()
}
