//! The players' rules.

use frogswap_rules::{Cell, Forbidden, Row, Size};
use serde::Serialize;

use super::title::SetTitle;
use super::{CLASSIC, Cells, Content, Context, SheetData, Text};
use crate::words::Messages;

/// A few cells, and a move from one to another. Cells count from 1, and may lie off the fragment.
pub(super) type Example = (&'static str, usize, usize);

const SLIDES: [Example; 2] = [("A.", 1, 2), (".B", 2, 1)];
const JUMPS: [Example; 2] = [("AB.", 1, 3), (".AB", 3, 1)];
const FORBIDDEN: [Example; 4] = [(".A", 2, 1), (".BB", 3, 1), ("ABB.", 1, 4), ("BA", 2, 3)];
const ROUTINE: [(&str, Example); 4] = [
    ("alt-say", JUMPS[0]),
    ("alt-check", JUMPS[0]),
    ("alt-move", (JUMPED, 1, 3)),
    ("alt-write", (JUMPED, 1, 3)),
];
const JUMPED: &str = ".BA";

/// The left ends of some rows that lead to one in which no frog can move, and the middle of a start.
const EARLIER: [&str; 3] = ["AA.B", "A.AB", STUCK];
const STUCK: &str = ".AAB";
const AGAIN: &str = "AA.BB";

#[derive(Serialize)]
pub(super) struct Rules {
    title: SetTitle,
    aim: String,
    time: String,
    start: Cells,
    goal: Cells,
    slides: [Change; 2],
    jumps: [Change; 2],
    forbidden: Vec<Never>,
    /// One jump in four pictures: it is said, checked, made and written.
    routine: [Picture; 4],
    stuck: Cells,
    again: Cells,
    /// A few lines of a log, the last of which is blocked.
    earlier: [&'static str; 3],
    practice: String,
}

#[derive(Serialize)]
pub(super) struct Picture {
    cells: Cells,
    from: usize,
    to: usize,
}

/// A move that is allowed, and its cells before in words, and after.
#[derive(Serialize)]
struct Change {
    #[serde(flatten)]
    picture: Picture,
    before: String,
    after: Cells,
}

#[derive(Serialize)]
struct Never {
    picture: Picture,
    caption: String,
}

/// Plays an example at the right end of a longer row, and returns its cells after the move.
pub(super) fn play((cells, from, to): Example) -> Result<String, Forbidden> {
    let before = if cells.contains('.') { "BBA" } else { "B.A" };
    let row: Row = format!("{before}{cells}").parse().expect("an example ends a row");
    let after = row.play(Cell::new(from + before.len())?, Cell::new(to + before.len())?)?;
    Ok(after.to_string().split_off(before.len()))
}

/// The message that states a rule.
pub(super) fn never(rule: Forbidden) -> &'static str {
    match rule {
        Forbidden::Backwards => "never-backwards",
        Forbidden::OverOwnSide => "never-same",
        Forbidden::OverSeveral => "never-two",
        Forbidden::OffTheRow => "never-off",
        Forbidden::NoCounter | Forbidden::Occupied => "rules-moves",
    }
}

pub(super) fn picture(context: &Context<'_>, alt: &str, (cells, from, to): Example) -> Picture {
    let args = [("side", cells[from - 1..from].into())];
    Picture { cells: context.cells_in(alt, cells, &args), from, to }
}

pub(super) fn sheet(context: &Context<'_>) -> SheetData {
    let (rules, words) = with_words(context);
    context.sheet_with("rules", words, Content::Rules(rules.into()))
}

pub(super) fn with_words(context: &Context<'_>) -> (Rules, Messages) {
    let Context { options, words, .. } = context;
    let (size, largest) = (options.sizes[0], options.largest());
    let picture = |alt: &str, example| picture(context, alt, example);
    let change = |alt, example: Example| Change {
        picture: picture(alt, example),
        before: context.spoken(example.0),
        after: context.cells(play(example).expect("a test plays each example")),
    };
    let forbidden = FORBIDDEN.into_iter().filter_map(|example| {
        let caption = words.get(never(play(example).err()?));
        Some(Never { picture: picture("alt-forbidden", example), caption })
    });
    let frogs = |size: Size| size.cells() - 1;
    let people = match [size, largest].map(frogs) {
        [least, most] if least == most => least.to_string(),
        [least, most] => {
            words.with("list-range", &[("first", least.into()), ("last", most.into())])
        }
    };
    let args =
        [("cells", size.cells().into()), ("count", frogs(size).into()), ("people", people.into())];
    let aim = if size == largest { "aim-one-size" } else { "aim-smallest-first" };
    let rules = Rules {
        title: SetTitle::new(&context.title()),
        aim: words.with(aim, &[("frogs", context.frogs(size).into())]),
        // The usual time is that of the classic puzzle.
        time: words.get(if size.moves() <= CLASSIC.moves() { "time-usual" } else { "time-longer" }),
        start: context.cells(Row::start(size)),
        goal: context.cells(Row::goal(size)),
        slides: SLIDES.map(|example| change("alt-slide", example)),
        jumps: JUMPS.map(|example| change("alt-jump", example)),
        forbidden: forbidden.collect(),
        routine: ROUTINE.map(|(alt, example)| picture(alt, example)),
        stuck: context.cells_in("alt-stuck", STUCK, &[]),
        again: context.cells_in("alt-again", AGAIN, &[]),
        earlier: EARLIER,
        practice: words.get("alt-practice"),
    };
    (rules, words.section("rules", &args))
}

impl Rules {
    pub(super) fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["players"]);
        text.line(&self.time);
        text.paragraphs(&["bring"]);
        text.heading(&self.aim);
        text.row("start", &self.start);
        text.row("goal", &self.goal);
        text.paragraphs(&["way-a", "way-b"]);
        text.topic("moves", &[]);
        for (name, changes) in [("slide", &self.slides), ("jump", &self.jumps)] {
            text.paragraphs(&[name]);
            for Change { before, after, .. } in changes {
                text.say(
                    "text-example",
                    &[("before", before.into()), ("after", (&after.alt).into())],
                );
            }
        }
        self.forbidden.iter().for_each(|never| text.line(&never.caption));
        text.paragraphs(&["fair"]);
        text.topic("routine", &[]);
        (1..).zip(["say", "check", "move", "write"]).for_each(|(at, name)| text.numbered(at, name));
        text.topic("blocked", &["stuck", "again", "practice", "compare"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pictures_show_what_the_rules_allow_and_forbid() {
        assert!(SLIDES.into_iter().chain(JUMPS).all(|example| play(example).is_ok()));
        let broken = FORBIDDEN.map(|example| play(example).unwrap_err());
        use Forbidden::{Backwards, OffTheRow, OverOwnSide, OverSeveral};
        assert_eq!(broken, [Backwards, OverOwnSide, OverSeveral, OffTheRow]);
        assert_eq!(play(JUMPS[0]).unwrap(), JUMPED);
        assert_eq!(STUCK.parse::<Row>().unwrap().legal_moves().count(), 0);
    }
}
