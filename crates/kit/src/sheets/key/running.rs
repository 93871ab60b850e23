//! The host's checklist for running the activity. It speaks only of what the kit has.

use frogswap_rules::{Side, Size};
use serde::Serialize;

use super::preparing::PlayersSheets;
use crate::SheetKind;
use crate::kit::Play;
use crate::options::size;
use crate::sheets::common::{Context, Part, PartData, Text};
use crate::sheets::players::rules::Rules;
use crate::sheets::table::HandOut;

/// The size that beginners should meet first. The message `open-easier` names it.
const EASY: Size = size(2, 2);

/// How many parts of the key come before those that the index lists.
const BEFORE_INDEXED: usize = 2;

#[derive(Serialize)]
pub(crate) struct Running {
    topics: Vec<Topic>,
    /// The name of each later part of the key. Only layout knows its sheet, so it has its place among the parts.
    index: Vec<(String, usize)>,
}

#[derive(Serialize)]
struct Topic {
    heading: String,
    items: Vec<Item>,
}

/// The lines beside one box to tick.
type Item = Vec<String>;

/// The items that depend only on how the game is played, by the names of their messages.
struct Advice {
    to_put_out: &'static [&'static str],
    support: &'static [&'static str],
    debrief: &'static [&'static str],
}

fn advice(play: Play) -> Advice {
    match play {
        Play::AtTables => Advice {
            to_put_out: &["prepare-pencil"],
            support: &["support-helper", "support-pieces", "support-text"],
            debrief: &[],
        },
        Play::OnTheFloor => Advice {
            to_put_out: &["prepare-room", "prepare-pencil"],
            support: &["support-helper", "support-text"],
            debrief: &["debrief-stuck", "debrief-team"],
        },
        Play::ByTouch => {
            Advice { to_put_out: &[], support: &["support-helper", "support-pieces"], debrief: &[] }
        }
    }
}

/// `later` has the parts that follow it in the key.
pub(crate) fn part(context: &Context<'_>, players: &PlayersSheets<'_>, later: &[Part]) -> Part {
    let (words, advice) = (&context.words, advice(context.kit.play));
    let said = |ids: &[&str]| items(ids.iter().map(|id| Some(words.get(id))));
    // A lesson plan opens and closes the game itself.
    let (front, opening, debrief) = if context.kit.has(SheetKind::Lesson) {
        (said(&["prepare-front"]), Vec::new(), Vec::new())
    } else {
        (Vec::new(), opening(context, players), said(advice.debrief))
    };
    let topics = [
        ("topic-prepare", [preparing(players), said(advice.to_put_out), front].concat()),
        ("topic-open", opening),
        ("topic-play", playing(context, players)),
        ("topic-support", said(advice.support)),
        ("topic-debrief", debrief),
    ];
    let topics = topics.into_iter().filter(|(_, items)| !items.is_empty());
    let running = Running {
        topics: topics.map(|(id, items)| Topic { heading: words.get(id), items }).collect(),
        index: later.iter().map(|part| part.name.clone()).zip(BEFORE_INDEXED..).collect(),
    };
    context.part("running", &[], running)
}

/// An item of one line for each of the lines that are there.
fn items(lines: impl IntoIterator<Item = Option<String>>) -> Vec<Item> {
    lines.into_iter().flatten().filter(|line| !line.is_empty()).map(|line| vec![line]).collect()
}

fn preparing(players: &PlayersSheets<'_>) -> Vec<Item> {
    let logs = Some(players.logs()).filter(|lines| !lines.is_empty());
    let others = players.personal().into_iter().chain(players.pieces()).chain([players.seating()]);
    [vec![vec![players.printing()]], Vec::from_iter(logs), items(others.map(Some))].concat()
}

fn opening(context: &Context<'_>, players: &PlayersSheets<'_>) -> Vec<Item> {
    let Context { kit, words, .. } = context;
    let has_frogs = Side::BOTH.iter().all(|side| kit.frogs(*side) >= EASY.of(*side));
    let easier =
        (kit.smallest().cells() > EASY.cells() && has_frogs).then(|| words.get("open-easier"));
    let start = words.join([Some(context.of_size("open-smallest", kit.smallest())), easier]);
    let rules = match kit.play {
        // Only the poster is put up.
        Play::OnTheFloor => players.say_of_part::<Rules>("open-with-rules"),
        Play::AtTables | Play::ByTouch => players.say_of("open-with-rules", SheetKind::Rules),
    };
    let rules = rules.or_else(|| players.say_of("open-with-rules", SheetKind::TakeHome));
    let rules = rules.unwrap_or_else(|| words.get("open-without-rules"));
    let roles = words.join(["open-roles", "open-numbers"].map(|id| Some(words.get(id))));
    items([start, rules, roles].map(Some))
}

fn playing(context: &Context<'_>, players: &PlayersSheets<'_>) -> Vec<Item> {
    let Context { kit, words, .. } = context;
    let has_lesson = kit.has(SheetKind::Lesson);
    let helping = [
        Some(words.get("play-blocked")),
        Some(words.get("play-hints")),
        kit.has(SheetKind::HintCards).then(|| words.get("play-cards")),
        has_lesson.then(|| words.get("play-early")),
        kit.grows().then(|| context.of_size("play-largest", kit.largest())),
    ];
    let hand_outs = kit.sheets.iter().map(|kind| match kind.spec().hand_out {
        HandOut::AtTheStart => None,
        HandOut::WithoutLesson(_) if has_lesson => None,
        HandOut::WithoutLesson(id) | HandOut::Later(id) => players.say_of(id, *kind),
    });
    items(helping.into_iter().chain(hand_outs))
}

impl PartData for Running {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["lead"]);
        for Topic { heading, items } in &self.topics {
            text.heading(heading);
            items.iter().flatten().for_each(|line| text.line(line));
        }
    }
}
