//! What the options mean beside each other.

use strum::VariantArray;

use super::*;

#[test]
fn choices_that_make_no_sense_together_are_refused_by_name() {
    assert_refused(&[("edition", "floor"), ("cell", "40")], &["cell: --cell", "--edition floor"]);
    assert_refused(&[("edition", "floor"), ("counters", "standing")], &["standing", "floor"]);
    assert_refused(&[("sheets", "log"), ("cell", "40")], &["--cell", "--sheets"]);
    assert_refused(&[("edition", "large-print"), ("cell", "49")], &["large-print", "50 mm"]);
    assert_refused(&[("edition", "large-print"), ("size", "2,1+7")], &["up to 6", "18 pt"]);
    assert_refused(&[("sheets", "hint-cards")], &["leaves the players nothing"]);
    assert!(parse(&[("edition", "large-print"), ("cell", "50"), ("size", "6")]).is_ok());
    assert!(parse(&[("edition", "floor"), ("counters", "flat")]).is_ok());
}

#[test]
fn text_refuses_what_shapes_a_sheet_and_ignores_the_paper() {
    assert_eq!(one("format", "Text"), one("format", "txt"));
    assert_refused(&[("format", "doc")], &["doc"]);
    for (name, value) in
        [("edition", "floor"), ("cell", "40"), ("counters", "standing"), ("ink", "low")]
    {
        assert_refused(
            &[("format", "txt"), (name, value)],
            &[&format!("{name}: --{name}"), "text"],
        );
    }
    assert!(parse(&[("format", "txt"), ("paper", "letter"), ("ink", "full")]).is_ok());
}

#[test]
fn an_option_is_unused_only_where_it_would_change_nothing() {
    let unused = |others: &[(&str, &str)]| {
        let given = Vec::from_iter(
            others.iter().map(|(name, value)| (Setting::named(name).unwrap(), value)),
        );
        let reading = Reading::new(&given, Locale::default());
        let unused = OPTIONS
            .iter()
            .filter(|spec| matches!(reading.field(spec.setting).outcome, Outcome::Unused(_)));
        Vec::from_iter(unused.map(|spec| spec.name)).join(" ")
    };
    assert_eq!(unused(&[("sheets", "none")]), "team-size");
    assert_eq!(unused(&[("players", "9")]), "");
    assert_eq!(unused(&[("sheets", "log"), ("players", "9")]), "counters cell");
    assert_eq!(unused(&[("edition", "floor"), ("ink", "none")]), "counters cell team-size");
    assert_eq!(unused(&[("format", "txt")]), "edition counters cell ink players team-size");
}

#[test]
fn only_a_printed_lesson_has_a_projector() {
    let documents =
        |sheets, format| parse(&[("sheets", sheets), ("format", format)]).unwrap().documents();
    assert_eq!(documents("log,lesson", "png").last(), Some(&DocumentKind::Projector));
    for without in [documents("log", "pdf"), documents("log,lesson", "txt")] {
        assert_eq!(without, [DocumentKind::Players, DocumentKind::Key]);
    }
    let images = Format::VARIANTS.iter().filter(|format| format.is_image());
    assert_eq!(Vec::from_iter(images.map(|format| format.name())), ["svg", "png"]);
}

#[test]
fn the_take_home_sheet_has_the_classic_size_or_else_the_largest_that_fits() {
    let size_of = |sizes| {
        let options = parse(&[("sheets", "take-home"), ("size", sizes)]).unwrap();
        Kit::of(&options).take_home.unwrap().to_string()
    };
    assert_eq!(["2,3,3+4", "1,2", "2,3+4,4"].map(size_of), ["3+3", "2+2", "3+4"]);
    assert_eq!(Kit::of(&one("size", "3")).take_home, None);
    assert_refused(&[("sheets", "take-home"), ("size", "4")], &["room for 7 frogs", "such as 3"]);
    assert_refused(&[("sheets", "take-home"), ("edition", "floor")], &["sheets: ", "floor"]);
}

#[test]
fn without_boards_the_other_sheets_follow_the_take_home_sheet() {
    let printed = |sheets| Kit::of(&one("sheets", sheets)).sizes;
    assert_eq!(printed("take-home,log"), [CLASSIC]);
    assert_eq!(printed("take-home,boards"), [size(2, 2), CLASSIC, size(4, 4)]);
    assert_eq!(printed("log"), [size(2, 2), CLASSIC, size(4, 4)]);
    assert!(Kit::of(&one("sheets", "take-home")).is_one_sheet());
    assert!(!Kit::of(&one("sheets", "take-home,log")).is_one_sheet());
}

#[test]
fn a_title_is_shown_only_by_the_rules_the_take_home_sheet_and_the_lesson() {
    for sheets in ["rules", "take-home", "log,lesson"] {
        assert!(one("sheets", sheets).shows_title(), "{sheets}");
    }
    assert!(!one("sheets", "boards,log,investigation,challenges,exit-ticket").shows_title());
}
