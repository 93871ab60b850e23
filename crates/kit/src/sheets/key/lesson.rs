//! The host's plan for a lesson, on one page. With the investigation it is the lesson for ages 9 and up, and
//! without it the one for younger children. It speaks only of sheets and sizes that the kit has.

use frogswap_rules::{MoveKind, Route, Side, Size};
use serde::Serialize;

use super::preparing::PlayersSheets;
use crate::kit::Play;
use crate::options::CLASSIC;
use crate::sheets::common::games::{begins_unwritten, can_get_stuck, games};
use crate::sheets::common::{Context, Part, PartData, Text};
use crate::sheets::projector::{self, Topic};
use crate::{Error, SheetKind};

/// The minutes of each stage. Without an exit ticket, the second game gets its minutes too.
struct Minutes {
    act: usize,
    show: usize,
    begin: usize,
    first_game: usize,
    second_game: usize,
    talk: usize,
    tidy: usize,
    ticket: usize,
    finale: usize,
}

const YOUNGER: Minutes = Minutes {
    act: 5,
    show: 4,
    begin: 2,
    first_game: 8,
    second_game: 9,
    talk: 4,
    tidy: 2,
    ticket: 7,
    finale: 4,
};

/// 3+3 takes about four tries of four minutes each, when every row is written down.
const OLDER: Minutes =
    Minutes { begin: 4, first_game: 11, second_game: 18, talk: 7, ticket: 5, ..YOUNGER };

/// How many roles a team has.
const ROLES: usize = 3;

/// What the host says while four children act out the rules.
const SPOKEN: [&str; 5] = ["act-goal", "act-slide", "act-jump", "act-never", "act-team"];

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Lesson {
    /// For whom it is, and how long it takes.
    lead: String,
    stages: Vec<Stage>,
    /// What to do with less time or more.
    other_lengths: String,
    /// The standards that it addresses, in a language whose file names some curriculum.
    standards: Option<String>,
}

#[derive(Serialize)]
struct Stage {
    /// When it begins and ends, in minutes.
    from: usize,
    to: usize,
    what: String,
    /// What the host says, in order.
    spoken: Vec<String>,
    /// The first and last of the projector's pages for it, if it has any.
    pages: Option<(usize, usize)>,
}

/// The sentences of one stage, of which some may not apply.
type Sentences = Vec<Option<String>>;

/// What the plan is written from.
struct Planner<'a> {
    context: &'a Context<'a>,
    players: &'a PlayersSheets<'a>,
    is_older: bool,
    first: Size,
    second: Option<Size>,
}

pub(crate) fn part(context: &Context<'_>, players: &PlayersSheets<'_>) -> Result<Part, Error> {
    let (words, games) = (&context.words, games(&context.kit));
    let is_older = context.kit.has(SheetKind::Investigation);
    let planner =
        Planner { context, players, is_older, first: games[0], second: games.get(1).copied() };
    let stages = planner.stages()?;
    let [lead, other_lengths, standards] = match is_older {
        true => ["lead-older", "lengths-older", "standards-older"],
        false => ["lead-younger", "lengths-younger", "standards-younger"],
    };
    let minutes = stages.last().map_or(0, |last| last.to);
    let lesson = Lesson {
        lead: words.with(lead, &[("minutes", minutes.into())]),
        stages,
        other_lengths: context.of_size(other_lengths, planner.first),
        standards: words.find(standards),
    };
    Ok(context.part("lesson", &[], lesson))
}

