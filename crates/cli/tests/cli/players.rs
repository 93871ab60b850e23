//! What the players' file says, and what it must not.

use regex::Regex;

use crate::{ALL_SHEETS, Kit, judges, naive};

#[test]
fn the_players_file_gives_nothing_away_in_text_or_alt_text() {
    let kit = Kit::new(&["--sheets", ALL_SHEETS]);
    let alts = judges::strings(&kit.players(), "/Alt");
    assert!(alts.contains(&"AAA.BBB".into()) && alts.contains(&"BBB.AAA".into()), "{alts:?}");
    let text = judges::text(&kit.players());
    // A row's letters stand apart, and the other words of a sheet part one picture from the next.
    let told = format!("{} | {}", text.replace(' ', ""), alts.join(" | "));
    let runs: Vec<_> =
        Regex::new(r"[AB]*\.[AB]*").unwrap().find_iter(&told).map(|run| run.as_str()).collect();
    assert!(runs.contains(&"AAAA.BBBB"));
    for each in 2..=4 {
        let ends = [naive::start(each, each), naive::goal(each, each)];
        for row in naive::reachable(each, each).into_keys().filter(|row| !ends.contains(row)) {
            assert!(!runs.contains(&row.as_str()), "{row}");
        }
    }
    let secrets = Regex::new(r"(?i)\b(8|15|24|eight|fifteen) moves|\d to \d\b[^ ]|(slides|jumps) \d+ to|trap|hint|\broute|ab ?\+").unwrap();
    assert_eq!(
        secrets.find(&format!("{text} {}", alts.join(" | "))).map(|found| found.as_str()),
        None
    );
}

#[test]
fn no_word_names_a_color() {
    let kit = Kit::new(&["--size", "2", "--sheets", ALL_SHEETS]);
    let colors =
        Regex::new(r"(?i)\b(colou?r|green|yellow|red|blue|black|white|dark|light)\b").unwrap();
    for pdf in [kit.players(), kit.key()] {
        let all = judges::text(&pdf) + &judges::strings(&pdf, "/Alt").join(" ");
        assert_eq!(colors.find(&all).map(|found| found.as_str()), None);
    }
}

#[test]
fn read_aloud_the_rules_come_in_order() {
    let kit = Kit::new(&["--size", "3", "--sheets", "rules,log"]);
    let tree = judges::run_for_text(
        std::process::Command::new("pdfinfo").arg("-struct-text").arg(kit.players()),
    );
    let order = [
        "Frog swap",
        "Start",
        "Goal",
        "larger numbers",
        "Slide",
        "Jump",
        "backwards",
        "captured",
        "Say",
        "Write",
        "Blocked?",
        "Speed",
    ];
    let places = order.map(|words| tree.find(words).expect(words));
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn no_sheet_points_to_one_that_is_left_out() {
    let cases = [
        ("rules,boards", "table", r"\blogs?\b"),
        ("rules,boards", "floor", r"\blogs?\b"),
        ("rules,log", "table", r"\bboards?\b|Cut out"),
        ("rules,log", "floor", r"\bmats?\b|\bcards?\b"),
        ("boards,log", "table", "rules sheet|hint cards|investigation"),
        ("boards,log", "floor", "poster"),
    ];
    let text = |args: &[&str]| {
        let kit = Kit::new(&[&["--size", "2"], args].concat());
        judges::text(&kit.players()) + &judges::text(&kit.key())
    };
    let full = ["table", "floor"].map(|edition| text(&["--edition", edition]));
    for (sheets, edition, missing) in cases {
        let missing = Regex::new(missing).unwrap();
        assert!(missing.is_match(&full[usize::from(edition == "floor")]), "{missing}");
        let text = text(&["--sheets", sheets, "--edition", edition]);
        assert_eq!(missing.find(&text).map(|found| found.as_str()), None, "{sheets} {edition}");
    }
}

#[test]
fn a_title_heads_the_rules_and_names_both_files() {
    let title = r#"-- Mr O'Neil's "3b": #1 $x {y} <z> \n (1 0 obj"#;
    let kit = Kit::new(&["--size", "1", "--sheets", "rules", "--title", title]);
    assert!(judges::text(&kit.players()).starts_with(title));
    assert!(judges::strings(&kit.players(), "/Title").contains(&title.to_owned()));
    assert!(judges::strings(&kit.key(), "/Title").contains(&format!("{title}: host key")));
}
