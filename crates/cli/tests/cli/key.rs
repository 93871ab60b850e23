//! Everything in the printed key, judged by the naive rules.

use std::collections::BTreeMap;

use regex::Regex;

use crate::{ALL_SHEETS, Kit, judges, naive};

const SAY: &str = r"[AB] (?:slides|jumps) \d+ to \d+";

fn pages_of(pages: &[String], name: &str) -> String {
    let own: Vec<_> = pages.iter().filter(|page| page.contains(name)).map(String::as_str).collect();
    own.join(" ")
}

#[test]
fn both_printed_routes_replay_to_the_goal() {
    let pages = judges::pages(&Kit::new(&["--size", "2,3,4,1+9,7+2,6"]).key());
    for (a, b) in [(2, 2), (3, 3), (4, 4), (1, 9), (7, 2), (6, 6)] {
        let text = pages_of(&pages, &format!("Routes for {a}+{b}"));
        let cells = a + b + 1;
        let entry = Regex::new(&format!(r"(\d+) ?((?:[AB.] ?){{{cells}}})({SAY}|solved)")).unwrap();
        for side in ["A", "B"] {
            // A heading is repeated wherever its route runs on.
            let parts =
                text.split("If ").filter(|part| part.starts_with(&format!("{side} moves first")));
            let own = parts.map(|part| part.split("Any row").next().unwrap()).collect::<String>();
            let entries: Vec<_> = entry.captures_iter(&own).collect();
            assert_eq!(entries.len(), a * b + a + b + 1, "{a}+{b}: {own}");
            assert!(entries[0][3].starts_with(side));
            let mut row = naive::start(a, b);
            for (line, entry) in entries.iter().enumerate() {
                assert_eq!((entry[1].parse(), entry[2].replace(' ', "")), (Ok(line), row.clone()));
                if line + 1 < entries.len() {
                    row = naive::play(&row, &entry[3]);
                }
            }
            assert_eq!((row, &entries[entries.len() - 1][3]), (naive::goal(a, b), "solved"));
        }
        let count = if a == 1 { "There are 89 routes" } else { "There are two routes" };
        assert!(text.contains(count) && text.contains("replayed"), "{text}");
    }
}

#[test]
fn every_entry_of_any_row_is_right_and_none_is_missing() {
    let entry =
        Regex::new(r"([AB]*\.[AB]*) (\d+) (lost|blocked|solved|([AB]) (\d+ to \d+))").unwrap();
    for a in 1..=4 {
        let sizes = format!("{a}+1,{a}+2,{a}+3,{a}+4");
        let pages = judges::pages(&Kit::new(&["--size", &sizes, "--sheets", "log"]).key());
        for b in 1..=4 {
            let name = format!("Any row of {a}+{b}");
            assert_eq!(pages.iter().filter(|page| page.contains(&name)).count(), 1, "{name}");
            let page = pages_of(&pages, &name);
            let text = page.split(&name).nth(1).unwrap();
            let goal = naive::goal(a, b);
            let is_live = |row: &str| naive::solve(row, &goal).is_some();

            let mut listed = Vec::new();
            for entry in entry.captures_iter(text) {
                let row = &entry[1];
                match &entry[3] {
                    "solved" => assert_eq!(row, goal),
                    "blocked" => assert!(row != goal && naive::moves(row).is_empty(), "{row}"),
                    "lost" => assert!(!is_live(row) && !naive::moves(row).is_empty(), "{row}"),
                    _ => {
                        let named = |say: &String| {
                            say.starts_with(&entry[4]) && say.ends_with(&format!(" {}", &entry[5]))
                        };
                        let next = naive::moves(row).into_iter().find(|(say, _)| named(say));
                        assert!(is_live(&next.unwrap().1), "{row}");
                    }
                }
                listed.push((row.to_owned(), entry[2].parse::<usize>().unwrap()));
            }
            assert!(listed.is_sorted_by_key(|(row, _)| (row.find('.'), row.clone())));

            let mut expected = naive::reachable(a, b);
            let lists_all = expected.len() <= 72;
            expected.retain(|row, _| lists_all || is_live(row));
            assert_eq!(listed.len(), expected.len(), "{name}");
            assert_eq!(BTreeMap::from_iter(listed), expected, "{name}");
            assert_eq!(text.contains("Not listed? The row is lost or blocked"), !lists_all);
        }
    }
}

