//! Single moves, rows and sizes, and what holds along any attempt.

use frogswap_rules::{Cell, Forbidden, NotARoute, NotARow, Route, Row, Search, Side, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn cell(number: usize) -> Cell {
    Cell::new(number).unwrap()
}

fn play(row: &str, from: usize, to: usize) -> Result<String, Forbidden> {
    let row: Row = row.parse().unwrap();
    Ok(row.play(Cell::new(from)?, Cell::new(to)?)?.to_string())
}

#[test]
fn both_sides_slide_and_jump_forward() {
    assert_eq!(play("AA.BB", 2, 3).unwrap(), "A.ABB");
    assert_eq!(play("AA.BB", 4, 3).unwrap(), "AAB.B");
    assert_eq!(play("AAB.B", 2, 4).unwrap(), "A.BAB");
    assert_eq!(play("A.ABB", 4, 2).unwrap(), "ABA.B");
}

#[test]
fn each_forbidden_move_names_its_rule() {
    assert_eq!(play("A.ABB", 3, 2), Err(Forbidden::Backwards));
    assert_eq!(play("ABA.B", 2, 4), Err(Forbidden::Backwards));
    assert_eq!(play("AA.BB", 1, 3), Err(Forbidden::OverOwnSide));
    assert_eq!(play("AA.BB", 5, 3), Err(Forbidden::OverOwnSide));
    assert_eq!(play("ABB.A", 1, 4), Err(Forbidden::OverSeveral));
    assert_eq!(play("AB.BA", 5, 6), Err(Forbidden::OffTheRow));
    assert_eq!(play("AB.BA", 6, 3), Err(Forbidden::OffTheRow));
    assert_eq!(play("BA.BA", 1, 0), Err(Forbidden::OffTheRow));
    assert_eq!(play("AA.BB", 3, 4), Err(Forbidden::NoCounter));
    assert_eq!(play("AA.BB", 2, 4), Err(Forbidden::Occupied));
    assert_eq!(play("AA.BB", 2, 2), Err(Forbidden::Occupied));
    assert_eq!(Cell::new(26), Err(Forbidden::OffTheRow));
}

#[test]
fn only_a_true_spelling_is_a_row() {
    for text in ["", ".", "AA.", "AB", "A..B", "A.Bx", "a.b", "A.Bé", "AAAAAAAAAAAAA.B"] {
        assert_eq!(text.parse::<Row>(), Err(NotARow), "{text}");
    }
    assert_eq!(format!("{:?}", "BA.".parse::<Row>().unwrap()), "Row(BA.)");
}

#[test]
fn sizes_run_from_one_to_twelve_and_sort_by_length() {
    for (a, b) in [(0, 1), (1, 0), (13, 1), (1, 13), (257, 1)] {
        assert!(Size::new(a, b).is_err());
    }
    let mut sizes = [(1, 9), (3, 2), (2, 3), (2, 2)].map(|(a, b)| Size::new(a, b).unwrap());
    sizes.sort();
    assert_eq!(sizes.map(|size| size.to_string()), ["2+2", "2+3", "3+2", "1+9"]);
}

#[test]
fn replay_refuses_a_forbidden_move_and_an_unfinished_attempt() {
    let size = Size::new(1, 1).unwrap();
    let (on, back) = ((cell(1), cell(2)), (cell(2), cell(1)));
    assert_eq!(Route::replay(size, [on, back]), Err(NotARoute::Forbidden(1, Forbidden::Backwards)));
    assert_eq!(Route::replay(size, [on]), Err(NotARoute::Unfinished(".AB".parse().unwrap())));
}

fn places(row: Row, side: Side) -> Vec<usize> {
    row.cells().enumerate().filter(|(_, held)| *held == Some(side)).map(|(at, _)| at).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::with_cases(128)
    })]

    #[test]
    fn no_attempt_loses_a_counter_moves_one_backwards_or_outlasts_a_route(
        a in 1..=12usize,
        b in 1..=12usize,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 200),
    ) {
        let mut row = Row::start(Size::new(a, b).unwrap());
        for (line, choice) in choices.iter().enumerate() {
            let legal: Vec<_> = row.legal_moves().collect();
            if legal.is_empty() {
                break;
            }
            prop_assert!(line < a * b + a + b);
            let step = choice.get(&legal);
            let next = row.play(step.from, step.to).unwrap();
            prop_assert_eq!((places(next, Side::A).len(), places(next, Side::B).len()), (a, b));
            prop_assert!(places(next, Side::A).iter().zip(places(row, Side::A)).all(|(new, old)| *new >= old));
            prop_assert!(places(next, Side::B).iter().zip(places(row, Side::B)).all(|(new, old)| *new <= old));
            prop_assert_eq!(next.to_string().parse(), Ok(next));
            row = next;
        }
    }

    #[test]
    fn every_route_has_ab_plus_a_plus_b_moves(
        a in 1..=8usize,
        b in 1..=8usize,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 100),
    ) {
        let size = Size::new(a, b).unwrap();
        let search = Search::new(size);
        let (mut row, mut moves) = (Row::start(size), 0);
        while row != Row::goal(size) {
            let live: Vec<_> = row
                .legal_moves()
                .map(|step| row.play(step.from, step.to).unwrap())
                .filter(|next| search.find(*next).unwrap().routes > 0)
                .collect();
            row = *choices[moves].get(&live);
            moves += 1;
        }
        prop_assert_eq!(moves, a * b + a + b);
    }
}