impl Planner<'_> {
    fn stages(&self) -> Result<Vec<Stage>, Error> {
        let Context { kit, words, .. } = self.context;
        let minutes = if self.is_older { OLDER } else { YOUNGER };
        let ticket = if kit.has(SheetKind::ExitTicket) { minutes.ticket } else { 0 };
        let second_game = minutes.second_game + minutes.ticket - ticket;

        let topics = projector::topics(self.context);
        let page = |topic| topics.iter().take_while(|earlier| **earlier != topic).count() + 1;
        let only = |topic| Some((page(topic), page(topic)));
        let span = |first, after| Some((page(first), page(after) - 1));
        let second_pages = match self.second {
            _ if begins_unwritten(kit) => span(Topic::Writing, Topic::Closing),
            Some(_) => only(Topic::SecondGame),
            None => only(Topic::FirstGame),
        };
        let finale = vec![self.finale(), self.players.to_take_home("stage-take-home")];
        let stages = [
            (minutes.act, vec![self.say("stage-act")], span(Topic::Aim, Topic::Question)),
            (minutes.show, vec![self.say("stage-show")], span(Topic::Question, Topic::FirstGame)),
            (minutes.begin, self.beginning(), only(Topic::FirstGame)),
            (minutes.first_game, self.first_game(minutes.first_game), only(Topic::FirstGame)),
            (second_game, self.second_game(second_game), second_pages),
            (minutes.talk, self.talk()?, Some((page(Topic::Closing), topics.len()))),
            // With the rules put away, nobody can copy an answer from them.
            (minutes.tidy, vec![self.say("stage-tidy")], None),
            (ticket, vec![self.say(self.by_age("stage-ticket", "stage-ticket-aloud"))], None),
            (minutes.finale, finale, None),
        ];
        let (mut timed, mut now) = (Vec::new(), 0);
        for (minutes, what, pages) in stages.into_iter().filter(|(minutes, ..)| *minutes > 0) {
            let spoken = SPOKEN.iter().filter(|_| now == 0).map(|id| words.get(id)).collect();
            timed.push(Stage {
                from: now,
                to: now + minutes,
                what: words.join(what),
                spoken,
                pages,
            });
            now += minutes;
        }
        Ok(timed)
    }

    fn by_age(&self, older: &'static str, younger: &'static str) -> &'static str {
        if self.is_older { older } else { younger }
    }

    /// The message `id`, which may name the size of the first game.
    fn say(&self, id: &str) -> Option<String> {
        Some(self.context.of_size(id, self.first))
    }

    /// Whether the whole class plays the second size. For younger children at tables it is an extension.
    fn all_go_on(&self) -> bool {
        !begins_unwritten(&self.context.kit)
    }

    fn beginning(&self) -> Sentences {
        let Context { kit, options, .. } = self.context;
        let has_more_than_roles = kit.play != Play::OnTheFloor && options.team_size() > ROLES;
        let task = self.players.say_of("stage-investigation", SheetKind::Investigation);
        vec![
            self.say(self.by_age("stage-roles", "stage-roles-younger")),
            self.say("stage-others").filter(|_| has_more_than_roles),
            task.or_else(|| self.say("stage-guess")),
        ]
    }

    fn first_game(&self, minutes: usize) -> Sentences {
        let smallest = self.context.kit.smallest();
        let warm_up =
            (smallest != self.first).then(|| self.context.of_size("stage-warm-up", smallest));
        let play = self.say(if self.all_go_on() { "stage-play" } else { "stage-play-unwritten" });
        [vec![play], self.about(self.first, minutes), vec![warm_up]].concat()
    }

    fn second_game(&self, minutes: usize) -> Sentences {
        let of = |id, size| Some(self.context.of_size(id, size));
        match self.second {
            _ if !can_get_stuck(self.first) => vec![self.say("stage-grow"), self.say("ponds-more")],
            Some(next) if self.all_go_on() => {
                [vec![of("stage-next", next)], self.about(next, minutes)].concat()
            }
            None if self.all_go_on() => vec![self.say("stage-again")],
            next => {
                vec![self.say("stage-write"), next.and_then(|next| of("stage-extension", next))]
            }
        }
    }

    /// What there is to say of one size, which is played for so many minutes.
    fn about(&self, size: Size, minutes: usize) -> Sentences {
        vec![
            self.say("stage-long").filter(|_| size.moves() > CLASSIC.moves()),
            self.turns(size, minutes),
        ]
    }

    /// How everyone at a row of mats gets to be a frog within the minutes of one game.
    fn turns(&self, size: Size, minutes: usize) -> Option<String> {
        let Context { kit, options, words, .. } = self.context;
        let people =
            kit.class.map_or(options.team_size(), |class| class.players.div_ceil(class.teams));
        let frogs = size.cells() - 1;
        let groups = people.div_ceil(frogs);
        let args = [
            ("people", people.into()),
            ("groups", groups.into()),
            ("frogs", frogs.into()),
            ("minutes", (minutes / groups).max(1).into()),
        ];
        let twice = (groups * frogs > people).then(|| words.get("turns-twice"));
        let takes_turns = kit.play == Play::OnTheFloor && groups > 1 && can_get_stuck(size);
        takes_turns.then(|| words.join([Some(words.with("turns-groups", &args)), twice]))
    }

    /// The closing talk, with the counts of each size that the class has played.
    fn talk(&self) -> Result<Sentences, Error> {
        let words = &self.context.words;
        let mut sentences =
            vec![self.say("stage-talk"), self.say(self.by_age("stage-results", "stage-guesses"))];
        for size in [self.first].into_iter().chain(self.second) {
            let route = Route::by_method(size, Side::A)?;
            let args = [
                ("size", size.to_string().into()),
                ("moves", route.moves().len().into()),
                ("slides", route.count(MoveKind::Slide).into()),
                ("jumps", route.count(MoveKind::Jump).into()),
            ];
            sentences.push(Some(words.with(self.by_age("stage-counts", "stage-moves"), &args)));
        }
        Ok(sentences)
    }

    fn finale(&self) -> Option<String> {
        let args = [("size", self.first.to_string().into()), ("cells", self.first.cells().into())];
        Some(self.context.words.with("stage-finale", &args))
    }
}

impl PartData for Lesson {
    fn write(&self, text: &mut Text<'_>) {
        text.line(&self.lead);
        for Stage { from, to, what, spoken, .. } in &self.stages {
            text.say(
                "text-minutes",
                &[("first", from.into()), ("last", to.into()), ("what", what.into())],
            );
            spoken.iter().for_each(|line| text.line(line));
        }
        text.line(&self.other_lengths);
        self.standards.iter().for_each(|standards| text.line(standards));
    }
}