#[test]
fn there_is_a_right_hint_card_for_each_move_of_each_opening() {
    let pages =
        judges::pages(&Kit::new(&["--size", "3,1+4,8+5", "--sheets", "log,hint-cards"]).key());
    let say = Regex::new(SAY).unwrap();
    for (a, b) in [(3, 3), (1, 4), (8, 5)] {
        let text = pages_of(&pages, &format!("Hint cards for {a}+{b}"));
        let picture = Regex::new(&format!(r"((?:[AB.] ?){{{}}})1 ?2 ?3", a + b + 1)).unwrap();
        for side in ["A", "B"] {
            let mut row = naive::start(a, b);
            let label = format!("{a}+{b} · {side} first · hint ");
            for (card, number) in text.split(&label).skip(1).zip(1..) {
                assert!(card.starts_with(&format!("{number} ")), "{card}");
                assert_eq!(picture.captures(card).unwrap()[1].replace(' ', ""), row);
                let say = say.find(card).unwrap().as_str();
                assert!(number > 1 || say.starts_with(side));
                row = naive::play(&row, say);
            }
            assert_eq!(row, naive::goal(a, b));
        }
    }
}

#[test]
fn the_answers_are_those_of_the_naive_rules_for_every_size_asked() {
    let kit = Kit::new(&["--size", "1", "--sheets", "investigation"]);
    let answers = pages_of(&judges::pages(&kit.key()), "Investigation: answers");
    let questions = judges::text(&kit.players());
    let lines: Vec<_> =
        Regex::new(r"(\d+)\+(\d+) (\d+) (\d+) (\d+)").unwrap().captures_iter(&answers).collect();
    assert_eq!(lines.len(), 9, "{answers}");
    for line in lines {
        let [a, b, slides, jumps, moves] =
            line.extract().1.map(|number: &str| number.parse().unwrap());
        let route = naive::solve(&naive::start(a, b), &naive::goal(a, b)).unwrap();
        let count = |kind| route.iter().filter(|say| say.contains(kind)).count();
        assert_eq!([slides, jumps, moves], [count("slides"), count("jumps"), route.len()]);
        assert!(questions.contains(&format!("{a}+{b}")));
    }
    assert!(answers.contains("ab + a + b") && answers.contains("9 + 6 = 15 moves"), "{answers}");
}

#[test]
fn the_examples_of_the_traps_are_lost_and_two_lie_away_from_the_gap() {
    let kit = Kit::new(&["--size", "1", "--sheets", "log"]);
    let rows = judges::strings(&kit.key(), "/Alt")
        .into_iter()
        .filter(|alt| naive::reachable(3, 3).contains_key(alt));
    let rows: Vec<_> = rows.collect();
    assert_eq!(rows.len(), 3);
    assert!(rows.iter().all(|row| naive::solve(row, "BBB.AAA").is_none()));
    for trap in [r"\.[AB]+AAB", r"ABB[AB]+\.", r"AB\.AB"] {
        assert!(rows.iter().any(|row| Regex::new(trap).unwrap().is_match(row)), "{trap}");
    }
}

#[test]
fn every_page_is_marked_as_the_hosts_and_numbered() {
    let pages = judges::pages(&Kit::new(&["--size", "2", "--sheets", ALL_SHEETS]).key());
    for (page, number) in pages.iter().zip(1..) {
        assert!(page.contains("Host key") && page.contains("Host only"), "{page}");
        assert!(page.ends_with(&format!("Sheet {number} of {}", pages.len())), "{page}");
    }
}

#[test]
fn the_host_is_told_to_start_with_a_size_that_the_kit_has() {
    for (sizes, advice) in [
        ("2", "Start with 2+2, on 5 cells. Support"),
        ("3", "Start with 3+3, on 7 cells. Beginners may first try 2+2"),
        ("4,2", "Start with 2+2, on 5 cells. Work up to 4+4 only after"),
    ] {
        let key = judges::text(&Kit::new(&["--size", sizes, "--sheets", "log"]).key());
        assert!(key.contains(advice), "{sizes}: {key}");
    }
}
