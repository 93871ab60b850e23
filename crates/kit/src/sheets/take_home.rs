//! The whole game on one sheet: the rules, a pond, its counters, and a question to try at home.

use serde::Serialize;

use super::boards::{self, Counter, Pond};
use super::rules::Rules;
use super::{Content, Context, SheetData, Text};
use crate::theme::COUNTER_SHARE;
use crate::words::Messages;

#[derive(Serialize)]
pub(super) struct TakeHome {
    rules: Rules,
    pond: Pond,
    counters: Vec<Counter>,
    /// The side of a counter, in millimeters.
    counter: f64,
    ways: Messages,
}

/// It is none if no size fits, which the options have refused before.
pub(super) fn sheet(context: &Context<'_>) -> Option<SheetData> {
    let Context { options, words, .. } = context;
    let (size, cell) = (options.take_home_size()?, options.edition.take_home?.cell);
    let take_home = TakeHome {
        rules: Rules::new(context, size),
        pond: Pond::whole(context, size, cell),
        counters: boards::sides(&[size]).iter().map(|side| Counter::new(context, *side)).collect(),
        counter: cell * COUNTER_SHARE,
        ways: words.section("way", &[]),
    };
    // It has the words of the rules, unless it has its own.
    let messages = words.section("rules", &[]).into_iter().chain(words.section("take-home", &[]));
    Some(context.sheet_with("take-home", messages.collect(), Content::TakeHome(take_home.into())))
}

impl TakeHome {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        boards::write_making(text);
        text.say("feel-cells", &[("cells", self.pond.count.into())]);
        text.heading(text.words.get("rules-name"));
        self.rules.write(text);
        text.topic("solved", &["question"]);
    }
}
