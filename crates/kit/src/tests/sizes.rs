//! Every size lays out whole.

use frogswap_rules::{Search, Size};
use typst::foundations::{NativeElement, StyleChain};
use typst::introspection::Introspector;
use typst::model::FigureElem;

use super::logs::write_whole_games;
use super::{cells, document, sheets_named, text_of, words};
use crate::document::Body;
use crate::{Document, DocumentKind};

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
    let players = document(&[("size", &size)], DocumentKind::Players);
    assert_eq!(pictures_described_as(&players, "Frog A"), a, "{size}");
    assert_eq!(pictures_described_as(&players, "Frog B"), b, "{size}");
    assert_eq!(players.sheets()[..2], ["How to play", "Playing as a team"], "{size}");

    let boards = sheets_named(&players, "Pond");
    assert_eq!(boards.iter().flat_map(|sheet| cells(sheet, 37.0)).count(), a + b + 1, "{size}");

    write_whole_games(&players, &[("size", &size)]);

    let key = document(&[("size", &size)], DocumentKind::Key);
    let routes = sheets_named(&key, "Routes");
    let says = routes
        .iter()
        .flatten()
        .map(words)
        .filter(|say| say.contains(" slides ") || say.contains(" jumps "));
    assert_eq!(says.count(), 2 * (a * b + a + b), "{size}");
    let lists_rows = key.sheets().iter().any(|name| name.contains("Look up a row"));
    assert_eq!(lists_rows, Search::new(Size::new(a, b).unwrap()).rows().count() <= 72, "{size}");
}

#[test]
fn the_extreme_sizes_lay_out_whole() {
    for (a, b) in [(1, 1), (3, 3), (1, 9), (7, 2), (6, 6), (3, 12), (12, 1), (12, 12)] {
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
        [("2", 4), ("3", 4), ("4", 5), ("2,3", 5), ("2,4", 6), ("3,4", 6), ("2,3,4", 7)]
    {
        assert_eq!(
            document(&[("size", sizes)], DocumentKind::Players).sheets().len(),
            count,
            "{sizes}"
        );
    }
}

#[test]
fn the_time_on_the_rules_is_true_of_the_smallest_size() {
    for (sizes, time) in [("3,7", "10 to 20 minutes"), ("1+7", "10 to 20"), ("3+4", "more than 20")]
    {
        let players = document(&[("size", sizes), ("sheets", "rules")], DocumentKind::Players);
        let text = text_of(&players, "Playing as a team");
        assert!(text.contains(time), "{sizes}: {text}");
        assert_eq!(text.contains("Start with 3 frogs a side"), sizes == "3,7");
    }
}
