//! The pages that are shown to the room. Their pictures and most of their words are the rules'.

use frogswap_rules::Size;
use serde::Serialize;

use super::examples::{self, Example, Picture};
use super::investigation::PLAYED;
use super::rules::Rules;
use super::team::Team;
use super::{AsText, Content, Context, SheetData};
use crate::options::SheetKind;
use crate::words::Messages;

/// "Is this allowed?" asks about the two usual fouls and a jump. Each begins at the left.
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
    Begin,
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
    begin: String,
    /// The size after the first, if the kit has one.
    next: Option<String>,
    played: Vec<AsText<Size>>,
    columns: Messages,
}

#[derive(Serialize)]
struct Question {
    picture: Picture,
    allowed: bool,
    answer: String,
}

/// The pages, in order.
pub(super) fn topics(context: &Context<'_>) -> Vec<Topic> {
    use Topic::*;
    let always =
        [Aim, Slide, Jump, Question, Answer, Routine, Writing, Blocked, Onward, Begin, Closing];
    let results = context.options.has(SheetKind::Investigation).then_some(Results);
    always.into_iter().chain(results).collect()
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let Context { options, words, .. } = context;
    let question = |example| {
        let broken = examples::play(example).err();
        Question {
            picture: examples::picture(context, "alt-asked", example),
            allowed: broken.is_none(),
            answer: words.get(broken.map_or("answer-allowed", |rule| examples::never(rule).0)),
        }
    };
    let of_size = |id, size: &Size| words.with(id, &[("frogs", context.frogs(*size).into())]);
    let projector = Projector {
        topics: topics(context),
        rules: Rules::new(context),
        rules_words: words.section("rules", &[]),
        team: Team::new(context),
        team_words: words.section("team", &[]),
        asked: ASKED.map(question).into(),
        begin: of_size("size-first", &options.sizes[0]),
        next: options.sizes.get(1).map(|size| of_size("size-next", size)),
        played: PLAYED.map(AsText).into(),
        columns: words.section("tally", &[]),
    };
    context.sheet("projector", &[], Content::Projector(projector.into()))
}
