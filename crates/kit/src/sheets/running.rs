//! The host's page on running the activity. It speaks only of sheets that the kit has.

use frogswap_rules::Size;
use serde::Serialize;

use super::preparing::KitSheets;
use super::{Content, Context, SheetData, Text, size};
use crate::options::SheetKind;

/// How many teams the table for comparing attempts holds. The message `running-alt` says it too.
const TEAMS: usize = 8;

/// The size that beginners should meet first. The message `open-easier` names it.
const EASY: Size = size(2, 2);

#[derive(Serialize)]
pub(super) struct Running {
    topics: Vec<Topic>,
    teams: usize,
}

#[derive(Serialize)]
struct Topic {
    heading: String,
    paragraphs: Vec<String>,
}

pub(super) fn sheet(context: &Context<'_>, kit: &KitSheets<'_>) -> SheetData {
    let has = |sheet| context.options.has(sheet);
    let on_floor = context.options.edition.people_are_frogs;
    let when = |holds: bool, id| holds.then(|| context.words.get(id));
    let say = |id| when(true, id);
    let [for_a_table, pieces, for_a_class] = kit.preparations().map(Some);
    // Each topic is its heading, then its paragraphs.
    let topics: [&[Option<String>]; 8] = [
        &[say("topic-prepare"), for_a_table, pieces, for_a_class],
        &[when(on_floor, "topic-space"), say("space-room")],
        &[
            say("topic-open"),
            say(if has(SheetKind::Rules) { "open-with-rules" } else { "open-without-rules" }),
            Some(order_of_sizes(context)),
            kit.say_of("open-investigation", &["investigation"]),
            kit.say_of("open-challenges", &["challenges"]),
        ],
        &[say("topic-roles"), say("roles-four"), say("roles-numbers")],
        &[
            say("topic-support"),
            say("support-helper"),
            when(!on_floor, "support-pieces"),
            when(!context.options.is_text(), "support-text"),
        ],
        &[
            say("topic-blocked"),
            say("blocked-ways"),
            say("hints-one"),
            when(has(SheetKind::HintCards), "hints-cards"),
        ],
        &[when(on_floor, "topic-watchers"), say("watchers-jobs")],
        &[when(on_floor, "topic-debrief"), say("debrief-stuck"), say("debrief-team")],
    ];
    let topics = topics.iter().filter_map(|topic| {
        let (heading, paragraphs) = topic.split_first()?;
        let paragraphs = paragraphs.iter().flatten().cloned().collect();
        Some(Topic { heading: heading.clone()?, paragraphs })
    });
    let running = Running { topics: topics.collect(), teams: TEAMS };
    context.sheet("running", &[], Content::Running(running))
}

/// Which of the kit's sizes to start with, and which to work up to.
fn order_of_sizes(context: &Context<'_>) -> String {
    let (smallest, largest) = (context.options.sizes[0], context.options.largest());
    let say = |id, size: Size| {
        context.words.with(id, &[("size", size.to_string().into()), ("cells", size.cells().into())])
    };
    let sentences = [
        Some(say("open-smallest", smallest)),
        (smallest.cells() > EASY.cells()).then(|| context.words.get("open-easier")),
        (largest != smallest).then(|| say("open-largest", largest)),
    ];
    context.words.join(sentences)
}

impl Running {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["lead"]);
        for Topic { heading, paragraphs } in &self.topics {
            text.heading(heading);
            paragraphs.iter().for_each(|paragraph| text.line(paragraph));
        }
        text.topic("compare", &["compare-how"]);
    }
}
