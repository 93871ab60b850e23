//! The host's page on running the activity. It speaks only of sheets that the kit has.

use serde_json::{Value, json};

use super::Kit;
use crate::options::{Edition, Sheet};

/// How many teams the table for comparing attempts holds.
const TEAMS: usize = 8;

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
            Some("open-sizes"),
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
        let paragraphs: Vec<_> = paragraphs.iter().flatten().map(|id| kit.words.get(id)).collect();
        Some(json!({ "heading": heading, "paragraphs": paragraphs }))
    });
    kit.sheet("running", &[], json!({ "topics": topics.collect::<Vec<_>>(), "teams": TEAMS }))
}
