//! Every size lays out whole.

use std::collections::BTreeSet;

use typst::foundations::{NativeElement, StyleChain};
use typst::introspection::Introspector;
use typst::model::FigureElem;

use super::{cells, document, sheets_named, words};
use crate::document::Body;
use crate::{Audience, Document};

fn pictures_described_as(document: &Document, start: &str) -> usize {
    let Body::Pages(pages) = &document.body else { panic!("it is text") };
    let figures = pages.introspector().query(&FigureElem::ELEM.select());
    let alts = figures.iter().filter_map(|figure| {
        figure.to_packed::<FigureElem>()?.alt.get_cloned(StyleChain::default())
    });
    alts.filter(|alt| alt.starts_with(start)).count()
}

fn assert_whole(a: usize, b: usize) {
    let size = format!("{a}+{b}");
    let players = document(&[("size", &size)], Audience::Players);
    assert_eq!(pictures_described_as(&players, "Frog A"), a, "{size}");
    assert_eq!(pictures_described_as(&players, "Frog B"), b, "{size}");
    assert_eq!(sheets_named(&players, "Rules").len(), 1, "{size}");

    let boards = sheets_named(&players, "Board");
    assert_eq!(boards.iter().flat_map(|sheet| cells(sheet, 37.0)).count(), a + b + 1, "{size}");

    let (mut lines, mut attempts) = (BTreeSet::new(), 0);
    for sheet in sheets_named(&players, "Log") {
        // A line's number is followed by the next one, straight below it.
        let numbers = sheet
            .iter()
            .filter_map(|mark| Some((words(mark).parse::<usize>().ok()?, mark.bounds.max)));
        for pair in Vec::from_iter(numbers).windows(2) {
            let [(line, at), (next, below)] = *pair else { unreachable!() };
            if next == line + 1 && (below.x - at.x).to_mm().abs() < 0.1 {
                assert!((below.y - at.y).to_mm() > 7.49, "{size}");
                lines.extend([line, next]);
                attempts += usize::from(line == 0);
            }
        }
    }
    assert!(lines.len() > a * b + a + b + 2 && lines.last() == Some(&(lines.len() - 1)), "{size}");
    assert!(attempts >= if (a, b) == (3, 3) { 7 } else { 3 }, "{size}: {attempts} attempts");

    let key = document(&[("size", &size)], Audience::Host);
    let routes = sheets_named(&key, "Routes");
    let says = routes
        .iter()
        .flatten()
        .map(words)
        .filter(|say| say.contains(" slides ") || say.contains(" jumps "));
    assert_eq!(says.count(), 2 * (a * b + a + b), "{size}");
    let has_any_row = key.sheets().iter().any(|name| name.contains("Any row"));
    assert_eq!(has_any_row, a <= 4 && b <= 4, "{size}");
}

#[test]
fn the_extreme_sizes_lay_out_whole() {
    for (a, b) in [(1, 1), (3, 3), (1, 9), (7, 2), (6, 6), (12, 1), (12, 12)] {
        assert_whole(a, b);
    }
}

#[test]
fn a_seeded_sample_of_sizes_lays_out_whole() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..6 {
        assert_whole(random.u8(1..=12).into(), random.u8(1..=12).into());
    }
}

#[test]
#[ignore = "slow: scripts/all-sizes runs it"]
fn every_size_lays_out_whole() {
    for a in 1..=12 {
        for b in 1..=12 {
            assert_whole(a, b);
        }
    }
}

#[test]
fn sizes_2_to_4_take_few_sheets() {
    for (sizes, count) in
        [("2", 3), ("3", 3), ("4", 4), ("2,3", 4), ("2,4", 5), ("3,4", 5), ("2,3,4", 6)]
    {
        assert_eq!(
            document(&[("size", sizes)], Audience::Players).sheets().len(),
            count,
            "{sizes}"
        );
    }
}

#[test]
fn the_time_on_the_rules_is_true_of_the_smallest_size() {
    for (sizes, time) in [("3,7", "10 to 20 minutes"), ("1+7", "10 to 20"), ("3+4", "Over 20")] {
        let players = document(&[("size", sizes), ("sheets", "rules")], Audience::Players);
        let text: String = sheets_named(&players, "Rules").iter().flatten().map(words).collect();
        assert!(text.contains(time), "{sizes}: {text}");
        assert_eq!(text.contains("Start with 3 frogs a side"), sizes == "3,7");
    }
}
