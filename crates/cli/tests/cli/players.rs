//! What the players' file says.

use regex::Regex;

use crate::{Kit, judges};

#[test]
fn read_aloud_the_rules_come_in_order() {
    let kit = Kit::new(&["--size", "3", "--sheets", "rules,log"]);
    let tree = judges::run_for_text(
        std::process::Command::new("pdfinfo").arg("-struct-text").arg(kit.players()),
    );
    let order = [
        "Frog swap",
        "\"Start\"",
        "Goal",
        "this way",
        "Slide",
        "Jump",
        "go back",
        "Stuck?",
        "one team",
        "Say",
        "Write",
        "blocked",
        "race",
    ];
    let places = order.map(|words| tree.find(words).expect(words));
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn no_sheet_points_to_one_that_is_left_out() {
    let cases = [
        ("rules,boards", "table", r"\blogs?\b"),
        ("rules,boards", "floor", r"\blogs?\b"),
        ("rules,log", "table", r"Cut out|dashed"),
        ("rules,log", "floor", r"\bmats?\b|\bcards?\b"),
        ("boards,log", "table", "Read the rules|hint cards|investigation"),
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
    assert!(
        judges::strings(&kit.players(), "/Title")
            .contains(&format!("{title}: players’ sheets (1+1, Rules, A4)"))
    );
    assert!(
        judges::strings(&kit.key(), "/Title")
            .contains(&format!("{title}: host key (1+1, Rules, A4)"))
    );
}

#[test]
fn every_sheet_of_the_usual_kit_says_one_sided_and_the_board_names_its_paper() {
    let pages = judges::pages(&Kit::new(&["--paper", "letter"]).players());
    assert!(pages.iter().all(|page| page.contains("Print one-sided")), "{pages:?}");
    assert!(pages[2].contains("Made for Letter") && pages[2].starts_with("Play first 2 frogs"));
}
