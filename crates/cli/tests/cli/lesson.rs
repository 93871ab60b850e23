//! The lesson plan, the projector's pages and the challenges, judged by the naive rules.

use std::process::Command;

use regex::Regex;

use crate::server::{Server, text};
use crate::{Kit, assert_fails, frogswap, judges, naive, success};

const CLASS: [&str; 2] = ["--sheets", "rules,boards,log,investigation,lesson"];
const SMALL: [&str; 4] = ["--size", "1", "--sheets", "log,lesson"];

/// The sheets of a file that begin with `name`.
fn sheet(pdf: &std::path::Path, name: &str) -> String {
    let pages = Vec::from_iter(judges::pages(pdf).into_iter().filter(|one| one.starts_with(name)));
    assert!(!pages.is_empty(), "{name}");
    pages.concat()
}

fn numbers<const N: usize>(pattern: &str, text: &str) -> Vec<[usize; N]> {
    let regex = Regex::new(pattern).unwrap();
    let found = regex.captures_iter(text).map(|one| one.extract().1.map(|n| n.parse().unwrap()));
    let found = Vec::from_iter(found);
    assert!(!found.is_empty(), "{pattern}: {text}");
    found
}

/// The letters of the movers of every route from a row.
fn routes(row: &str, goal: &str) -> Vec<String> {
    let onward = naive::moves(row).into_iter().flat_map(|(say, next)| {
        routes(&next, goal).into_iter().map(move |rest| format!("{}{rest}", &say[..1]))
    });
    onward.chain((row == goal).then(String::new)).collect()
}

fn routes_of(a: usize, b: usize) -> Vec<String> {
    routes(&naive::start(a, b), &naive::goal(a, b))
}

#[test]
fn the_parts_of_the_plan_fill_the_lesson_and_name_the_right_pages() {
    let kit = Kit::new(&CLASS);
    let plan = sheet(&kit.key(), "Lesson plan");
    assert!(plan.contains("six (sheets 1 to 8)") && plan.contains("questions (sheet 8)"), "{plan}");
    let parts = numbers::<2>(r"(\d+)–(\d+) (?:Act|Show|Play|Go on|Talk)", &plan);
    assert_eq!((parts.len(), parts[0][0], parts[4][1]), (5, 0, 45));
    assert!(parts.windows(2).all(|pair| pair[0][1] == pair[1][0]));
    assert_eq!(
        numbers::<3>(r"out for (\d+) minutes, .*? for (\d+) minutes, .*? for (\d+) minutes", &plan)
            [0]
        .iter()
        .sum::<usize>(),
        20
    );

    let pages = judges::pages(&kit.path("projector.pdf"));
    let [first, last] = numbers(r"the rest\. (\d+)–(\d+)", &plan)[0];
    assert!(pages[first - 1].starts_with("Let’s talk") && last == pages.len());
    assert!(
        pages[numbers::<1>(r"only later\. (\d+) ", &plan)[0][0] - 1].starts_with("Start with 2")
    );
}

#[test]
fn the_plan_names_only_sheets_and_sizes_that_the_kit_has() {
    let absent =
        Regex::new(r"investigation|challenges|questions \(|\blog\b|Cut|[124]\+[124]").unwrap();
    let plan = |args| sheet(&Kit::new(args).key(), "Lesson plan");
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
    let asked = Regex::new(r"/Alt\(([^.]*)\. An arrow leads from the . at the left").unwrap();
    let rows = asked.captures_iter(&tree).map(|alt| alt[1].replace("empty", ".").replace(", ", ""));
    let rows = Vec::from_iter(rows);
    assert_eq!((rows.len(), &rows[..3]), (6, &rows[3..]));
    let is_legal = |row: &String| {
        let wanted = format!(" 1 to {}", row.find('.').unwrap() + 1);
        naive::moves(row).iter().any(|(say, _)| say.ends_with(&wanted))
    };
    let wanted =
        Vec::from_iter(rows[..3].iter().map(|row| if is_legal(row) { "Yes" } else { "No" }));
    let (pages, verdict) = (judges::pages(&projector), Regex::new(r"\b(Yes|No)\b").unwrap());
    assert!(pages[3].starts_with("Is this allowed?") && !verdict.is_match(&pages[3]));
    assert_eq!(Vec::from_iter(verdict.find_iter(&pages[4]).map(|one| one.as_str())), wanted);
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
fn every_figure_in_the_answers_to_the_challenges_is_that_of_the_naive_rules() {
    let kit = Kit::new(&["--size", "1", "--sheets", "challenges"]);
    assert_eq!(judges::pages(&kit.players()).len(), 1);
    let answers = sheet(&kit.key(), "Challenges: answers").replace('\u{a0}', " ");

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
        let runs = Vec::from_iter(runs.map(|run| format!("{} {}", run.len(), run[0] as char)));
        assert!(
            answers.contains(&format!("{a}+{b} {} {} ", all.len(), runs.join(", "))),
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
    for (format, name) in [("pdf", "projector.pdf"), ("svg", "projector-11.svg")] {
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
