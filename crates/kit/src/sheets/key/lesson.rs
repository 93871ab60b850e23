//! The host's plan for a lesson. It speaks only of sheets and sizes that the kit has.

use frogswap_rules::Size;
use serde::Serialize;

use super::preparing::PlayersSheets;
use crate::SheetKind;
use crate::kit::Play;
use crate::options::CLASSIC;
use crate::sheets::common::games::{can_get_stuck, games};
use crate::sheets::common::{Context, Part, PartData, Text};
use crate::sheets::projector::{self, Topic};

/// The minutes of the whole lesson, and of the parts that are the same everywhere.
const WHOLE: usize = 45;
const SHOW: usize = 6;
const TALK: usize = 6;
const TIDY: usize = 2;
const TICKET: usize = 5;

/// The minutes for acting it out, for getting started, and for the first game. The second game has the rest.
const AT_TABLES: [usize; 3] = [4, 4, 8];
const ON_THE_FLOOR: [usize; 3] = [3, 2, 12];

/// The class for which the floor game's turns are worked out.
const PEOPLE: usize = 24;

/// How many teams the table for comparing tries holds. The message `lesson-compare-alt` says it too.
const TEAMS: usize = 8;

#[derive(Serialize)]
pub(crate) struct Lesson {
    ages: String,
    prepare: Vec<String>,
    parts: Vec<Stage>,
    /// What to change for a longer lesson.
    longer: String,
    early: String,
    /// How many teams there are to compare, unless all play together on the floor.
    teams: Option<usize>,
    /// A heading and its paragraphs, in a language whose file names some curriculum.
    standards: Vec<String>,
}

#[derive(Serialize)]
struct Stage {
    /// When it begins and ends, in minutes.
    from: usize,
    to: usize,
    what: String,
    /// The projector's pages for it, if it has any.
    pages: Option<(usize, usize)>,
}

/// How all of a class become frogs in the minutes of one game.
fn turns(context: &Context<'_>, size: Size, minutes: usize) -> Option<String> {
    let Context { kit, words, .. } = context;
    let frogs = size.cells() - 1;
    let groups = PEOPLE.div_ceil(frogs);
    let args = [
        ("people", PEOPLE.into()),
        ("groups", groups.into()),
        ("frogs", frogs.into()),
        ("minutes", (minutes / groups).max(1).into()),
    ];
    let twice = (groups * frogs > PEOPLE).then(|| words.get("turns-twice"));
    let takes_turns = kit.play == Play::OnTheFloor && groups > 1 && can_get_stuck(size);
    takes_turns.then(|| words.join([Some(words.with("turns-groups", &args)), twice]))
}

fn timetable(context: &Context<'_>, players: &PlayersSheets<'_>) -> Vec<Stage> {
    let Context { kit, words, .. } = context;
    let (games, topics) = (games(kit), projector::topics(context));
    let page = |topic| topics.iter().take_while(|earlier| **earlier != topic).count() + 1;
    let only = |topic| Some((page(topic), page(topic)));
    let of = |id, size| Some(context.of_size(id, size));
    let (first, smallest) = (games[0], kit.smallest());
    let say = |id| of(id, first);
    let with = |kind, id| say(id).filter(|_| kit.has(kind));
    let long = |size: Size| say("part-long").filter(|_| size.moves() > CLASSIC.moves());

    let ticket = if kit.has(SheetKind::ExitTicket) { TICKET } else { 0 };
    let [act, begin, one] = if kit.play == Play::OnTheFloor { ON_THE_FLOOR } else { AT_TABLES };
    let two = WHOLE - (act + SHOW + begin + one + TIDY + TALK + ticket);
    let grow = say("part-grow").filter(|_| !can_get_stuck(first));
    let play = vec![
        say("part-play"),
        // It says "this size", so it comes before another size is named.
        long(first),
        of("part-warm-up", smallest).filter(|_| smallest != first),
        grow.clone(),
        turns(context, first, one),
    ];
    let (go_on, second_page) = match games.get(1).copied() {
        Some(next) => {
            (vec![of("part-next", next), long(next), turns(context, next, two)], Topic::SecondGame)
        }
        None if grow.is_some() => (vec![say("part-grow-again")], Topic::FirstGame),
        None => (vec![say("part-again")], Topic::FirstGame),
    };
    let hand_out = vec![
        say("part-hand-out"),
        say("part-guess"),
        players.say_of("part-investigation", SheetKind::Investigation),
    ];
    let talk = vec![say("part-talk"), with(SheetKind::Investigation, "part-results")];
    let parts = [
        (act, vec![say("part-act")], None),
        (SHOW, vec![say("part-show")], Some((page(Topic::Aim), page(Topic::FirstGame) - 1))),
        (begin, hand_out, only(Topic::FirstGame)),
        (one, play, only(Topic::FirstGame)),
        (two, go_on, only(second_page)),
        (TALK, talk, Some((page(Topic::Closing), topics.len()))),
        // With the rules put away, nobody can copy an answer from them.
        (TIDY, vec![say("part-tidy")], None),
        (ticket, vec![say("part-ticket")], None),
    ];
    let mut parts = Vec::from_iter(parts.into_iter().filter(|(minutes, ..)| *minutes > 0));
    if let Some((_, last, _)) = parts.last_mut() {
        last.push(players.to_take_home("part-take-home"));
    }
    let timed = parts.into_iter().scan(0, |now, (minutes, what, pages)| {
        *now += minutes;
        Some(Stage { from: *now - minutes, to: *now, what: words.join(what), pages })
    });
    timed.collect()
}

