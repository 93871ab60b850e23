//! The answers to the challenges, and each step of their reasons, judged by the naive rules.

use regex::Regex;

use crate::judges::{self, numbers, sheet};
use crate::naive::{routes, routes_of};
use crate::{Kit, naive};

fn has_trap(row: &str) -> bool {
    let (left, right) = row.split_once('.').unwrap();
    right.contains("AAB") || left.contains("ABB") || row.contains("AB.AB")
}

#[test]
fn every_figure_in_the_answers_to_the_challenges_is_that_of_the_naive_rules() {
    let kit = Kit::new(&["--size", "1", "--sheets", "challenges"]);
    assert_eq!(judges::pages(&kit.players()).len(), 2);
    let answers = sheet(&kit.key(), "Challenges: answers");

    let rows = naive::reachable(3, 3);
    let dead = rows.iter().filter(|(row, _)| routes(row, "BBB.AAA").is_empty());
    let (blocked, lost): (Vec<_>, Vec<_>) = dead.partition(|(row, _)| naive::moves(row).is_empty());
    let earliest = *lost.iter().map(|(_, line)| *line).min().unwrap();
    let said = numbers(
        r"(\d+) rows that 3\+3 can reach, (\d+) .* (\d+) are dead ends .* after only (\d+) moves\.",
        &answers,
    );
    assert_eq!(said, [[rows.len(), blocked.len(), lost.len(), earliest]]);

    for (a, b) in [(2, 2), (3, 3), (4, 4), (2, 3)] {
        let all = routes_of(a, b);
        let letters = all.iter().find(|letters| letters.starts_with('A')).unwrap();
        let runs = letters.as_bytes().chunk_by(|one, next| one == next);
        let runs = Vec::from_iter(runs.map(|run| String::from_utf8_lossy(run)));
        assert!(
            answers.contains(&format!("{a}+{b} {} {} ", all.len(), runs.join(" "))),
            "{answers}"
        );
        let backwards = String::from_iter(letters.chars().rev());
        assert!(all.contains(&backwards) && (backwards == *letters) == (a == b));
    }

    let counts = (1..=5).map(|b| routes_of(1, b).len().to_string());
    let table = format!("1+1 1+2 1+3 1+4 1+5 Routes {}", Vec::from_iter(counts).join(" "));
    assert!(answers.contains(&table), "{answers}");
    let pictured =
        r"((?:[AB.] ?){6})If (.) opens, 1\+4 after move (\d+) is like 1\+(\d): (\d+) routes";
    let pictured = Regex::new(pictured).unwrap();
    assert_eq!(pictured.find_iter(&answers).count(), 2, "{answers}");
    for [row, side, line, b, count] in pictured.captures_iter(&answers).map(|one| one.extract().1) {
        let (row, b) = (row.replace(' ', ""), b.parse().unwrap());
        assert!(row.ends_with(&naive::start(1, b)));
        assert_eq!(naive::reachable(1, 4)[&row].to_string(), line);
        let opened = routes_of(1, 4).into_iter().filter(|letters| letters.starts_with(side));
        for own in [routes(&row, "BBBB.A").len(), routes_of(1, b).len(), opened.count()] {
            assert_eq!(own.to_string(), count);
        }
    }
}

#[test]
fn after_the_opening_each_choice_goes_as_the_proof_says() {
    let mut choices = 0;
    for (a, b) in (2..=6).flat_map(|a| (2..=6).map(move |b| (a, b))) {
        assert_eq!(routes_of(a, b).len(), 2);
        for (say, mut row) in naive::moves(&naive::start(a, b)) {
            let mut last = say;
            while row != naive::goal(a, b) {
                let moves = naive::moves(&row);
                let (good, bad): (Vec<_>, Vec<_>) =
                    moves.into_iter().partition(|(_, next)| !has_trap(next));
                assert!(good.len() == 1 && bad.len() <= 1, "{row}");
                if let [(wrong, _)] = &bad[..] {
                    choices += 1;
                    assert!(wrong.contains("slides") && wrong[..1] != good[0].0[..1], "{row}");
                    if good[0].0.contains("slides") {
                        // The side that has just jumped goes on, and it has passed the other side's first frog.
                        assert!(last.contains("jumps") && last[..1] == good[0].0[..1], "{row}");
                        let (left, right) = row.split_once('.').unwrap();
                        assert!(
                            if last.starts_with('A') {
                                !left.contains('B')
                            } else {
                                !right.contains('A')
                            },
                            "{row}"
                        );
                    }
                }
                (last, row) = good[0].clone();
            }
        }
    }
    assert!(choices > 100);
}

#[test]
fn with_equal_sides_the_runs_grow_stay_three_times_and_shrink() {
    for each in 2..=6 {
        let all = routes_of(each, each);
        let letters = all.iter().find(|letters| letters.starts_with('A')).unwrap();
        let runs = letters.as_bytes().chunk_by(|one, next| one == next).map(<[u8]>::len);
        assert!(runs.eq((1..each).chain([each; 3]).chain((1..each).rev())), "{letters}");
        let swapped = letters.chars().rev().map(|letter| if letter == 'A' { 'B' } else { 'A' });
        assert!(letters.ends_with('A') && all.contains(&swapped.collect()));
    }
    assert!(routes_of(2, 3).iter().all(|letters| letters[..1] != letters[letters.len() - 1..]));
}
