//! The pages that are shown to the room. Their pictures and most of their words are the rules'.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use super::players::investigation;
use super::players::rules::Rules;
use super::players::team::Team;
use crate::sheets::common::examples::{self, Example, Question};
use crate::sheets::common::games::{begins_unwritten, games};
use crate::sheets::common::{AsText, Cells, Context, Part, PartData};
use crate::words::Messages;
use crate::{DocumentKind, Problem, Setting, SheetKind};

/// "Is this allowed?" asks in two rounds about a jump and about each foul that a pond has room for. The first,
/// a move backwards, is also the picture of the reminder.
const ASKED: [[Example; 2]; 2] = [[("B.", 1, 2), ("AB.", 1, 3)], [("AA.", 1, 3), ("ABB.", 1, 4)]];

/// What one page is about.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Aim,
    Slide,
    Jump,
    Question,
    Answer,
    SecondQuestion,
    SecondAnswer,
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
pub(crate) struct Projector {
    topics: Vec<Topic>,
    rules: Rules,
    rules_words: Messages,
    team: Team,
    team_words: Messages,
    asked: [[Question; 2]; 2],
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
pub(crate) fn topics(context: &Context<'_>) -> Vec<Topic> {
    use Topic::*;
    let kit = &context.kit;
    let rules = [Aim, Slide, Jump, Question, Answer, SecondQuestion, SecondAnswer, Routine];
    let first_game = match begins_unwritten(kit) {
        true => [Blocked, FirstGame, Writing, Onward],
        false => [Writing, Blocked, Onward, FirstGame],
    };
    let second_game = (games(kit).len() > 1).then_some(SecondGame);
    let results = kit.has(SheetKind::Investigation).then_some(Results);
    rules.into_iter().chain(first_game).chain(second_game).chain([Closing]).chain(results).collect()
}

/// The projector has one part, and only a lesson has a projector.
pub(crate) fn parts(context: &Context<'_>) -> Result<Vec<Part>, Problem> {
    if !context.kit.documents().contains(&DocumentKind::Projector) {
        return Err(Problem::new("problem-no-lesson").of(Setting::Sheets));
    }
    Ok(vec![part(context)])
}

fn part(context: &Context<'_>) -> Part {
    let (words, sizes) = (&context.words, games(&context.kit));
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
        asked: ASKED.map(|round| round.map(|example| examples::question(context, example))),
        games: games.collect(),
        played: investigation::played(context).iter().copied().map(AsText).collect(),
        columns: words.section("tally", &[]),
    };
    context.part("projector", &[], projector)
}

impl PartData for Projector {}