pub(crate) fn part(context: &Context<'_>, players: &PlayersSheets<'_>) -> Part {
    let Context { kit, words, .. } = context;
    let games = games(kit);
    let say = |id| Some(words.get(id));
    let with = |kind, id| say(id).filter(|_| kit.has(kind));
    let all = |steps: Vec<String>| words.join(steps.into_iter().map(Some));
    let investigates = kit.has(SheetKind::Investigation);
    let prepare = [
        words.join([players.for_tables("prepare-lesson"), players.first_game()]),
        all(players.logs()),
        all(players.personal()),
        all(players.pieces()),
        words.get("prepare-front"),
    ];
    let longer = match (investigates, kit.has(SheetKind::Challenges)) {
        (true, _) => "longer-investigation",
        (false, true) => "longer-challenges",
        (false, false) => "longer-teach",
    };
    let standards = [
        Some("standards-name"),
        Some("standards-common-core"),
        Some("standards-england"),
        investigates.then_some("standards-investigation"),
    ];
    let lesson = Lesson {
        ages: words.join([
            say("ages-play"),
            with(SheetKind::Investigation, "ages-investigation"),
            with(SheetKind::Challenges, "ages-challenges"),
        ]),
        prepare: prepare.into_iter().filter(|paragraph| !paragraph.is_empty()).collect(),
        parts: timetable(context, players),
        longer: words.join([say("longer-play"), say(longer)]),
        early: words.join([
            say("early-again"),
            say("early-larger").filter(|_| games.last() != Some(&kit.largest())),
            players.say_of("early-challenges", SheetKind::Challenges),
        ]),
        teams: (kit.play != Play::OnTheFloor).then_some(TEAMS),
        standards: standards.into_iter().filter_map(|id| words.find(id?)).collect(),
    };
    context.part("lesson", &[("size", games[0].to_string().into())], lesson)
}

impl PartData for Lesson {
    fn write(&self, text: &mut Text<'_>) {
        text.line(&self.ages);
        text.paragraphs(&["practice"]);
        text.topic("prepare", &[]);
        self.prepare.iter().for_each(|paragraph| text.line(paragraph));
        text.topic("what", &[]);
        for Stage { from, to, what, .. } in &self.parts {
            text.say(
                "text-minutes",
                &[("first", from.into()), ("last", to.into()), ("what", what.into())],
            );
        }
        text.paragraphs(&["shorter"]);
        text.line(&self.longer);
        text.topic("act", &[]);
        let lines = ["act-goal", "act-slide", "act-jump", "act-never", "act-team"];
        (1..).zip(lines).for_each(|(number, name)| text.numbered(number, name));
        text.topic("help", &["help-ask", "help-stuck"]);
        text.line(&self.early);
        text.topic("closing", &["closing-ask"]);
        text.topic("compare", &["compare-how"]);
        if let [heading, paragraphs @ ..] = &self.standards[..] {
            text.heading(heading);
            paragraphs.iter().for_each(|paragraph| text.line(paragraph));
        }
    }
}
