//! What a screen reader says.

use std::path::Path;
use std::process::Command;

use regex::Regex;

use crate::{Kit, judges};

/// The text of the tag tree, without what is in a figure, whose alt text is said in its place.
fn text_outside_figures(pdf: &Path) -> String {
    let tree = judges::run(Command::new("pdfinfo").arg("-struct-text").arg(pdf));
    let tree = String::from_utf8_lossy(&tree);
    let mut figure = None;
    let said = tree.lines().filter(|line| {
        let depth = line.len() - line.trim_start().len();
        figure = figure.filter(|own| depth > *own);
        figure = figure.or(line.trim_start().starts_with("Figure").then_some(depth));
        figure.is_none() && line.trim_start().starts_with('"')
    });
    said.collect()
}

#[test]
fn every_row_is_said_cell_by_cell_and_none_as_a_word() {
    let spelled = Regex::new(r"\b[AB]{2,}\b|[AB]\.[AB]|\.[AB]\b").unwrap();
    assert!([".BAB", "BA.", "A.B"].iter().all(|row| spelled.is_match(row)));
    for (language, edition, empty) in
        [("en", "table", "empty"), ("en", "floor", "empty"), ("fr", "large-print", "vide")]
    {
        let kit = Kit::whole(language, edition);
        for (pdf, row) in [(kit.players(), "B, B, _, A, A"), (kit.key(), "B, A, B, A, B, A, _")] {
            let alts = judges::strings(&pdf, "/Alt");
            assert!(alts.contains(&row.replace('_', empty)), "{alts:?}");
            let said = alts.join(" | ") + &text_outside_figures(&pdf);
            assert!(said.contains(if language == "en" { "frog" } else { "grenouille" }));
            assert_eq!(
                spelled.find(&said).map(|found| found.as_str()),
                None,
                "{language} {edition}"
            );
        }
    }
}
