//! The rules against figures from an independent search, and against the published routes.

use frogswap_rules::{Cell, MoveKind, Route, Row, Search, Side, Size, Standing, Trap};

fn every_size() -> impl Iterator<Item = Size> {
    (1..=12).flat_map(|a| (1..=12).map(move |b| Size::new(a, b).unwrap()))
}

#[test]
fn search_matches_the_independent_counts() {
    let lines: Vec<_> = include_str!("counts.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 18);
    for line in lines {
        let known: Vec<usize> = line.split('\t').map(|field| field.parse().unwrap()).collect();
        let size = Size::new(known[0], known[1]).unwrap();
        let search = Search::new(size);
        let count = |wanted: fn(Standing) -> bool| {
            search.rows().filter(|(_, found)| wanted(found.standing)).count()
        };
        for first in Side::BOTH {
            let route = search.route(first).unwrap();
            let counted = [
                search.rows().count(),
                count(|standing| matches!(standing, Standing::Live(_) | Standing::Solved)),
                count(|standing| standing == Standing::Lost),
                count(|standing| standing == Standing::Blocked),
                search.find(Row::start(size)).unwrap().routes as usize,
                route.moves().len(),
                route.count(MoveKind::Slide),
                route.count(MoveKind::Jump),
            ];
            assert_eq!(counted, known[2..], "{size}");
        }
    }
}

#[test]
fn search_finds_the_published_routes() {
    let published = [
        (3, "3 5 6 4 2 1 3 5 7 6 4 2 3 5 4"),
        (4, "4 6 7 5 3 2 4 6 8 9 7 5 3 1 2 4 6 8 7 5 3 4 6 5"),
    ];
    for (each, sources) in published {
        let route = Search::new(Size::new(each, each).unwrap()).route(Side::A).unwrap();
        let found: Vec<_> = route.moves().iter().map(|step| step.from.to_string()).collect();
        assert_eq!(found.join(" "), sources);
    }
}

#[test]
fn at_every_size_either_side_opens_a_route_of_a_plus_b_slides_and_ab_jumps() {
    for size in every_size() {
        let (search, a, b) = (Search::new(size), size.of(Side::A), size.of(Side::B));
        for first in Side::BOTH {
            let route: Route = search.route(first).unwrap();
            assert_eq!((route.moves()[0].side, route.moves().len()), (first, size.moves()));
            assert_eq!((route.count(MoveKind::Slide), route.count(MoveKind::Jump)), (a + b, a * b));
        }
    }
}

#[test]
fn at_every_size_the_traps_pick_out_the_dead_rows_and_each_row_has_one_line() {
    for size in every_size() {
        let search = Search::new(size);
        for (row, found) in search.rows() {
            let trapped = Trap::ALL.iter().any(|trap| trap.find(row).is_some());
            assert_eq!(
                trapped,
                matches!(found.standing, Standing::Lost | Standing::Blocked),
                "{row}"
            );
            for step in row.legal_moves() {
                let next = search.find(row.play(step.from, step.to).unwrap()).unwrap();
                assert_eq!(next.line, found.line + 1, "{row}");
            }
        }
    }
}

#[test]
fn a_trap_is_found_at_its_first_cell_and_only_on_its_side_of_the_gap() {
    let find = |trap: Trap, row: &str| trap.find(row.parse().unwrap()).map(Cell::number);
    assert_eq!(find(Trap::AabRightOfGap, "AAB.BAAB"), Some(6));
    assert_eq!(find(Trap::AabRightOfGap, "AAB.ABB"), None);
    assert_eq!(find(Trap::AbbLeftOfGap, "BABBA.A"), Some(2));
    assert_eq!(find(Trap::AbbLeftOfGap, "AAB.ABB"), None);
    assert_eq!(find(Trap::AbAroundGap, "AAB.ABB"), Some(2));
}

#[test]
fn at_every_size_the_method_leads_on_from_every_live_row_whoever_moved_last() {
    for size in every_size() {
        let search = Search::new(size);
        let is_live = |row| matches!(search.find(row).unwrap().standing, Standing::Live(_));
        let assert_good = |row: Row, last| {
            let step = row.method(last).unwrap();
            let next = search.find(row.play(step.from, step.to).unwrap()).unwrap();
            assert!(next.routes > 0, "{row} after {last:?}");
        };
        for (row, _) in search.rows().filter(|(row, _)| is_live(*row)) {
            assert_good(row, None);
            // Only a live row leads to a live row, so these are all the ways to reach one.
            for step in row.legal_moves() {
                let next = row.play(step.from, step.to).unwrap();
                if is_live(next) {
                    assert_good(next, Some(step.side));
                }
            }
        }
        for first in Side::BOTH {
            assert_eq!(Route::by_method(size, first).unwrap().moves()[0].side, first, "{size}");
        }
    }
}

#[test]
fn the_method_jumps_first_and_then_keeps_to_the_side_that_moved_last() {
    let from = |row: &str, last| row.parse::<Row>().unwrap().method(last).map(|m| m.from.number());
    assert_eq!(from("A.AB", Some(Side::A)), Some(4));
    assert_eq!([Side::A, Side::B].map(|last| from("A.BAB", Some(last))), [Some(1), Some(3)]);
    assert_eq!([from("A.BAB", None), from("ABA.B", None)], [Some(1), Some(5)]);
    assert_eq!([from("BBA.A", Some(Side::B)), from("BB.AA", None)], [Some(3), None]);
}

#[test]
fn a_team_that_jumps_whenever_it_can_needs_the_known_number_of_tries() {
    for (a, b, tries) in
        [(1, 1, 1.0), (2, 2, 2.0), (3, 3, 4.0), (4, 4, 8.0), (2, 5, 5.3), (1, 8, 1.0)]
    {
        let found = Size::new(a, b).unwrap().tries();
        assert!((found - tries).abs() < 0.05, "{a}+{b}: {found}");
    }
}
