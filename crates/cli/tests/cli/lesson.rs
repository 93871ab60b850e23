//! The lesson plan and the projector's pages, judged by the naive rules.

use std::process::Command;

use regex::Regex;

use crate::judges::{numbers, sheet};
use crate::server::{Server, text};
use crate::{Kit, assert_fails, frogswap, judges, naive, success};

const CLASS: [&str; 2] = ["--sheets", "rules,boards,log,investigation,exit-ticket,lesson"];
const SMALL: [&str; 4] = ["--size", "1", "--sheets", "log,lesson"];

fn plan(args: &[&str]) -> String {
    sheet(&Kit::new(args).key(), "Lesson plan")
}

#[test]
fn each_plan_is_one_page_whose_stages_fill_the_lesson_and_name_the_right_pages() {
    for (sheets, minutes) in [("rules,boards,log,exit-ticket,lesson", 45), (CLASS[1], 60)] {
        let kit = Kit::new(&["--size", "2,3", "--sheets", sheets]);
        let plan = sheet(&kit.key(), "Lesson plan");
        assert_eq!(plan.matches("Host only").count(), 1);
        let stages = r"(\d+)–(\d+) (?:Act|Show|Give|Play|Go on|Write|Talk|Exit|Clean)";
        let stages = numbers::<2>(stages, &plan);
        assert_eq!((stages.len(), stages[0][0], stages[8][1]), (9, 0, minutes), "{plan}");
        assert!(stages.windows(2).all(|pair| pair[0][1] == pair[1][0]));
        assert!(plan.rfind("Act out a solution") > plan.rfind("Exit ticket"));
        for [a, b, moves] in numbers(r"(\d)\+(\d) takes (\d+) moves", &plan) {
            assert_eq!(naive::solve(&naive::start(a, b), &naive::goal(a, b)).unwrap().len(), moves);
        }

        let pages = judges::pages(&kit.path("projector.pdf"));
        let [talk] = numbers(r"Talk it over.*?\. (\d+)(?:–\d+)? \d+–", &plan)[0];
        assert!(pages[talk - 1].starts_with("Let’s talk"), "{plan}");
        let [game] = numbers(r"Play 2\+2.*?\. (\d+) \d+–", &plan)[0];
        assert!(
            pages[game - 1].starts_with("Start with 2") && pages[game - 1].contains("other letter")
        );
    }
}

#[test]
fn a_size_that_cannot_get_stuck_is_only_a_warm_up() {
    assert!(naive::reachable(1, 1).keys().all(|row| naive::solve(row, "B.A").is_some()));
    let plan = plan(&["--size", "1,2,3", "--sheets", "boards,lesson"]);
    assert!(plan.contains("Play 2+2") && plan.contains("may try 3+3"), "{plan}");
    assert!(plan.contains("one game of 1+1") && !plan.contains("Play 1+1"), "{plan}");
}

#[test]
fn a_fourth_player_has_something_to_do() {
    for (size, has_others) in [("3", false), ("4", true)] {
        let plan = plan(&[&SMALL[..], &["--players", "8", "--team-size", size]].concat());
        assert_eq!(plan.contains("The others look for better moves"), has_others);
    }
}

#[test]
fn it_is_not_the_warm_up_that_is_said_to_take_long() {
    let plan = plan(&["--size", "1,5", "--sheets", "rules,lesson"]);
    let places = ["Play 5+5", "This size takes a long time", "one game of 1+1"];
    assert!(places.map(|words| plan.find(words).expect(&plan)).is_sorted(), "{plan}");
}

#[test]
fn on_the_floor_each_of_15_people_is_a_frog_within_the_minutes_of_each_game() {
    for (sizes, frogs) in [("2,3", [4, 6]), ("2+3,5", [5, 10])] {
        let plan = plan(&["--size", sizes, "--edition", "floor", "--sheets", "rules,lesson"]);
        let turns = r"(\d+)–(\d+) (?:Play|Go on).*?15 people at a row, (\d+) groups of (\d+) .*? for (\d+) minute";
        let turns = numbers(turns, &plan);
        assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn[3])), frogs);
        for [from, to, groups, each, minutes] in turns {
            assert!(groups * each >= 15 && groups * minutes <= to - from, "{plan}");
        }
    }
}

#[test]
fn the_english_plan_names_the_standards_that_its_sheets_practice() {
    let (with, without) = (plan(&CLASS), plan(&SMALL));
    assert!(without.contains("MP1") && without.contains("England") && !without.contains("MP8"));
    assert!(with.contains("MP8") && with.contains("Year 6"));
}

