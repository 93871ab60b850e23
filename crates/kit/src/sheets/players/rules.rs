//! "How to play", which in the floor game is the poster.

use frogswap_rules::{Row, Size};
use serde::Serialize;

use crate::kit::Play;
use crate::sheets::common::examples::{self, Change, FORBIDDEN, JUMPS, Picture, SLIDES};
use crate::sheets::common::title::SetTitle;
use crate::sheets::common::{Cells, Context, Part, PartData, Text};

/// A row in which no frog can move.
const STUCK: &str = ".AABB";

#[derive(Serialize)]
pub(crate) struct Rules {
    title: SetTitle,
    start: Cells,
    goal: Cells,
    /// For A, and then for B.
    slides: [Change; 2],
    jumps: [Change; 2],
    forbidden: Vec<Never>,
    stuck: Cells,
}

#[derive(Serialize)]
struct Never {
    picture: Picture,
    caption: String,
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    let template = if context.kit.play == Play::OnTheFloor { "poster" } else { "rules" };
    let rules = Rules::new(context, context.kit.smallest());
    context.part_with(template, context.words.section("rules", &[]), rules)
}

impl Rules {
    pub(crate) fn new(context: &Context<'_>, size: Size) -> Self {
        let forbidden = FORBIDDEN.into_iter().filter_map(|example| {
            let (rule, told) = examples::never(examples::play(example).err()?);
            let picture = examples::picture(context, told, example);
            Some(Never { picture, caption: context.words.get(rule) })
        });
        Self {
            title: SetTitle::new(&context.title()),
            start: context.cells(Row::start(size)),
            goal: context.cells(Row::goal(size)),
            slides: SLIDES.map(|example| examples::change(context, "alt-slide", example)),
            jumps: JUMPS.map(|example| examples::change(context, "alt-jump", example)),
            forbidden: forbidden.collect(),
            stuck: context.cells_in("example-stuck", STUCK, &[]),
        }
    }
}

impl PartData for Rules {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["story"]);
        text.row("start", &self.start);
        text.row("goal", &self.goal);
        text.paragraphs(&["way-a", "way-b", "one", "turns"]);
        text.topic("moves", &[]);
        for (names, changes) in [(&["slide"][..], &self.slides), (&["jump", "stays"], &self.jumps)]
        {
            text.paragraphs(names);
            for Change { before, after, .. } in changes {
                text.say(
                    "text-example",
                    &[("before", before.into()), ("after", (&after.alt).into())],
                );
            }
        }
        text.topic("never", &[]);
        for Never { picture, caption } in &self.forbidden {
            text.line(caption);
            text.line(&picture.cells.alt);
        }
        text.topic("stuck", &["again"]);
        text.line(&self.stuck.alt);
    }
}

#[test]
fn no_frog_can_move_in_the_row_that_is_shown_as_stuck() {
    assert_eq!(STUCK.parse::<Row>().unwrap().legal_moves().count(), 0);
}
