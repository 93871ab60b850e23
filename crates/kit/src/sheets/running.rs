//! The host's page on running the activity. It speaks only of sheets that the kit has.

use frogswap_rules::Size;
use serde_json::{Value, json};

use super::{Kit, size};
use crate::options::{Edition, Sheet};

/// How many teams the table for comparing attempts holds.
const TEAMS: usize = 8;

/// The size that beginners should meet first.
const EASY: Size = size(2, 2);

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let has = |sheet| kit.options.has(sheet);
    let on_floor = kit.options.edition == Edition::Floor;
    let when = |holds: bool, id| holds.then(|| kit.words.get(id));
    let say = |id| when(true, id);
    // Each topic is its heading, then its paragraphs.
    let topics: [&[Option<String>]; 9] = [
        &[say("topic-prepare"), say("prepare-table"), say("prepare-pieces"), say("prepare-class")],
        &[when(on_floor, "topic-space"), say("space-room"), when(has(Sheet::Boards), "space-fix")],
        &[
            say("topic-open"),
            say(if has(Sheet::Rules) { "open-with-rules" } else { "open-without-rules" }),
            Some(order_of_sizes(kit)),
            when(has(Sheet::Investigation), "open-investigation"),
        ],
        &[say("topic-support"), say("support-helper"), when(!on_floor, "support-pieces")],
        &[say("topic-roles"), say("roles-four"), say("roles-numbers")],
        &[say("topic-blocked"), say("blocked-ways")],
        &[say("topic-hints"), say("hints-one"), when(has(Sheet::HintCards), "hints-cards")],
        &[when(on_floor, "topic-watchers"), say("watchers-jobs")],
        &[when(on_floor, "topic-debrief"), say("debrief-stuck"), say("debrief-team")],
    ];
    let topics = topics.iter().filter_map(|topic| {
        let (heading, paragraphs) = topic.split_first()?;
        let paragraphs: Vec<_> = paragraphs.iter().flatten().collect();
        Some(json!({ "heading": heading.as_ref()?, "paragraphs": paragraphs }))
    });
    kit.sheet("running", &[], json!({ "topics": topics.collect::<Vec<_>>(), "teams": TEAMS }))
}

/// Which of the kit's sizes to start with, and which to work up to.
fn order_of_sizes(kit: &Kit<'_>) -> String {
    let sizes = &kit.options.sizes;
    let (smallest, largest) = (sizes[0], sizes[sizes.len() - 1]);
    let say = |id, size: Size| {
        kit.words.with(id, &[("size", size.to_string().into()), ("cells", size.cells().into())])
    };
    let sentences = [
        Some(say("open-smallest", smallest)),
        (smallest.cells() > EASY.cells()).then(|| say("open-easier", EASY)),
        (largest != smallest).then(|| say("open-largest", largest)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
