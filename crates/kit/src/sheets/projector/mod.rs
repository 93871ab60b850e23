//! The pages that are shown to the room. Their pictures and most of their words are the rules'.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use super::players::investigation;
use super::players::rules::Rules;
use super::players::team::Team;
use crate::sheets::common::examples::{self, Example, Question};
use crate::sheets::common::games::games;
use crate::sheets::common::{AsText, Cells, Context, Part, PartData};
use crate::words::Messages;
use crate::{DocumentKind, Problem, Setting, SheetKind};

/// "Is this allowed?" asks about the two usual fouls and a jump. The first, a move backwards, is also
/// the picture of the reminder.
const ASKED: [Example; 3] = [("B.", 1, 2), ("AB.", 1, 3), ("AA.", 1, 3)];

/// What one page is about.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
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
pub(crate) struct Projector {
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
pub(crate) fn topics(context: &Context<'_>) -> Vec<Topic> {
    use Topic::*;
    let rules = [Aim, Slide, Jump, Question, Answer, Routine, Writing, Blocked, Onward];
    let played = [FirstGame, SecondGame].into_iter().take(games(&context.kit).len());
    let results = context.kit.has(SheetKind::Investigation).then_some(Results);
    rules.into_iter().chain(played).chain([Closing]).chain(results).collect()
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
        asked: ASKED.map(|example| examples::question(context, example)).into(),
        games: games.collect(),
        played: investigation::played(context).iter().copied().map(AsText).collect(),
        columns: words.section("tally", &[]),
    };
    context.part("projector", &[], projector)
}

impl PartData for Projector {}
