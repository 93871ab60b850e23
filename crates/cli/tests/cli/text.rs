//! The text for speech and braille, read back and replayed by the naive rules.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use frogswap_kit::{Language, Words};
use regex::Regex;

use crate::server::Server;
use crate::{
    Kit, all_sheets_of, assert_fails, choices, frogswap, judges, naive, repository, success,
};

const SIZES: [(usize, usize); 3] = [(2, 2), (1, 4), (3, 3)];
fn as_text() -> [&'static str; 6] {
    ["--format", "txt", "--size", "2,1+4,3", "--sheets", all_sheets_of("table")]
}

fn read(kit: &Kit, name: &str) -> String {
    fs::read_to_string(kit.path(name)).unwrap()
}

/// The part whose heading ends in `name`, and not its line in the contents.
fn part<'a>(key: &'a str, name: &str) -> &'a str {
    let (_, own) = key.rsplit_once(&format!(": {name}.\n")).expect(name);
    own.split("\nPart ").next().unwrap()
}

/// Each row in `text` with its line and its words, where `pattern` finds those three.
fn entries(pattern: &str, text: &str) -> Vec<(usize, String, String)> {
    let regex = Regex::new(&pattern.replace("ROW", "(?<row>(?:(?:a|b|empty)(?:, )?)+)")).unwrap();
    let entries = regex.captures_iter(text).map(|found| {
        let row = found["row"].replace("empty", ".").replace(", ", "").to_uppercase();
        (found["line"].parse().unwrap(), row, found["say"].to_owned())
    });
    entries.collect()
}

fn judge(key: &str) {
    let in_order = r"(?m)^Line (?<line>\d+): ROW\. (?<say>.*)\.$";
    let mut judged = 0;
    for (a, b) in SIZES {
        let (lines, goal) = (naive::reachable(a, b), naive::goal(a, b));
        let routes = entries(in_order, part(key, &format!("Routes for {a}+{b}")));
        assert_eq!(routes.len(), 2 * (a * b + a + b + 1));
        for (route, side) in routes.chunks(routes.len() / 2).zip(["A", "B"]) {
            assert!(route[0].2.starts_with(side));
            let mut row = naive::start(a, b);
            for (at, (line, told, say)) in route.iter().enumerate() {
                assert_eq!((*line, told, say == "That is the goal"), (at, &row, row == goal));
                row = if row == goal { row } else { naive::play(&row, say) };
            }
        }

        let hints = entries(in_order, part(key, &format!("Hints for {a}+{b}")));
        for (line, row, say) in &hints {
            assert!(lines[row] == *line && naive::solve(&naive::play(row, say), &goal).is_some());
        }

        let any = part(key, &format!("Look up a row: {a}+{b}"));
        let any = entries(r"(?m)^ROW\. Line (?<line>\d+): (?<say>.*)\.$", any);
        assert_eq!(
            BTreeMap::from_iter(any.iter().map(|(line, row, _)| (row.clone(), *line))),
            lines
        );
        for (_, row, say) in &any {
            let short = |said: &str| said.replace("slides ", "").replace("jumps ", "");
            let next = naive::moves(row).into_iter().find(|(said, _)| short(said) == *say);
            let is_right = match (&**say, naive::solve(row, &goal)) {
                ("That is the goal", _) => *row == goal,
                ("dead end" | "blocked", route) => {
                    route.is_none() && naive::moves(row).is_empty() == (say == "blocked")
                }
                _ => next.is_some_and(|(_, next)| naive::solve(&next, &goal).is_some()),
            };
            assert!(is_right, "{row}: {say}");
        }
        judged += routes.len() + hints.len() + any.len();
    }
    assert_eq!(judged, key.matches("Line ").count());
}

#[test]
fn every_row_and_move_of_the_text_key_replays() {
    judge(&read(&Kit::new(&as_text()), "host-key.txt"));
}

/// Runs a line in the kit's folder.
fn shell(kit: &Kit, line: &str) -> String {
    let mut shell = Command::new("bash");
    judges::run_for_text(shell.args(["-o", "pipefail", "-c", line]).current_dir(&kit.folder))
}

