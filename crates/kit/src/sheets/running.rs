//! The host's page on running the activity. It speaks only of sheets that the kit has.

use frogswap_rules::Size;
use serde_json::{Value, json};

use super::{Kit, size};
use crate::options::{Edition, Sheet};

/// How many teams the table for comparing attempts holds.
const TEAMS: usize = 8;

/// Stands for the one paragraph that is not a single message.
const SIZES: &str = "sizes";

/// The size that beginners should meet first.
const EASY: Size = size(2, 2);

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let has = |sheet| kit.options.has(sheet);
    let on_floor = kit.options.edition == Edition::Floor;
    let when = |holds: bool, id| holds.then_some(id);
    // Each topic is its heading, then its paragraphs.
    let topics: [&[Option<&str>]; 9] = [
        &[
            Some("topic-prepare"),
            Some("prepare-table"),
            Some("prepare-pieces"),
            Some("prepare-class"),
        ],
        &[when(on_floor, "topic-space"), Some("space-room"), when(has(Sheet::Boards), "space-fix")],
        &[
            Some("topic-open"),
            Some(if has(Sheet::Rules) { "open-with-rules" } else { "open-without-rules" }),
            Some(SIZES),
            when(has(Sheet::Investigation), "open-investigation"),
        ],
        &[Some("topic-support"), Some("support-helper"), when(!on_floor, "support-pieces")],
        &[Some("topic-roles"), Some("roles-four"), Some("roles-numbers")],
        &[Some("topic-blocked"), Some("blocked-ways")],
        &[Some("topic-hints"), Some("hints-one"), when(has(Sheet::HintCards), "hints-cards")],
        &[when(on_floor, "topic-watchers"), Some("watchers-jobs")],
        &[when(on_floor, "topic-debrief"), Some("debrief-stuck"), Some("debrief-team")],
    ];
    let topics = topics.iter().filter_map(|topic| {
        let (heading, paragraphs) = topic.split_first()?;
        let heading = kit.words.get((*heading)?);
        let say = |id: &&str| if *id == SIZES { order_of_sizes(kit) } else { kit.words.get(id) };
        let paragraphs: Vec<_> = paragraphs.iter().flatten().map(say).collect();
        Some(json!({ "heading": heading, "paragraphs": paragraphs }))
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
