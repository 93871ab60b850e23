//! The host's checklist for running the activity. It speaks only of what the kit has.

use frogswap_rules::Size;
use serde::Serialize;

use super::preparing::PlayersSheets;
use super::{Content, Context, SheetData, Text, size};
use crate::options::SheetKind;

/// The size that beginners should meet first. The message `open-easier` names it.
const EASY: Size = size(2, 2);

/// How many pieces of the key's data come before those that the index lists.
const BEFORE_INDEXED: usize = 2;

#[derive(Serialize)]
pub(super) struct Running {
    topics: Vec<Topic>,
    /// The name of each later part of the key. Only layout knows its sheet, so it has its place in the data.
    index: Vec<(String, usize)>,
}

#[derive(Serialize)]
struct Topic {
    heading: String,
    /// Each has one or more lines.
    items: Vec<Vec<String>>,
}

/// `later` is the data of the sheets that follow it in the key.
pub(super) fn sheet(
    context: &Context<'_>,
    players: &PlayersSheets<'_>,
    later: &[SheetData],
) -> SheetData {
    let Context { options, words, .. } = context;
    let (on_floor, is_class) = (options.edition.people_are_frogs, options.has(SheetKind::Lesson));
    let (smallest, largest) = (options.sizes[0], options.largest());
    let when = |holds: bool, id| holds.then(|| words.get(id));
    let say = |id| when(true, id);
    let lines = |items: &[Option<String>]| {
        Vec::from_iter(items.iter().flatten().map(|line| vec![line.clone()]))
    };

    let print = words.join([players.for_tables("prepare-print"), players.first_game()]);
    let prepare = [
        lines(&[Some(print), when(is_class, "prepare-class")]),
        vec![players.logs()],
        lines(&Vec::from_iter(players.personal().into_iter().map(Some))),
        lines(&Vec::from_iter(players.pieces().into_iter().map(Some))),
        lines(&[when(on_floor, "prepare-room"), when(!options.is_text(), "prepare-pencil")]),
    ];
    let start = [
        Some(context.of_size("open-smallest", smallest)),
        when(smallest.cells() > EASY.cells(), "open-easier"),
    ];
    let open = [
        Some(if is_class { words.get("open-lesson") } else { words.join(start) }),
        players
            .say_of("open-with-rules", if on_floor { &["poster"] } else { &["rules", "team"] })
            .or_else(|| players.say_of("open-with-rules", &["take-home"]))
            .or_else(|| say("open-without-rules"))
            .filter(|_| !is_class),
        say("open-roles"),
        say("open-numbers"),
    ];
    let play = [
        say("play-blocked"),
        say("play-hints"),
        when(options.has(SheetKind::HintCards), "play-cards"),
        (largest != smallest).then(|| context.of_size("play-largest", largest)),
        // The lesson plan has its own time for the investigation.
        players.say_of("play-investigation", &["investigation"]).filter(|_| !is_class),
        players.say_of("play-challenges", &["challenges"]),
        when(options.has(SheetKind::ExitTicket) && !is_class, "play-tickets"),
    ];
    let support = [
        say("support-helper"),
        when(!on_floor, "support-pieces"),
        when(!options.is_text(), "support-text"),
    ];
    let topics = [
        ("topic-prepare", prepare.concat()),
        ("topic-open", lines(&open)),
        ("topic-play", lines(&play)),
        ("topic-support", lines(&support)),
        (
            "topic-debrief",
            lines(&[when(on_floor, "debrief-stuck"), when(on_floor, "debrief-team")]),
        ),
    ];
    let topics = topics.into_iter().filter(|(_, items)| !items.is_empty());
    let running = Running {
        topics: topics.map(|(id, items)| Topic { heading: words.get(id), items }).collect(),
        index: later.iter().map(|data| data.name.clone()).zip(BEFORE_INDEXED..).collect(),
    };
    context.sheet("running", &[], Content::Running(running))
}

impl Running {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["lead"]);
        for Topic { heading, items } in &self.topics {
            text.heading(heading);
            items.iter().flatten().for_each(|line| text.line(line));
        }
    }
}
