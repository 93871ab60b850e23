//! Everything in the printed key, judged by the naive rules.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::{Kit, all_sheets_of, judges, naive};

const SAY: &str = r"[AB] (?:slides|jumps) \d+ to \d+";

fn pages_of(pages: &[String], name: &str) -> String {
    let own: Vec<_> = pages
        .iter()
        .filter(|page| page.rsplit("Host only").next().unwrap().contains(name))
        .map(String::as_str)
        .collect();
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
            let own = parts.map(|part| part.split("Look up").next().unwrap()).collect::<String>();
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
        assert!(text.contains(count) && text.contains("verified"), "{text}");
    }
}

#[test]
fn every_entry_of_any_row_is_right_and_none_is_missing() {
    let entry =
        Regex::new(r"([AB]*\.[AB]*) (\d+) (dead end|blocked|solved|([AB]) (\d+ to \d+))").unwrap();
    for a in 1..=4 {
        let sizes = format!("{a}+1,{a}+2,{a}+3,{a}+4");
        let pages = judges::pages(&Kit::new(&["--size", &sizes, "--sheets", "log"]).key());
        for b in 1..=4 {
            let (name, expected) = (format!("Look up a row: {a}+{b}"), naive::reachable(a, b));
            // A list is whole, or it is not there.
            let pages = &pages[2..];
            let sheets = pages.iter().filter(|page| page.contains(&name)).count();
            assert_eq!(sheets, usize::from(expected.len() <= 72), "{name}");
            if sheets == 0 {
                continue;
            }
            let page = pages_of(pages, &name);
            let text = page.split(&name).nth(1).unwrap();
            let goal = naive::goal(a, b);
            let is_live = |row: &str| naive::solve(row, &goal).is_some();

            let mut listed = Vec::new();
            for entry in entry.captures_iter(text) {
                let row = &entry[1];
                match &entry[3] {
                    "solved" => assert_eq!(row, goal),
                    "blocked" => assert!(row != goal && naive::moves(row).is_empty(), "{row}"),
                    "dead end" => assert!(!is_live(row) && !naive::moves(row).is_empty(), "{row}"),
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
            assert!(text.contains("Pad 1 is empty Row Line Next"), "{text}");
            assert!(listed.is_sorted_by_key(|(row, _)| (row.find('.'), row.clone())));

            assert_eq!(listed.len(), expected.len(), "{name}");
            assert_eq!(BTreeMap::from_iter(listed), expected, "{name}");
        }
    }
}

#[test]
fn every_live_row_has_a_right_hint_card_that_names_its_line() {
    let kit = Kit::new(&["--size", "3,1+3,8+5", "--sheets", "log,hint-cards"]);
    let pages = judges::pages(&kit.key());
    for (a, b) in [(3, 3), (1, 3), (8, 5)] {
        let text = pages_of(&pages, &format!("Hint cards for {a}+{b}"));
        let cells = a + b + 1;
        let card = format!(r"{a}\+{b} · line (\d+) ?({SAY}) ((?:[AB.] ?){{{cells}}})1 ?2 ?3");
        let cards = Regex::new(&card).unwrap();
        let goal = naive::goal(a, b);
        let cards = cards.captures_iter(&text).map(|card| {
            let row = card[3].replace(' ', "");
            assert!(naive::solve(&naive::play(&row, &card[2]), &goal).is_some(), "{}", &card[0]);
            (row, card[1].parse::<usize>().unwrap())
        });
        let cards: Vec<_> = cards.collect();
        let mut live = naive::reachable(a, b);
        live.retain(|row, _| *row != goal && naive::solve(row, &goal).is_some());
        // The start has a card for each opening.
        assert_eq!(cards.len(), live.len() + 1, "{text}");
        assert_eq!(BTreeMap::from_iter(cards), live);
    }
    let first = pages.iter().position(|page| page.starts_with("Hint cards")).unwrap() + 1;
    let cuts = (first..=pages.len()).flat_map(|page| judges::segments(&kit.key(), page));
    let levels = cuts.filter(|cut| cut.dashed && cut.width > 0.0).map(|cut| cut.y.round() as u32);
    assert_eq!(BTreeSet::from_iter(levels).len(), 9, "every sheet is cut at the same heights");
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
        .filter_map(|alt| Some(alt.strip_prefix("For example: ")?.replace(['.', ',', ' '], "")))
        .map(|row| row.replace("empty", "."))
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
    let pages =
        judges::pages(&Kit::new(&["--size", "2", "--sheets", all_sheets_of("table")]).key());
    for (page, number) in pages.iter().zip(1..) {
        assert!(page.contains("Host key") && page.contains("Host only"), "{page}");
        assert!(page.ends_with(&format!("Sheet {number} of {}", pages.len())), "{page}");
    }
}