#[test]
fn the_plan_names_only_sheets_and_sizes_that_the_kit_has() {
    let absent = Regex::new(r"investigation|challenges|ticket|\blog\b|Cut|[124]\+[124]").unwrap();
    assert!(absent.find_iter(&plan(&CLASS)).count() > 5);
    let plan = plan(&["--size", "3", "--sheets", "rules,lesson"]);
    assert!(plan.contains("3+3") && !absent.is_match(&plan), "{plan}");
}

#[test]
fn each_answer_to_is_this_allowed_is_that_of_the_naive_rules() {
    let kit = Kit::new(&SMALL);
    let projector = kit.path("projector.pdf");
    // MuPDF lists the objects by number, which is their order on the pages.
    let objects = judges::run(Command::new("mutool").arg("show").arg(&projector).arg("grep"));
    let tree = String::from_utf8_lossy(&objects);
    let asked = Regex::new(r"/Alt\(([^.]*)\. The . wants to go from pad 1 ").unwrap();
    let rows = asked.captures_iter(&tree).map(|alt| alt[1].replace("empty", ".").replace(", ", ""));
    let rows = Vec::from_iter(rows);
    assert!(rows[..8].chunks(4).all(|round| round[..2] == round[2..]), "{rows:?}");
    let rows = [&rows[..2], &rows[4..6]].concat();
    assert!(rows.contains(&"ABB.".to_owned()));
    let is_legal = |row: &String| {
        let wanted = format!(" 1 to {}", row.find('.').unwrap() + 1);
        naive::moves(row).iter().any(|(say, _)| say.ends_with(&wanted))
    };
    let wanted = Vec::from_iter(rows.iter().map(|row| if is_legal(row) { "Yes" } else { "No" }));
    let (pages, verdict) = (judges::pages(&projector), Regex::new(r"\b(Yes|No)\b").unwrap());
    for asking in [&pages[3], &pages[5]] {
        assert!(asking.starts_with("Is this allowed?") && !verdict.is_match(asking));
    }
    let answers = format!("{} {}", pages[4], pages[6]);
    assert_eq!(Vec::from_iter(verdict.find_iter(&answers).map(|one| one.as_str())), wanted);
    assert!(wanted.contains(&"Yes") && wanted.contains(&"No"));
}

#[test]
fn the_projector_is_16_to_9_has_the_title_and_is_the_same_on_both_papers() {
    let [a4, letter] = ["a4", "letter"]
        .map(|paper| Kit::new(&[&SMALL[..], &["--title", "Room 12", "--paper", paper]].concat()));
    assert!(a4.files()["projector.pdf"] == letter.files()["projector.pdf"]);
    let projector = a4.path("projector.pdf");
    assert!(judges::text(&projector).starts_with("Room 12"));
    let info = judges::run_for_text(Command::new("pdfinfo").arg(&projector));
    assert!(info.contains("720 x 405 pts"), "{info}");
}

#[test]
fn a_lesson_alone_is_refused_and_so_is_the_projector_without_one() {
    for sheets in ["lesson", "Lesson plan, hint cards"] {
        let output = frogswap().args(["kit", "--sheets", sheets]).output().unwrap();
        assert_fails(&output, 2, "leaves the players nothing");
    }
    let server = Server::start();
    for path in ["/projector.pdf", "/projector-01.svg?size=2"] {
        let response = server.get(path, "en");
        assert!(response.status() == 400 && text(&response).contains("add lesson"), "{path}");
    }
    let served = server.get("/projector.pdf?size=1&sheets=log,lesson", "en");
    assert!(*served.body() == Kit::new(&SMALL).files()["projector.pdf"]);
}

#[test]
fn all_three_files_change_or_none() {
    let kit = Kit::new(&SMALL);
    std::fs::remove_file(kit.path("projector.pdf")).unwrap();
    std::fs::create_dir(kit.path("projector.pdf")).unwrap();
    let before = kit.files();
    assert_fails(
        &kit.again(&["--size", "2", "--sheets", "log,lesson"]).output().unwrap(),
        1,
        "projector",
    );
    assert!(kit.files() == before);
}

#[test]
fn a_kit_without_a_lesson_leaves_the_projectors_files_and_says_so() {
    for (format, name) in [("pdf", "projector.pdf"), ("svg", "projector-13.svg")] {
        let kit = Kit::new(&[&SMALL[..], &["--format", format]].concat());
        assert!(kit.summary.contains("to show to the room") && !kit.summary.contains("Left"));
        let before = kit.files();
        let summary =
            success(&mut kit.again(&["--size", "1", "--sheets", "log", "--format", format]));
        assert!(
            summary.lines().any(|line| line.starts_with("Left") && line.ends_with(name)),
            "{summary}"
        );
        assert!(kit.files()[name] == before[name]);
    }
}
