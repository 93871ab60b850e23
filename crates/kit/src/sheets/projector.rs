//! The pages that are shown to the room. Their pictures and most of their words are the rules'.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use super::examples::{self, Example, Question};
use super::rules::Rules;
use super::team::Team;
use super::{AsText, Cells, Content, Context, SheetData, investigation, lesson};
use crate::options::SheetKind;
use crate::words::Messages;

/// "Is this allowed?" asks about the two usual fouls and a jump. The first, a move backwards, is also
/// the picture of the reminder.
const ASKED: [Example; 3] = [("B.", 1, 2), ("AB.", 1, 3), ("AA.", 1, 3)];

/// What one page is about.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
    Aim,
    Slide,
    Jump,
    Question,
    Answer,
    Routine,
    Writing,
    Blocked,
    Onward,
    FirstGame,
    SecondGame,
    Closing,
    Results,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Projector {
    topics: Vec<Topic>,
    rules: Rules,
    rules_words: Messages,
    team: Team,
    team_words: Messages,
    asked: Vec<Question>,
    games: Vec<Game>,
    played: Vec<AsText<Size>>,
    columns: Messages,
}

/// What stays up while a size is played.
#[derive(Serialize)]
struct Game {
    heading: String,
    start: Cells,
    goal: Cells,
}

/// The pages, in order.
pub(super) fn topics(context: &Context<'_>) -> Vec<Topic> {
    use Topic::*;
    let rules = [Aim, Slide, Jump, Question, Answer, Routine, Writing, Blocked, Onward];
    let games = [FirstGame, SecondGame].into_iter().take(lesson::games(context).len());
    let results = context.options.has(SheetKind::Investigation).then_some(Results);
    rules.into_iter().chain(games).chain([Closing]).chain(results).collect()
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let (words, sizes) = (&context.words, lesson::games(context));
    let games = sizes.iter().zip(["size-first", "size-next"]).map(|(size, heading)| Game {
        heading: words.with(heading, &[("frogs", context.frogs(*size).into())]),
        start: context.cells(Row::start(*size)),
        goal: context.cells(Row::goal(*size)),
    });
    let projector = Projector {
        topics: topics(context),
        rules: Rules::new(context, sizes[0]),
        rules_words: words.section("rules", &[]),
        team: Team::new(context),
        team_words: words.section("team", &[]),
        asked: ASKED.map(|example| examples::question(context, example)).into(),
        games: games.collect(),
        played: investigation::played(context).iter().copied().map(AsText).collect(),
        columns: words.section("tally", &[]),
    };
    context.sheet("projector", &[], Content::Projector(projector.into()))
}
