//! "Playing as a team": all of the rules that "How to play" leaves out.

use frogswap_rules::Size;
use serde::Serialize;

use crate::options::CLASSIC;
use crate::sheets::common::examples::{self, JUMPS, Picture};
use crate::sheets::common::{Context, Part, PartData, Text};

#[derive(Serialize)]
pub(crate) struct Team {
    /// What to know before playing, one point each.
    basics: Vec<String>,
    /// One jump in four pictures: it is said, checked, made and written.
    routine: [Picture; 4],
}

pub(crate) fn part(context: &Context<'_>) -> Part {
    context.part("team", &[], Team::new(context))
}

impl Team {
    pub(crate) fn new(context: &Context<'_>) -> Self {
        let (jump @ (before, from, to), words) = (JUMPS[0], &context.words);
        let after = examples::play(jump).expect("a test plays each example");
        let picture =
            |alt, cells: &str| Picture { cells: context.cells_in(alt, cells, &[]), from, to };
        let routine = [
            picture("alt-say", before),
            picture("alt-check", before),
            picture("alt-move", &after),
            picture("alt-write", &after),
        ];

        let (size, largest) = (context.kit.smallest(), context.kit.largest());
        let frogs = |size: Size| size.cells() - 1;
        let people = match [size, largest].map(frogs) {
            [least, most] if least == most => least.to_string(),
            [least, most] => {
                words.with("list-range", &[("first", least.into()), ("last", most.into())])
            }
        };
        let args = [
            ("cells", size.cells().into()),
            ("people", people.into()),
            ("frogs", context.frogs(size).into()),
        ];
        let say = |id| Some(words.with(id, &args));
        // The usual time is that of the classic puzzle.
        let time =
            if size.moves() <= CLASSIC.moves() { "basics-time" } else { "basics-time-longer" };
        let basics = vec![
            words.join([say("basics-players"), say(time)]),
            words.join([say("basics-bring"), say("basics-facing")]),
            words.join([say("basics-alike")]),
        ];
        Self { basics, routine }
    }
}

impl PartData for Team {
    fn write(&self, text: &mut Text<'_>) {
        self.basics.iter().for_each(|point| text.line(point));
        text.topic("routine", &[]);
        (1..).zip(["say", "check", "move", "write"]).for_each(|(at, name)| text.numbered(at, name));
        text.topic("blocked", &["stuck", "again", "practice"]);
        text.topic("solved", &["compare"]);
    }
}
