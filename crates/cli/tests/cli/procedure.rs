//! The first sheet of the key, read from the PDF and followed from every arrangement of the frogs.

use regex::Regex;

use crate::{Kit, judges, naive};

/// What the sheet has the host do at one row.
enum Advice {
    /// Nothing, since there is no trap and no move.
    Solved,
    GoBack,
    /// Any of these rows may come of it.
    Moves(Vec<String>),
}

struct Procedure {
    traps: Vec<Regex>,
}

impl Procedure {
    /// Takes the traps from their printed words, and fails unless the steps say what `advise` does.
    fn read(sheet: &str) -> Self {
        let steps = Regex::new(r"1 Look for(.*) 2 No trap\?(.*) 3 Still stuck\?(.*) 4 Go back(.*)");
        let [first, second, third, fourth] =
            steps.unwrap().captures(sheet).expect(sheet).extract().1;
        // It is read downward, so no step sends the host to an earlier one.
        for (number, step) in (1..).zip([first, second, third, fourth]) {
            assert!(
                (1..=number).all(|earlier| !step.contains(&format!("step {earlier}"))),
                "{step}"
            );
        }
        let in_order = |step: &str, sentences: &[&str]| {
            let places = Vec::from_iter(sentences.iter().map(|one| step.find(one).expect(one)));
            assert!(places.is_sorted(), "{step}");
        };
        in_order(first, &["ask its question, then go to step 4."]);
        in_order(second, &["A, B, A, B"]);
        in_order(
            third,
            &[
                "Jump if a frog can.",
                "If no frog can jump, slide.",
                "If both sides can slide, take the side that moved last. If nobody knows, try either.",
                "Never say a move that makes a trap.",
                "If every move makes one, go on to step 4.",
                "a hint can lead nowhere. For 2+2 and 3+3, check the row in “Look up a row”",
            ],
        );
        in_order(fourth, &["the first trap or broken rule", "the row before it", "starts again"]);

        let trap =
            r"([AB](?:, (?:A|B|empty))+) (?:all )?side by side(?:, anywhere to the (left|right))?";
        let trap = Regex::new(trap).unwrap();
        let traps = trap.captures_iter(first).map(|found| {
            let cells = found[1].replace("empty", r"\.").replace(", ", "");
            let pattern = match found.get(2).map(|side| side.as_str()) {
                Some("left") => format!(r"{cells}.*\."),
                Some(_) => format!(r"\..*{cells}"),
                None => cells,
            };
            Regex::new(&pattern).unwrap()
        });
        Self { traps: traps.collect() }
    }

    fn advise(&self, row: &str) -> Advice {
        let has_trap = |row: &str| self.traps.iter().any(|trap| trap.is_match(row));
        let moves = naive::moves(row);
        let safe = moves.iter().filter(|(_, next)| !has_trap(next));
        let (jumps, slides): (Vec<_>, Vec<_>) = safe.partition(|(say, _)| say.contains("jumps"));
        let preferred = if jumps.is_empty() { slides } else { jumps };
        let safe = Vec::from_iter(preferred.into_iter().map(|(_, next)| next.clone()));
        match (has_trap(row), moves.is_empty(), safe.is_empty()) {
            (true, ..) | (false, false, true) => Advice::GoBack,
            (false, true, _) => Advice::Solved,
            (false, false, false) => Advice::Moves(safe),
        }
    }
}

/// Every way to put so many frogs and one empty pad in a row.
fn arrangements(a: usize, b: usize, gaps: usize) -> Vec<String> {
    let rests = [
        ('A', a.checked_sub(1).map(|a| (a, b, gaps))),
        ('B', b.checked_sub(1).map(|b| (a, b, gaps))),
        ('.', gaps.checked_sub(1).map(|gaps| (a, b, gaps))),
    ];
    let rows = rests.into_iter().flat_map(|(mark, rest)| {
        let rests = rest.map_or(Vec::new(), |(a, b, gaps)| arrangements(a, b, gaps));
        rests.into_iter().map(move |rest| format!("{mark}{rest}"))
    });
    rows.chain((a + b + gaps == 0).then(String::new)).collect()
}

#[test]
fn from_every_arrangement_up_to_4_a_side_the_first_sheet_has_something_right_to_say() {
    let sheet = judges::pages(&Kit::new(&[]).key()).swap_remove(0);
    let procedure = Procedure::read(&sheet);
    let wins = judges::numbers(r"(\d+) moves at (\d)\+(\d)", &sheet);
    let length = |a, b| naive::solve(&naive::start(a, b), &naive::goal(a, b)).unwrap().len();
    assert_eq!(wins, [2, 3, 4].map(|each| [length(each, each), each, each]));
    assert_eq!((procedure.traps.len(), arrangements(4, 4, 1).len()), (3, 630));
    for (a, b) in (1..=4).flat_map(|a| (1..=4).map(move |b| (a, b))) {
        let (goal, reachable) = (naive::goal(a, b), naive::reachable(a, b));
        let can_be_solved = |row: &str| naive::solve(row, &goal).is_some();
        // Each move leads to another arrangement and none is undone, so following them comes to an end.
        for row in arrangements(a, b, 1) {
            match procedure.advise(&row) {
                Advice::Solved => assert_eq!(row, goal),
                Advice::GoBack => assert!(!can_be_solved(&row), "{row}"),
                Advice::Moves(next) if reachable.contains_key(&row) => {
                    assert!(next.iter().all(|next| can_be_solved(next)), "{row}");
                }
                Advice::Moves(_) => assert_ne!(row, goal),
            }
        }
    }
    assert!(matches!(procedure.advise("ABA.BAB"), Advice::GoBack));
}
