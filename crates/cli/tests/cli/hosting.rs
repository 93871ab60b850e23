//! What the key tells a host to do, and where it sends them.

use regex::Regex;

use crate::{ALL_SHEETS, Kit, judges, naive};

#[test]
fn the_first_sheet_has_the_method_the_traps_the_fouls_and_both_ways_back() {
    let pages = judges::pages(&Kit::new(&[]).key());
    assert!(pages.len() <= 7);
    for words in [
        "Jump if you can",
        "slide the side that moved last",
        "Take the slide that makes no trap",
        "How will this B get past",
        "How will this A get past",
        "Which moves are there",
        "sliding back and jumping over the same letter",
        "copying slip",
        "With a log",
        "Without a log",
    ] {
        assert!(pages[0].contains(words), "{words}: {}", pages[0]);
    }
    let moves = [2, 3, 4].map(|n| naive::solve(&naive::start(n, n), &naive::goal(n, n)).unwrap());
    let moves = moves.map(|route| route.len().to_string()).join(" ");
    assert!(pages[0].contains(&format!("start to goal {moves}")), "{}", pages[0]);
}

#[test]
fn the_index_names_the_sheet_on_which_each_part_begins() {
    for edition in ["table", "large-print"] {
        let kit = Kit::new(&["--size", "2,3,5", "--sheets", ALL_SHEETS, "--edition", edition]);
        let pages = judges::pages(&kit.key());
        let first = |name: &str| {
            let begins = |page: &String| page.split("Host only").last().unwrap().contains(name);
            pages.iter().position(begins).map_or("–".into(), |at| format!("sheet {}", at + 1))
        };
        let index = pages[..3].join(" ");
        for (label, name) in
            [("by line", "Routes for"), ("look up", "Any row of"), ("Hint cards", "Hint cards for")]
        {
            let sheets = [2, 3, 5].map(|each| first(&format!("{name} {each}+{each}"))).join(" ");
            assert!(index.contains(&format!("{label} {sheets}")), "{label} {sheets}: {index}");
        }
        for name in
            ["Running the activity", "Lesson plan", "Investigation: answers", "Challenges: answers"]
        {
            assert!(index.contains(&format!("{name} {}", first(name))), "{name}: {index}");
        }
    }
}

#[test]
fn the_host_is_told_what_to_print_and_cut_by_the_numbers_of_the_players_sheets() {
    let cases: [(&[&str], &[&str]); 4] = [
        (
            &[],
            &[
                "at 100% (sheets 1 to 6)",
                "only sheets 1 to 4",
                "lines (sheets 2 and 5). Tape",
                "set (sheets 3, 4 and 6)",
            ],
        ),
        (&["--size", "3"], &["lines (sheet 2). For a class", "set (sheet 3)"]),
        (&["--size", "2,3", "--counters", "standing"], &["lines (sheet 2), and fold"]),
        (
            &["--size", "1", "--edition", "floor", "--sheets", "boards,investigation"],
            &["room (sheet 1)", "mats (sheets 2 to 4)", "card (sheets 5 and 6)", "tion (sheet 7)"],
        ),
    ];
    for (args, sentences) in cases {
        let key = judges::text(&Kit::new(args).key());
        for sentence in sentences {
            assert!(key.contains(sentence), "{sentence}: {key}");
        }
    }
}

#[test]
fn the_host_is_told_to_start_with_a_size_that_the_kit_has() {
    for (sizes, advice) in [
        ("2", "Start with 2+2, on 5 cells. Pass"),
        ("3", "Start with 3+3, on 7 cells. Beginners may first try 2+2"),
        ("4,2", "Start with 2+2, on 5 cells. Work up to 4+4 only after"),
    ] {
        let key = judges::text(&Kit::new(&["--size", sizes, "--sheets", "log"]).key());
        assert!(key.contains(advice), "{sizes}: {key}");
    }
}

#[test]
fn the_floor_game_has_no_cell_slide_or_jump() {
    for (language, table_words) in [
        ("de", "feld|rutsch"),
        ("en", "cell|slid|jump"),
        ("es", "casilla|salta de"),
        ("fr", r"cases?\b|gliss"),
        ("pt", r"casas?\b|salta de"),
    ] {
        let table_words = Regex::new(&format!(r"(?i)\b({table_words})")).unwrap();
        let [table, floor] = ["table", "floor"].map(|edition| {
            let args = ["--size", "2", "--sheets", ALL_SHEETS, "--lang", language];
            let kit = Kit::new(&[&args[..], &["--edition", edition]].concat());
            String::from_iter(kit.pdfs().iter().map(|pdf| judges::told(pdf)))
        });
        assert!(table_words.is_match(&table), "{language}");
        assert_eq!(table_words.find(&floor).map(|found| &floor[found.start()..]), None);
    }
}
