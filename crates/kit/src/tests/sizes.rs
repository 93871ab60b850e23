//! Every size lays out whole.

use typst::foundations::{NativeElement, StyleChain};
use typst::introspection::Introspector;
use typst::model::FigureElem;

use super::{document, sheets_named, words};
use crate::{Audience, Document};

fn pictures_described_as(document: &Document, start: &str) -> usize {
    let figures = document.pages.introspector().query(&FigureElem::ELEM.select());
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

    // Each cell is a slot that says who starts there.
    let boards = sheets_named(&players, "Board");
    let cells: Vec<_> = boards
        .iter()
        .flatten()
        .filter(|mark| words(mark).contains("starts"))
        .filter_map(|mark| mark.slot)
        .filter(|slot| slot.size().x.to_mm() < 100.0)
        .collect();
    assert_eq!(cells.len(), a + b + 1, "{size}");
    for cell in cells {
        let sides = [cell.size().x, cell.size().y].map(|side| (side.to_mm() * 100.0).round());
        assert_eq!(sides, [3700.0; 2], "{size}");
    }

    // The first attempt's line numbers stand left of all other numbers.
    let mut lines = Vec::new();
    for sheet in sheets_named(&players, "Log") {
        let numbers = sheet
            .iter()
            .filter_map(|mark| Some((words(mark).parse::<usize>().ok()?, mark.bounds.max)));
        let numbers: Vec<_> = numbers.collect();
        let left = numbers.iter().map(|(_, at)| at.x.to_mm()).fold(f64::MAX, f64::min);
        let column: Vec<_> = numbers.iter().filter(|(_, at)| at.x.to_mm() < left + 0.1).collect();
        assert!(column.windows(2).all(|pair| (pair[1].1.y - pair[0].1.y).to_mm() > 7.49), "{size}");
        lines.extend(column.iter().map(|(line, _)| *line));
    }
    let last = *lines.iter().max().unwrap();
    assert!(last >= a * b + a + b + 2, "{size}");
    assert_eq!(lines[..=last], Vec::from_iter(0..=last), "{size}");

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
    for (a, b) in [(1, 1), (1, 9), (7, 2), (6, 6), (12, 1), (12, 12)] {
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
fn the_briefs_sizes_take_few_sheets() {
    for (sizes, count) in
        [("2", 3), ("3", 3), ("4", 3), ("2,3", 4), ("2,4", 5), ("3,4", 5), ("2,3,4", 6)]
    {
        assert_eq!(
            document(&[("size", sizes)], Audience::Players).sheets().len(),
            count,
            "{sizes}"
        );
    }
}