/// The braille that the manual's command makes of a text with `table`, without its page and line ends.
fn embossed(kit: &Kit, stem: &str, table: &str) -> String {
    let manual = fs::read_to_string(repository().join("docs/hosting.md")).unwrap();
    let command = manual.split("```sh\n").find(|block| block.starts_with("sed")).unwrap();
    let command = command.split("```").next().unwrap().replace("en-ueb-g2.ctb", table);
    shell(kit, &command.replace("kit/", "").replace("players", stem));
    let braille = read(kit, &format!("{stem}.brf"));
    let pages = Vec::from_iter(braille.strip_suffix('\u{c}').unwrap().split('\u{c}'));
    assert!(pages.len() > 4 && pages.iter().all(|page| page.matches("\r\n").count() <= 25));
    let braille = pages.concat().replace("\r\n", "\n");
    assert_eq!(braille.lines().count(), pages.concat().matches("\r\n").count());
    // Braille ASCII has no small letters, and an unknown character would be spelled in hex.
    assert!(braille.bytes().all(|byte| matches!(byte, b' '..=b'_' | b'\n')), "{braille}");
    assert!(braille.lines().all(|line| line.len() <= 40));
    assert_eq!(braille.lines().find(|line| line.contains("'\\X")), None);
    braille
}

#[test]
fn the_manuals_command_makes_braille_from_which_every_row_and_move_comes_back() {
    let kit = Kit::new(&[&as_text()[..], &["--title", r"Room 3\b"]].concat());
    embossed(&kit, "players", "en-ueb-g2.ctb");
    // A folded line ends in its space, and to lou_translate a backslash begins an escape.
    let unfolded =
        embossed(&kit, "host-key", "en-ueb-g2.ctb").replace(" \n", " ").replace('\\', "\\\\");
    fs::write(kit.path("unfolded"), unfolded).unwrap();
    let key = shell(&kit, "lou_translate --backward en-us-brf.dis,en-ueb-g2.ctb < unfolded");
    assert!(key.starts_with("Room 3\\b"), "{key}");
    judge(&key);
}

#[test]
fn the_arabic_text_has_no_marks_in_braille_and_its_rows_keep_their_order_on_a_screen() {
    let kit = Kit::new(&[
        "--format",
        "txt",
        "--size",
        "2,2+5",
        "--sheets",
        all_sheets_of("table"),
        "--lang",
        "ar",
    ]);
    let cell = Regex::new(r"ضفدع [ab]\b").unwrap();
    let letter = Regex::new(r"\b[abAB]\b").unwrap();
    for stem in ["players", "host-key"] {
        embossed(&kit, stem, "ar-ar-g1.utb");
        let text = read(&kit, &format!("{stem}.txt"));
        let rows = Vec::from_iter(
            text.lines().filter(|line| line.contains("فارغة") && cell.is_match(line)),
        );
        assert!(rows.len() > 10 && !text.contains("2+5"));
        for line in rows {
            // Each letter must stand to the left of the one before, as the Arabic words do.
            let bidi = unicode_bidi::BidiInfo::new(line, None);
            let (_, runs) = bidi.visual_runs(&bidi.paragraphs[0], 0..line.len());
            let run_of = |at: usize| runs.iter().position(|run| run.contains(&at));
            let places = Vec::from_iter(letter.find_iter(line).map(|found| run_of(found.start())));
            assert!(places.is_sorted_by(|one, next| one > next), "{line}");
        }
    }
}

#[test]
fn the_text_needs_no_picture_or_scissors_and_gives_nothing_away() {
    let print_words = r"(?i)\b(cut|scissors|ruler|pictur|print|sheet|page|projector|arrow|dashed|tape the|card)|\*";
    let print_words = Regex::new(print_words).unwrap();
    let paper = Kit::new(&["--size", "2"]);
    assert!(print_words.is_match(&judges::text(&paper.players())));
    assert!(judges::text(&paper.key()).contains("blind player"));
    let long_row = Regex::new(r"\b(?:(?:a|b|empty), ){4,}(?:a|b|empty)").unwrap();
    let is_an_end = Regex::new("^(a+[.]b+|b+[.]a+)$").unwrap();
    for sheets in [all_sheets_of("table"), "rules,lesson", "log,hint-cards"] {
        let kit = Kit::new(&["--format", "txt", "--sheets", sheets]);
        assert_eq!(kit.names(), ["host-key.txt", "players.txt"]);
        let (players, key) = (read(&kit, "players.txt"), read(&kit, "host-key.txt"));
        let both = players.clone() + &key;
        assert_eq!(print_words.find(&both).map(|found| &both[found.start()..]), None);
        let is_a_middle = |row: regex::Match<'_>| {
            let row = row.as_str().replace("empty", ".").replace(", ", "");
            !is_an_end.is_match(&row) && !naive::moves(&row.to_uppercase()).is_empty()
        };
        assert!(long_row.find_iter(&key).any(is_a_middle));
        assert!(!long_row.find_iter(&players).any(is_a_middle) && !players.contains("trap"));
    }
    let players = read(&Kit::new(&as_text()), "players.txt");
    for words in [
        "egg cartons",
        "feel different",
        "nose that you can feel",
        "cannot roll or turn",
        "Number each pad",
        "brailler",
        "not small objects",
    ] {
        assert!(players.contains(words), "{words}");
    }
}

