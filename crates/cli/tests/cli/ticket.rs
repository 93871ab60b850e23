//! The exit ticket and its answers, judged by the naive rules.

use std::process::Command;

use frogswap_kit::{Language, Words};
use regex::Regex;

use crate::judges::{self, numbers, sheet};
use crate::{Kit, assert_fails, choices, frogswap, naive};

const WITH_COUNT: [&str; 4] = ["--size", "2", "--sheets", "investigation,exit-ticket"];

fn row_of(spoken: &str) -> String {
    spoken.replace("empty", ".").replace(", ", "")
}

#[test]
fn every_answer_is_that_of_the_naive_rules() {
    let kit = Kit::new(&WITH_COUNT);
    let answers = sheet(&kit.key(), "Exit ticket: answers");
    // MuPDF lists the objects by number, which is their order on the pages.
    let asked = |pdf| {
        let objects = judges::run(Command::new("mutool").arg("show").arg(pdf).arg("grep"));
        let asked =
            Regex::new(r"/Alt\(([^.]*)\. The . wants to go from pad (\d) to pad (\d)").unwrap();
        let objects = String::from_utf8_lossy(&objects);
        let moves = asked
            .captures_iter(&objects)
            .map(|alt| (row_of(&alt[1]), format!(" {} to {}", &alt[2], &alt[3])));
        Vec::from_iter(moves)
    };
    let moves = asked(kit.key());
    assert_eq!(asked(kit.players()), [&moves[..], &moves].concat());
    let wanted = moves
        .iter()
        .map(|(row, step)| naive::moves(row).iter().any(|(say, _)| say.ends_with(step)));
    let said = Regex::new(r"(Yes|No)\.").unwrap();
    let said = Vec::from_iter(said.find_iter(&answers).map(|verdict| verdict.as_str() == "Yes."));
    assert!(said.len() == 3 && wanted.eq(said), "{answers}");

    let pictures = judges::strings(&kit.players(), "/Alt");
    let stuck = Vec::from_iter(pictures.iter().map(|alt| row_of(alt)).filter(|row| row.len() == 5));
    let [row, _] = &stuck[..] else { panic!("{stuck:?}") };
    assert!(naive::reachable(2, 2).contains_key(row) && naive::moves(row).is_empty());
    let gap = row.find('.').unwrap();
    let behind = row.match_indices(['A', 'B']).filter(|(at, side)| (*side == "A") == (*at > gap));
    let said = numbers::<3>(r"(\d), (\d) and (\d) would have to go backwards", &answers)[0];
    assert!(behind.map(|(at, _)| at + 1).eq(said));
    assert_eq!(numbers(r"(\d) would have to pass two", &answers), [[gap + 4]]);

    let [each] = numbers(
        r"will (\d+) frogs a side take",
        &judges::text(&kit.players()).replace('\u{a0}', " "),
    )[0];
    let route = naive::solve(&naive::start(each, each), &naive::goal(each, each)).unwrap();
    let jumps = route.iter().filter(|say| say.contains("jumps")).count();
    let said = numbers(r"takes (\d+) moves: .*? = (\d+) jumps, and (\d+) slides", &answers);
    assert_eq!(said, [[route.len(), jumps, route.len() - jumps]]);
    assert!(answers.matches("Give the point").count() == 3 && answers.contains("Getting there"));
}

#[test]
fn two_slips_share_one_sheet_and_the_answers_take_one_in_every_language() {
    for language in Language::all() {
        for edition in choices("edition") {
            let (kit, words) = (Kit::whole(language.code(), edition), Words::of(language));
            // The summary gives a range for what runs on.
            let has_one = |name| {
                let line = format!(r"(?m)^ +\d+  {}$", regex::escape(&words.get(name)));
                Regex::new(&line).unwrap().is_match(&kit.summary)
            };
            assert!(has_one("ticket-name"), "{}", kit.summary);
            assert!(has_one("marking-name") || edition == "large-print", "{}", kit.summary);
            let line = format!(r"(?m)^ +(\d+)  {}$", regex::escape(&words.get("ticket-name")));
            let [sheet] = numbers(&line, &kit.summary)[0];
            let cuts =
                judges::segments(&kit.players(), sheet).into_iter().filter(|line| line.dashed);
            assert_eq!(
                cuts.count(),
                usize::from(edition != "large-print"),
                "{language:?} {edition}"
            );
        }
    }
}

#[test]
fn only_a_kit_with_the_investigation_asks_for_a_count() {
    let kit = Kit::new(&["--size", "2", "--sheets", "boards,exit-ticket"]);
    assert!(!sheet(&kit.players(), "Exit ticket").contains("How many"));
    assert!(!sheet(&kit.key(), "Exit ticket").contains("Predict"));
}

#[test]
fn as_text_it_is_its_questions() {
    let kit = Kit::new(&[&WITH_COUNT[..], &["--format", "txt"]].concat());
    let text = String::from_utf8(kit.files()["players.txt"].clone()).unwrap();
    let (_, ticket) = text.rsplit_once("Exit ticket").unwrap();
    assert_eq!(ticket.matches("wants to go from pad").count(), 3);
    assert!(
        ticket.contains("b, empty, a, a, b")
            && ticket.contains("4. ")
            && !ticket.contains("Circle")
    );
}

#[test]
fn it_is_refused_with_nothing_to_play() {
    for sheets in ["exit-ticket", "Exit tickets, lesson"] {
        let output = frogswap().args(["kit", "--sheets", sheets]).output().unwrap();
        assert_fails(&output, 2, "nothing to play it with");
    }
}
