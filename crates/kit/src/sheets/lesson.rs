//! The host's plan for a lesson. It speaks only of sheets and sizes that the kit has.

use serde::Serialize;

use super::preparing::PlayersSheets;
use super::projector::{self, Topic};
use super::{CLASSIC, Content, Context, SheetData, Text};
use crate::options::SheetKind;

/// The minutes of the five parts of the lesson.
const MINUTES: [usize; 5] = [5, 7, 12, 14, 7];

/// How many teams the table for comparing tries holds. The message `lesson-compare-alt` says it too.
const TEAMS: usize = 8;

#[derive(Serialize)]
pub(super) struct Lesson {
    ages: String,
    prepare: [String; 4],
    parts: Vec<Part>,
    /// What to change for a longer lesson.
    longer: String,
    early: String,
    /// How many teams there are to compare, unless all play together on the floor.
    teams: Option<usize>,
}

#[derive(Serialize)]
struct Part {
    /// When it begins and ends, in minutes.
    from: usize,
    to: usize,
    what: String,
    /// The projector's pages for it, if it has any.
    pages: Option<(usize, usize)>,
}

pub(super) fn sheet(context: &Context<'_>, players: &PlayersSheets<'_>) -> SheetData {
    let Context { options, words, .. } = context;
    let (first, next) = (options.sizes[0], options.sizes.get(1));
    let topics = projector::topics(context);
    let page = |topic| topics.iter().take_while(|own| **own != topic).count() + 1;
    let args = [("size", first.to_string().into())];
    let say = |id| Some(words.with(id, &args));
    let with = |kind, id| say(id).filter(|_| options.has(kind));
    let has_questions = options.has(SheetKind::Investigation) || options.has(SheetKind::Challenges);

    let go_on = match next {
        Some(next) => words.with("part-next", &[("size", next.to_string().into())]),
        None => words.get("part-again"),
    };
    let is_long = first.moves() > CLASSIC.moves();
    let (begin, closing) = (page(Topic::Begin), page(Topic::Closing));
    let parts = [
        (vec![say("part-act")], None),
        (vec![say("part-show")], Some((page(Topic::Aim), begin - 1))),
        (vec![say("part-play"), say("part-long").filter(|_| is_long)], Some((begin, begin))),
        (vec![Some(go_on), with(SheetKind::Investigation, "part-investigation")], None),
        (
            vec![say("part-talk"), with(SheetKind::Investigation, "part-results")],
            Some((closing, topics.len())),
        ),
    ];
    let parts = parts.into_iter().zip(MINUTES).scan(0, |now, ((what, pages), minutes)| {
        *now += minutes;
        Some(Part { from: *now - minutes, to: *now, what: words.join(what), pages })
    });
    let lesson = Lesson {
        ages: words.join([
            say("ages-play"),
            with(SheetKind::Investigation, "ages-investigation"),
            with(SheetKind::Challenges, "ages-challenges"),
        ]),
        prepare: [
            words.join([
                players.say("prepare-lesson", |_| true),
                players.first_game(),
                players.say_of("prepare-hold-back", &["investigation", "challenges"]),
            ]),
            words.join(players.logs().into_iter().map(Some)),
            words.join(players.pieces().into_iter().map(Some)),
            words.get("prepare-front"),
        ],
        parts: parts.collect(),
        longer: words.join([
            say("longer-play"),
            say(if has_questions { "longer-questions" } else { "longer-teach" }),
        ]),
        early: words.join([
            say("early-again"),
            say("early-larger").filter(|_| next.is_some()),
            with(SheetKind::Challenges, "early-challenges"),
        ]),
        teams: (!options.edition.people_are_frogs).then_some(TEAMS),
    };
    context.sheet("lesson", &args, Content::Lesson(lesson))
}

impl Lesson {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.line(&self.ages);
        text.paragraphs(&["practice"]);
        text.topic("prepare", &[]);
        self.prepare.iter().for_each(|paragraph| text.line(paragraph));
        text.topic("what", &[]);
        for Part { from, to, what, .. } in &self.parts {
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
    }
}