#[test]
fn a_listener_gets_the_pond_before_the_rules_and_an_example_of_each_forbidden_move() {
    let players = read(&Kit::new(&as_text()), "players.txt");
    assert!(players.contains("Part 1: A pond to feel.\nPart 2: How to play.\n"), "{players}");
    let lines = Vec::from_iter(players.lines());
    let nevers = Vec::from_iter(lines.windows(2).filter(|pair| pair[0].starts_with("Never")));
    // The take-home sheet has the four rules again.
    assert!(nevers.len() == 8 && nevers.iter().all(|pair| pair[1].starts_with("For example")));
}

#[test]
fn every_language_has_its_text_with_the_same_lines_as_sentences_and_only_plain_spaces() {
    let sentence = Regex::new(r"[.?!:。？！：؟][ ”“»)]*$").unwrap();
    let counts = choices("lang").into_iter().map(|language| {
        let kit = Kit::new(&[&as_text()[..], &["--lang", language]].concat());
        let both = read(&kit, "players.txt") + &read(&kit, "host-key.txt");
        assert!(!both.contains(['\u{a0}', '\u{202f}', '*', '\u{feff}']), "{language}");
        let mut said = both.lines().filter(|line| !line.is_empty());
        assert_eq!(said.find(|line| !sentence.is_match(line)), None);
        // A language may leave out the line on standards.
        let own = Language::all().find(|own| own.code() == language).unwrap();
        both.lines().count() - usize::from(Words::of(own).find("standards-older").is_some())
    });
    let counts = Vec::from_iter(counts);
    assert!(counts.iter().all(|count| *count == counts[0]), "{counts:?}");
}

#[test]
fn print_options_are_refused_by_flag_and_ignored_in_a_link() {
    let print_options =
        [("cell", "60"), ("ink", "low"), ("counters", "standing"), ("edition", "large-print")];
    for (name, value) in print_options {
        let output =
            frogswap().args(["kit", "--format", "TXT", &format!("--{name}"), value]).output();
        assert_fails(&output.unwrap(), 2, &format!("--{name} means nothing in plain text"));
    }
    let server = Server::start();
    let query = String::from_iter(print_options.map(|(name, value)| format!("&{name}={value}")));
    for (name, bytes) in Kit::new(&["--format", "txt", "--size", "9", "--paper", "letter"]).files()
    {
        let response = server.get(&format!("/{name}?size=9{query}"), "en");
        assert_eq!(response.headers()["content-type"], "text/plain; charset=utf-8");
        assert!(*response.body() == bytes, "{name}");
    }
    for (path, status) in [("/projector.txt?sheets=log,lesson", 404), ("/players.txt?sise=2", 400)]
    {
        assert_eq!(server.get(path, "en").status(), status, "{path}");
    }
}

#[test]
fn a_text_that_has_been_edited_is_kept() {
    let kit = Kit::new(&as_text());
    let edited = read(&kit, "players.txt").replace("egg cartons", "muffin tin");
    fs::write(kit.path("players.txt"), &edited).unwrap();
    success(&mut kit.again(&as_text()));
    assert_eq!(kit.names(), ["host-key.txt", "players.txt", "players.txt.bak"]);
    assert_eq!(read(&kit, "players.txt.bak"), edited);
}

#[test]
fn a_text_under_the_name_of_the_other_is_kept() {
    let kit = Kit::new(&as_text());
    fs::copy(kit.path("host-key.txt"), kit.path("players.txt")).unwrap();
    success(&mut kit.again(&as_text()));
    assert_eq!(read(&kit, "players.txt.bak"), read(&kit, "host-key.txt"));
}

#[test]
fn a_text_named_like_the_projector_is_not_ours_to_mention() {
    let kit = Kit::new(&as_text());
    fs::write(kit.path("projector.txt"), "notes").unwrap();
    assert!(!success(&mut kit.again(&as_text())).contains("projector"));
    assert_eq!(read(&kit, "projector.txt"), "notes");
}
