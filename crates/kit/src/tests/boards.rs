//! The boards in use: with counters on them, under scissors, and as paper spent.

use frogswap_rules::{Search, Side};
use typst::layout::{Abs, Point, Rect};

use super::{cells, document, options, pages, sheets_named, text_of, words};
use crate::theme::Theme;
use crate::typeset::marks::{Mark, marks};
use crate::{DocumentKind, Locale, Options};

fn overlap(one: Rect, other: Rect) -> bool {
    let shared = one.max.min(other.max) - one.min.max(other.min);
    shared.x > Abs::zero() && shared.y > Abs::zero()
}

fn square(around: Rect, side: f64) -> Rect {
    let (middle, half) = ((around.min + around.max) / 2.0, Point::splat(Abs::mm(side / 2.0)));
    Rect::new(middle - half, middle + half)
}

#[test]
fn in_mid_game_the_uncovered_cell_looks_empty_and_numbers_start_and_goal_are_in_view() {
    let kits: [&[_]; 4] = [
        &[("size", "2,3,4")],
        &[("size", "3"), ("lang", "en"), ("ink", "low")],
        &[("size", "1,2+5,12"), ("cell", "25")],
        &[("size", "2,3"), ("edition", "large-print"), ("cell", "90")],
    ];
    for pairs in kits {
        let (options, players) = (options(pairs), document(pairs, DocumentKind::Players));
        let (theme, sheets) = (Theme::new(&options), sheets_named(&players, "Pond"));
        let on_sheets = sheets.iter().map(|sheet| (sheet, cells(sheet, theme.cell)));
        let mut places =
            on_sheets.flat_map(|(sheet, cells)| cells.into_iter().map(move |c| (sheet, c)));
        for size in options.sizes() {
            let route = Search::new(*size).route(Side::A).unwrap();
            let row = route.rows()[route.rows().len() / 2];
            for ((holds, (sheet, cell)), number) in row.cells().zip(&mut places).zip(1..) {
                let mut texts = sheet.iter().filter(|mark| mark.text.is_some());
                let seen_or_hidden =
                    if holds.is_some() { square(cell, theme.counter) } else { cell };
                assert!(!texts.clone().any(|text| overlap(text.bounds, seen_or_hidden)), "{row}");

                let is_dot = |mark: &Mark<'_>| {
                    overlap(mark.bounds, square(cell, 1.0))
                        && mark.bounds.size().x < cell.size().x / 5.0
                };
                assert!(sheet.iter().any(is_dot), "{row}, cell {number}");
                let below = Rect::new(
                    Point::new(cell.min.x, cell.max.y),
                    cell.max + Point::with_y(Abs::mm(9.0)),
                );
                assert!(texts.any(|t| words(t) == number.to_string() && overlap(t.bounds, below)));
            }
            // No text lies in any cell, so these are in view wherever the counters stand.
            let all = text_of(&players, "Pond").replace(' ', "");
            let [start, goal] = [route.rows()[0], route.rows()[size.moves()]];
            assert!(all.contains(&format!("Start{start}")) && all.contains(&format!("Goal{goal}")));
        }
        assert!(places.next().is_none());
    }
}

#[test]
fn the_strips_of_a_kit_have_their_cells_level_and_in_the_same_places_on_every_sheet() {
    let players = document(&[("size", "7,9,12"), ("lang", "en")], DocumentKind::Players);
    let levels = sheets_named(&players, "Pond").into_iter().map(|sheet| {
        let tops = cells(&sheet, 37.0).into_iter().map(|cell| (cell.min.y.to_mm() * 100.0).round());
        let mut tops: Vec<_> = tops.collect();
        tops.dedup();
        tops
    });
    let levels: Vec<_> = levels.collect();
    let most = levels.iter().max_by_key(|own| own.len()).unwrap();
    assert!(levels.len() > 2 && levels.iter().all(|own| most.starts_with(own)), "{levels:?}");
}

/// The share of a turned sheet's printable area, in squares of 5 mm, that a piece or a word reaches
/// into. A counter is a slot, and counts whole.
fn used_share(marks: &[Mark<'_>], theme: &Theme, sheet: Point) -> f64 {
    let area = Point::new(Abs::mm(theme.area.height), Abs::mm(theme.area.width));
    let (corner, step) = ((sheet - area) / 2.0, Abs::mm(5.0));
    let (across, down) = ((area.x / step) as usize, (area.y / step) as usize);
    let is_piece = |slot: &Rect| slot.size().x.to_mm() < theme.counter + 1.0;
    let pieces: Vec<_> =
        marks.iter().map(|m| m.slot.filter(is_piece).unwrap_or(m.bounds)).collect();
    let used = (0..across * down).filter(|at| {
        let min = corner + Point::new(step * (at % across) as f64, step * (at / across) as f64);
        pieces.iter().any(|piece| overlap(*piece, Rect::new(min, min + Point::splat(step))))
    });
    used.count() as f64 / (across * down) as f64
}

#[test]
fn under_5_percent_of_board_sheets_are_more_than_half_empty() {
    let (mut random, mut shares) = (fastrand::Rng::with_seed(10), Vec::new());
    while shares.len() < 200 {
        let size = |random: &mut fastrand::Rng| match random.u8(1..=8) {
            each if random.bool() => each.to_string(),
            a => format!("{a}+{}", random.u8(1..=8)),
        };
        let sizes = Vec::from_iter((0..random.u8(1..=3)).map(|_| size(&mut random))).join(",");
        let cell = random.u8(25..=60).to_string();
        let pairs = [
            ("sheets", "boards"),
            ("size", &sizes),
            ("cell", &cell),
            ("edition", ["table", "large-print"][random.usize(..2)]),
            ("counters", ["flat", "flat", "standing"][random.usize(..3)]),
        ];
        let Ok(options) = Options::parse(pairs, Locale::default()) else { continue };
        for page in pages(&document(&pairs, DocumentKind::Players)) {
            let size = page.frame.size().to_point();
            shares.push(used_share(&marks(&page.frame), &Theme::new(&options), size));
        }
    }
    let half_empty = shares.iter().filter(|share| **share < 0.5).count();
    println!("{half_empty} of {} board sheets are more than half empty", shares.len());
    assert!(half_empty * 20 < shares.len());
}

#[test]
fn a_first_game_comes_first_and_six_large_tents_share_one_sheet() {
    let names = |pairs: &[_]| document(pairs, DocumentKind::Players).sheets().join(" | ");
    let first_game = "How to play | Playing as a team | Ponds and frogs | Log: 2 frogs a side | Log: 3 frogs a side";
    assert_eq!(names(&[("size", "2,3")]), first_game);
    assert_eq!(names(&[]), format!("{first_game} | Pond and frogs | Log: 4 frogs a side"));
    let large = [("size", "3"), ("sheets", "boards"), ("edition", "large-print")];
    assert_eq!(names(&[&large[..], &[("counters", "standing")]].concat()), "Pond | Pond | Frogs");
}
