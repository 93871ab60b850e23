//! The whole game on one sheet.

use frogswap_kit::Language;

use crate::{Kit, assert_fails, frogswap, judges, naive};

const ALONE: [&str; 2] = ["--sheets", "take-home"];

fn alone(args: &[&str]) -> Kit {
    Kit::new(&[&ALONE[..], args].concat())
}

#[test]
fn it_is_one_sheet_with_a_key_of_two_in_every_language() {
    for language in Language::all() {
        for size in ["2,3,4", "2+5"] {
            let kit = alone(&["--lang", language.code(), "--size", size]);
            let counts = [kit.players(), kit.key()].map(|pdf| judges::pages(&pdf).len());
            assert_eq!(counts, [1, 2], "{language:?} {size}");
        }
        let large = alone(&["--lang", language.code(), "--edition", "large-print"]);
        assert_eq!(judges::pages(&large.players()).len(), 2, "{language:?}");
    }
}

#[test]
fn it_has_three_a_side_or_else_the_largest_size_that_fits() {
    let cases = [
        ("2,3,3+4,4", "table", (3, 3)),
        ("1,2,4", "table", (2, 2)),
        ("2,2+5,6", "table", (2, 5)),
        ("1,2,3", "large-print", (2, 2)),
    ];
    for (sizes, edition, (a, b)) in cases {
        let kit = alone(&["--size", sizes, "--edition", edition]);
        let pictures = judges::strings(&kit.players(), "/Alt");
        let frogs = ["Frog A", "Frog B"]
            .map(|frog| pictures.iter().filter(|alt| alt.starts_with(frog)).count());
        assert_eq!(frogs, [a, b]);
        let rows =
            Vec::from_iter(pictures.iter().map(|alt| alt.replace("empty", ".").replace(", ", "")));
        assert!(rows.contains(&naive::start(a, b)) && rows.contains(&naive::goal(a, b)));
        assert!(pictures.iter().any(|alt| alt.ends_with(&format!("from 1 to {}", a + b + 1))));
        let key = judges::text(&kit.key());
        assert!(
            key.starts_with("When a team is stuck") && key.contains(&format!("Routes for {a}+{b}"))
        );
    }
}

#[test]
fn for_every_size_that_it_can_hold_the_warm_up_the_tip_and_the_counts_are_right() {
    let length = |a, b| naive::solve(&naive::start(a, b), &naive::goal(a, b)).unwrap().len();
    for (a, b) in (1..7).flat_map(|a| (1..=7 - a).map(move |b| (a, b))) {
        let kit = alone(&["--size", &format!("{a}+{b}")]);
        let [upright, help] =
            [false, true].map(|turned| judges::lines(&kit.players(), turned).join(" "));
        assert!(help.contains("Jump whenever you can") && !upright.contains("whenever"), "{help}");
        let can_win = |row: &str| naive::solve(row, &naive::goal(a, b)).is_some();
        for row in naive::reachable(a, b).into_keys().filter(|row| can_win(row)) {
            let mut jumps = naive::moves(&row).into_iter().filter(|(say, _)| say.contains("jumps"));
            assert!(jumps.all(|(_, next)| can_win(&next)), "{row}");
        }

        let has_warm_up = a >= 2 && b >= 2 && a + b > 4;
        assert_eq!(upright.contains(&format!("on pads {} to {} only", a - 1, a + 3)), has_warm_up);
        let games = [(2, 2), (a, b), (a + 1, b + 1)].map(|(a, b)| [length(a, b)]);
        assert_eq!(judges::numbers(r"(\d+)", &help), games[usize::from(!has_warm_up)..], "{a}+{b}");
    }
}

#[test]
fn as_a_teams_pond_it_has_no_tip_and_no_counts() {
    let kit = Kit::new(&["--size", "3", "--sheets", "take-home,lesson"]);
    let text = judges::text(&kit.players());
    assert!(
        text.contains("Warm up") && !text.to_lowercase().contains("tip") && !text.contains("15")
    );
}

#[test]
fn the_summary_says_when_sizes_that_were_asked_for_are_left_out() {
    let summary = |args: &[&str]| Kit::new(args).summary;
    let dropped = summary(&["--size", "2,4,5", "--sheets", "take-home,log"]);
    assert!(dropped.contains("only 2+2 is in this kit") && dropped.contains("add boards"));
    for args in [&ALONE[..], &["--size", "1,2", "--sheets", "take-home,boards"]] {
        assert!(!summary(args).contains("Note"), "{args:?}");
    }
}

#[test]
fn it_states_every_rule_and_its_counters_fit_its_pads() {
    let kit = alone(&["--title", "Family night"]);
    let text = judges::text(&kit.players());
    assert!(text.starts_with("Family night"));
    for rule in [
        "Move one frog",
        "take turns",
        "Slide",
        "Jump",
        "backwards",
        "same letter",
        "two frogs",
        "Stuck?",
    ] {
        assert!(text.contains(rule), "{rule}: {text}");
    }
    let cuts = judges::segments(&kit.players(), 1).into_iter().filter(|line| line.dashed);
    let upright = Vec::from_iter(cuts.filter(|line| line.height > 1.0));
    assert_eq!(upright.len(), 7);
    assert!(upright.windows(2).all(|pair| (28.0..30.0).contains(&(pair[1].x - pair[0].x))));
}

#[test]
fn beside_other_sheets_it_comes_last_and_the_key_has_it_copied_for_each_player() {
    let kit = Kit::new(&["--size", "2,3", "--sheets", "rules,boards,log,take-home"]);
    let pages = judges::pages(&kit.players());
    assert!(pages.len() == 6 && pages[5].contains("Game to take home"));
    let key = judges::sheet(&kit.key(), "Running");
    assert!(
        key.contains("Print sheets 1 to 5") && key.contains("each player needs a copy of sheet 6"),
        "{key}"
    );
}

#[test]
fn as_text_it_is_a_pond_to_feel_and_the_rules() {
    let text =
        String::from_utf8(alone(&["--format", "txt"]).files()["players.txt"].clone()).unwrap();
    for words in [
        "row of compartments",
        "Use 7 pads",
        "Start: a, a, a, empty, b, b, b.",
        "Never go backwards",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn it_is_refused_on_the_floor_and_with_no_size_that_fits() {
    let cases: [(&[&str], _); 3] = [
        (&["--edition", "floor"], "does not go with --edition floor"),
        (&["--size", "4,5"], "room for 7 frogs"),
        (&["--size", "3", "--edition", "large-print"], "room for 4 frogs"),
    ];
    for (args, cause) in cases {
        assert_fails(&frogswap().arg("kit").args(ALONE).args(args).output().unwrap(), 2, cause);
    }
}
