//! How the names of papers, sheets and other choices are read.

use super::*;

#[test]
fn names_are_read_in_any_case_and_spacing() {
    for text in ["Letter", "us-letter", "US Letter", " LETTER\r\n"] {
        assert_eq!(one("paper", text).paper, Paper::Letter);
    }
    for text in ["A4", "DIN A4"] {
        let letter = Locale::from_tags(&["en-US"]);
        assert_eq!(Options::parse([("paper", text)], letter).unwrap().paper, Paper::A4);
    }
    for text in ["Large Print", "large_print"] {
        assert_eq!(one("Edition", text).edition.name(), "large-print");
    }
    for text in ["LOG; hint cards", "hint-cards log", "log+hint_cards,log", "logs,hint card"] {
        assert_eq!(
            Vec::from_iter(one("sheets", text).sheets),
            [SheetKind::Log, SheetKind::HintCards]
        );
    }
    assert_eq!(one("sheets", "logs,board,rule"), parse(&[]).unwrap());
    assert_eq!(one("format", "PNG").format().extension(), "png");
}

#[test]
fn an_unknown_name_gets_the_nearest_or_the_list() {
    assert_refused(&[("sheets", "rules,bords")], &["\"bords\"", "did you mean boards?"]);
    for text in ["hints", "cards", "card"] {
        assert_refused(&[("sheets", text)], &["did you mean hint-cards?"]);
    }
    assert_refused(&[("edition", "print")], &["did you mean large-print?"]);
    assert_refused(&[("paper", " ")], &["--paper is empty"]);
    assert_refused(&[("sheets", ";")], &["--sheets is empty"]);
    for paper in ["a3", "legal", "11x17"] {
        assert_refused(&[("paper", paper)], &[paper, "a4 or letter", "larger --cell", "copier"]);
    }
    assert_refused(&[("sheets", "all")], &["/ choose from rules, boards, log"]);
    assert_refused(&[("sheets", "invest")], &["did you mean investigation?"]);
    assert_refused(&[("ink", "zzz")], &["/ choose from full, low"]);
    assert_refused(&[("lang", "it")], &["\"it\"", "/ choose from ", "en, "]);
    assert_refused(&[("lang", "fr-CA,de")], &["lang: "]);
    assert_refused(&[("sise", "3")], &["no option \"sise\"", "size, paper"]);
}

#[test]
fn no_code_and_no_long_text_is_taken_for_a_slip() {
    let rambling = "rules".repeat(9);
    for pair in [("lang", "dee"), ("paper", "a44"), ("sheets", &rambling)] {
        assert!(!refusal(&[pair]).contains("did you mean"), "{pair:?}");
    }
}

#[test]
fn two_letters_are_too_few_to_guess_a_name_from() {
    assert_refused(&[("sheets", "bo")], &["/ choose from "]);
    assert_refused(&[("sheets", "boa")], &["did you mean boards?"]);
}

#[test]
fn a_measure_must_be_less_than_a_millimeter_from_the_papers() {
    assert_eq!(one("paper", "215x280").paper, Paper::Letter);
    assert_refused(&[("paper", "211x297")], &["a4 or letter"]);
}
