//! The logs in use: a whole game is written into every place.

use frogswap_rules::{Search, Side, Size};
use typst::layout::Rect;

use super::{document, options, sheets_named, words};
use crate::sheets::Context;
use crate::typeset::marks::Mark;
use crate::{Document, DocumentKind, Language};

/// The least side of a box, in millimeters, less what rounding may take.
const LEAST_BOX: f64 = 7.49;

/// One numbered line of boxes, with what stands in them.
struct Line {
    number: usize,
    boxes: Vec<Option<char>>,
}

/// The lines of one grid, which is a slot with numbered columns.
fn lines_of(grid: &[&Mark<'_>], slot: Rect) -> Vec<Line> {
    let numbered = |of_cells: bool| {
        let own = grid.iter().filter(|mark| mark.is_cell_number == of_cells);
        Vec::from_iter(
            own.filter_map(|mark| Some((words(mark).parse::<usize>().ok()?, mark.bounds))),
        )
    };
    let (columns, lines) = (numbered(true), numbered(false));
    assert!(columns.iter().map(|(number, _)| *number).eq(1..=columns.len()));
    let middle = |bounds: Rect| (bounds.min + bounds.max) / 2.0;
    assert!((middle(columns[1].1).x - middle(columns[0].1).x).to_mm() > LEAST_BOX);
    for pair in lines.windows(2) {
        assert!((pair[1].1.max.y - pair[0].1.max.y).to_mm() > LEAST_BOX);
    }
    assert!(lines.iter().all(|(_, bounds)| bounds.max.y < slot.max.y));
    let start: String = grid.iter().map(|mark| words(mark)).collect();
    let start = start.replace(|c: char| !"AB.".contains(c), "");
    let line = |(number, _): &(usize, Rect)| Line {
        number: *number,
        boxes: (0..columns.len())
            .map(|at| start.chars().nth(at).filter(|_| *number == 0))
            .collect(),
    };
    lines.iter().map(line).collect()
}

/// Each place for a try: it begins at a line 0, and runs on through the grids that follow.
fn places(sheets: &[Vec<Mark<'_>>]) -> Vec<Vec<Line>> {
    let mut places: Vec<Vec<Line>> = Vec::new();
    for sheet in sheets {
        let mut slots =
            Vec::from_iter(sheet.iter().filter(|mark| mark.is_cell_number).map(|mark| mark.slot));
        slots.dedup();
        for slot in slots {
            let grid = Vec::from_iter(sheet.iter().filter(|mark| mark.slot == slot));
            let lines = lines_of(&grid, slot.unwrap());
            match places.last_mut() {
                Some(place) if lines[0].number > 0 => place.extend(lines),
                _ => places.push(lines),
            }
        }
    }
    places
}

/// Writes a route, than which no game is longer, into every place of the one log in `players`.
/// Returns how many places and sheets it has.
pub(super) fn write_whole_games(players: &Document, pairs: &[(&str, &str)]) -> (usize, usize) {
    let options = options(pairs);
    let (size, messages) = (options.sizes[0], Context::new(&options).words);
    let route = Search::new(size).route(Side::A).unwrap();
    let name = messages.with("log-name", &[("frogs", "#".into())]);
    let sheets = sheets_named(players, name.split('#').next().unwrap());
    let places = places(&sheets);
    for place in &places {
        assert!(place.len() >= route.rows().len() + 2, "{pairs:?} gives away the count of moves");
        for (number, line) in place.iter().enumerate() {
            assert_eq!(line.number, number, "{pairs:?}");
        }
        for (line, row) in place.iter().zip(route.rows()) {
            let wanted = row
                .to_string()
                .chars()
                .map(|mark| Some(mark).filter(|_| line.number == 0))
                .collect::<Vec<_>>();
            assert_eq!(line.boxes, wanted, "{pairs:?}");
        }
    }
    // A place has one heading and one result, however far it runs on.
    for id in ["log-attempt", "log-solved"] {
        let label = messages.get(id);
        let count = sheets.iter().flatten().filter(|mark| words(mark).trim() == label).count();
        assert_eq!(count, places.len(), "{label} in {pairs:?}");
    }
    assert!(!places.is_empty(), "{pairs:?}");
    (places.len(), sheets.len())
}

fn log(size: Size, edition: &str, language: Language) -> (usize, usize) {
    let size = size.to_string();
    let pairs =
        [("sheets", "log"), ("size", &size), ("edition", edition), ("lang", language.code())];
    write_whole_games(&document(&pairs, DocumentKind::Players), &pairs)
}

#[test]
fn the_longest_game_fits_every_place_in_a_seeded_sample_of_sizes_editions_and_languages() {
    let mut random = fastrand::Rng::with_seed(19);
    for language in Language::all() {
        for (edition, most) in [("table", 12), ("large-print", 6), ("floor", 5)] {
            for _ in 0..2 {
                let [a, b] = [(); 2].map(|()| random.u8(1..=most).into());
                log(Size::new(a, b).unwrap(), edition, language);
            }
        }
    }
}

#[test]
fn in_every_language_one_sheet_has_three_places_up_to_3_a_side_and_two_for_4() {
    for language in Language::all() {
        for (each, places) in [(2, 3), (3, 3), (4, 2)] {
            let size = Size::new(each, each).unwrap();
            assert_eq!(log(size, "table", language), (places, 1), "{size} in {language:?}");
        }
    }
}
