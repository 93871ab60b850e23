//! The first sheet of the key, which has something to say for every arrangement of the frogs.

use frogswap_rules::{Route, Search, Side, Size, Standing, Trap};
use serde::Serialize;

use super::any_row::AnyRow;
use crate::Error;
use crate::options::CLASSIC;
use crate::sheets::common::examples::{self, JUMPS, Picture, SLIDES};
use crate::sheets::common::{Cells, Context, Part, PartData, Text};
use crate::words::Messages;

/// The cells around the empty one when both sides can slide.
const CHOICE: &str = "A.B";

/// How the frogs stand where the sides meet, which the hint teaches.
const ALTERNATING: &str = "ABAB";

#[derive(Serialize)]
pub(crate) struct Help {
    traps: Vec<TrapExample>,
    jump: Picture,
    slide: Picture,
    choice: Cells,
    alternating: Cells,
    /// That a hint can lead nowhere after a broken rule, and how to be sure.
    caution: String,
    /// How many moves a fair win takes at each size.
    wins: String,
}

#[derive(Serialize)]
struct TrapExample {
    words: Messages,
    row: Cells,
    /// The first of the cells that make the trap, and how many they are.
    first: usize,
    length: usize,
}

/// `later` has the parts that follow it in the key.
pub(crate) fn part(context: &Context<'_>, later: &[Part]) -> Result<Part, Error> {
    // The method that the sheet states is replayed for both openings of every size of the kit.
    for (size, first) in
        context.kit.sizes.iter().flat_map(|size| Side::BOTH.map(|side| (*size, side)))
    {
        Route::by_method(size, first)?;
    }
    let search = Search::new(CLASSIC);
    let words = &context.words;
    let with_list = |id, items: Vec<String>| {
        context.and_list(items).map(|list| words.with(id, &[("list", list.into())]))
    };
    let win = |size: &Size| {
        words
            .with("win-moves", &[("size", size.to_string().into()), ("moves", size.moves().into())])
    };
    let listed = later.iter().filter_map(|part| part.data::<AnyRow>().and(part.size));
    let look_up = with_list("foul-look-up", listed.map(|size| size.to_string()).collect());
    let fair = with_list("win-fair", context.kit.sizes.iter().map(win).collect());
    let help = Help {
        alternating: context.cells(ALTERNATING),
        caution: words.join([Some(words.get("foul-unseen")), look_up]),
        wins: words.join([fair, Some(words.get("win-again"))]),
        traps: Trap::ALL.iter().filter_map(|trap| example(context, &search, *trap)).collect(),
        jump: examples::picture(context, "alt-jump", JUMPS[0]),
        slide: examples::picture(context, "alt-slide", SLIDES[0]),
        choice: context.cells_in("alt-choice", CHOICE, &[]),
    };
    Ok(context.part("help", &[], help))
}

/// A row that holds only this trap, as far from the empty cell as can be.
fn example(context: &Context<'_>, search: &Search, trap: Trap) -> Option<TrapExample> {
    let trapped = search.rows().filter_map(|(row, found)| {
        let alone = Trap::ALL.iter().all(|other| *other == trap || other.find(row).is_none());
        let first = trap.find(row).filter(|_| alone)?.number();
        Some((row, first, found.standing == Standing::Lost))
    });
    let (row, first, _) = trapped.max_by_key(|(row, first, lost)| {
        (*lost, first.abs_diff(row.gap().number()), row.to_string())
    })?;
    let section = match trap {
        Trap::AabRightOfGap => "trap-right",
        Trap::AbbLeftOfGap => "trap-left",
        Trap::AbAroundGap => "trap-around",
    };
    Some(TrapExample {
        words: context.words.section(section, &[]),
        row: context.cells_in("alt-trap", row, &[]),
        first,
        length: trap.pattern().len(),
    })
}

impl PartData for Help {
    fn write(&self, text: &mut Text<'_>) {
        text.paragraphs(&["lead"]);
        text.step(1, "traps", &["traps-how"]);
        for TrapExample { words, row, .. } in &self.traps {
            for line in [&words["heading"], &row.alt, &words["ask"]] {
                text.line(line);
            }
        }
        text.step(2, "hint", &["hint-how"]);
        text.step(3, "method", &["jump", "say", "slide", "both", "no-move"]);
        text.line(&self.caution);
        text.step(4, "back", &["with-log", "without-log", "fouls", "slips"]);
        text.heading(&self.wins);
    }
}
