//! What the key tells a host to do, and where it sends them.

use std::process::Command;

use regex::Regex;

use crate::{Kit, all_sheets_of, choices, judges};

#[test]
fn the_index_names_the_sheet_on_which_each_part_begins() {
    for edition in ["table", "large-print"] {
        let kit = Kit::new(&[
            "--size",
            "2,3,5",
            "--sheets",
            all_sheets_of(edition),
            "--edition",
            edition,
        ]);
        let pages = judges::pages(&kit.key());
        let index = pages.iter().find(|page| page.contains("Sheets of this key")).unwrap();
        let of_sizes = ["Routes for", "Hint cards for"]
            .map(|name| ["2+2", "3+3", "5+5"].map(|size| format!("{name} {size}")));
        let others = [
            "Lesson plan",
            "Look up a row: 2+2",
            "Look up a row: 3+3",
            "Investigation: answers",
            "Challenges: answers",
        ];
        for name in of_sizes.as_flattened().iter().map(String::as_str).chain(others) {
            let begins = |page: &String| page.split("Host only").last().unwrap().contains(name);
            let sheet = pages.iter().position(begins).unwrap() + 1;
            assert!(index.contains(&format!(" {sheet} {name}")), "{sheet} {name}: {index}");
        }
        // Other sheets name the procedure, which in large print is more than the first sheet.
        assert!(!pages.concat().contains("first sheet"));
    }
}

#[test]
fn the_host_is_told_what_to_print_and_cut_by_the_numbers_of_the_players_sheets() {
    let cases: [(&[&str], &[&str]); 5] = [
        (
            &[],
            &[
                "Print sheets 1 to 7",
                "only sheets 1 to 5",
                "lines on sheets 3 and 6 of the players’ file.",
                "Tape the parts",
                "For 3+3, each team needs 2 copies of sheet 5.",
                "For 4+4, each team needs 3 copies of sheet 7.",
            ],
        ),
        (&["--size", "3"], &["lines on sheet 3 of the players’ file.", "one side of the table"]),
        (&["--size", "6", "--sheets", "log"], &["3 copies of sheets 1 and 2"]),
        (
            &["--size", "2,3", "--counters", "standing"],
            &["sheet 3 of the players’ file. Fold each frog, and tape"],
        ),
        (
            &["--size", "1", "--edition", "floor", "--sheets", "boards,investigation"],
            &[
                "as sheet 1 of the players’ file shows",
                "mats (sheets 2 to 4)",
                "cards (sheets 5 and 6)",
                "tion (sheets 7 and 8)",
            ],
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
fn only_a_key_with_a_lesson_speaks_of_a_class() {
    for (sheets, is_class) in [("rules,boards,log", false), ("rules,boards,log,lesson", true)] {
        let key = judges::text(&Kit::new(&["--size", "2", "--sheets", sheets]).key());
        for words in ["class", "teams of three"] {
            assert_eq!(key.contains(words), is_class, "{words}");
        }
    }
}

#[test]
fn the_host_is_told_to_start_with_a_size_that_the_kit_has() {
    for (sizes, start, has_larger) in [
        ("2", "2+2, which is 2 frogs a side. Explain", false),
        ("3", "3+3, which is 3 frogs a side. Beginners may first try 2+2", false),
        ("4,2", "2+2, which is 2 frogs a side. Explain", true),
    ] {
        let key = judges::text(&Kit::new(&["--size", sizes, "--sheets", "log"]).key());
        assert!(key.contains(start), "{sizes}: {key}");
        assert_eq!(key.contains("Work up to 4+4 only after"), has_larger);
    }
}

#[test]
fn in_every_language_a_number_is_never_alone_at_the_end_of_a_sentence() {
    let alone = Regex::new(r"(?m)^[\d+]+[.。]$|第$").unwrap();
    assert!(alone.is_match("then go to step\n3.\n"));
    for language in choices("lang") {
        // This size has no strips, on whose tabs Poppler finds each word on a line of its own.
        let args = ["--size", "2", "--sheets", all_sheets_of("table"), "--edition", "large-print"];
        let kit = Kit::new(&[&args[..], &["--lang", language]].concat());
        for pdf in kit.pdfs() {
            let text =
                judges::run_for_text(Command::new("pdftotext").arg("-raw").arg(pdf).arg("-"));
            assert_eq!(alone.find(&text).map(|found| &text[..found.end()]), None, "{language}");
        }
    }
}

#[test]
fn the_floor_game_has_no_cell_slide_or_jump() {
    for (language, table_words) in [
        ("de", "seerose|teich|rutsch|spring|sprung"),
        ("en", "cell|slid|jump|pond|pad"),
        ("es", "nenúfar|estanque|salt"),
        ("fr", r"nénuphar|mares?\b|gliss|saut"),
        ("pt", "lagoa|desliz|pul"),
    ] {
        let table_words = Regex::new(&format!(r"(?i)\b({table_words})")).unwrap();
        let [table, floor] = ["table", "floor"].map(|edition| {
            let kit = Kit::whole(language, edition);
            String::from_iter(kit.pdfs().iter().map(|pdf| judges::told(pdf)))
        });
        assert!(table_words.is_match(&table), "{language}");
        assert_eq!(table_words.find(&floor).map(|found| &floor[found.start()..]), None);
    }
}
