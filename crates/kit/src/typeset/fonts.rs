//! The fonts inside the binary. No system font is ever used.

use std::sync::LazyLock;

use ttf_parser::Face;
use typst::foundations::Bytes;
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;

use crate::asset;

const TITLE_FAMILY: &str = "Atkinson Hyperlegible Next";

/// For titles in Vietnamese, Greek and Cyrillic, and other letters that the usual family lacks.
const FALLBACK_FAMILY: &str = "Noto Sans";

const FILES: [&str; 4] = [
    "fonts/AtkinsonHyperlegibleNext-Regular.ttf",
    "fonts/AtkinsonHyperlegibleNext-Bold.ttf",
    "fonts/AtkinsonHyperlegibleMono-Bold.ttf",
    "fonts/NotoSans-Bold.ttf",
];

pub(super) static FONTS: LazyLock<[Font; FILES.len()]> = LazyLock::new(|| FILES.map(load));

/// The fonts are part of the program, so one that does not load is a bug and no reason to go on.
fn load(path: &str) -> Font {
    let font = asset(path).and_then(|bytes| Font::new(Bytes::new(bytes), 0));
    font.unwrap_or_else(|| panic!("the bundled font {path} does not load"))
}

pub(super) static BOOK: LazyLock<LazyHash<FontBook>> =
    LazyLock::new(|| LazyHash::new(FontBook::from_fonts(FONTS.iter())));

fn covers(family: &str, c: char) -> bool {
    let mut faces = FONTS.iter().map(Font::info).filter(|face| face.family == family);
    faces.any(|face| face.coverage.contains(c.into()))
}

/// Whether a title may hold this character.
pub(crate) fn can_print(c: char) -> bool {
    covers(TITLE_FAMILY, c) || covers(FALLBACK_FAMILY, c)
}

/// The families to try for a title, so that one of them sets all of it where it can.
pub(crate) fn families_for(title: &str) -> [&'static str; 2] {
    if title.chars().all(|c| covers(TITLE_FAMILY, c)) {
        [TITLE_FAMILY, FALLBACK_FAMILY]
    } else {
        [FALLBACK_FAMILY, TITLE_FAMILY]
    }
}

/// How far any letter of a title reaches out sideways from its place, as a share of the type size.
pub(crate) fn overhang(title: &str) -> f64 {
    let of = |face: &Face<'_>, letter: char| {
        let glyph = face.glyph_index(letter)?;
        let (ink, advance) = (face.glyph_bounding_box(glyph)?, face.glyph_hor_advance(glyph)?);
        let reach = f64::max(-f64::from(ink.x_min), f64::from(ink.x_max) - f64::from(advance));
        // An accent has no place of its own.
        (advance > 0).then(|| reach / f64::from(face.units_per_em()))
    };
    let faces = FONTS.iter().filter_map(|font| Face::parse(font.data(), 0).ok());
    let reaches = faces.flat_map(|face| title.chars().filter_map(move |letter| of(&face, letter)));
    reaches.fold(0.0, f64::max)
}

#[test]
#[should_panic(expected = "NotoSans-OFL.txt does not load")]
fn a_font_that_does_not_load_is_named() {
    load("fonts/NotoSans-OFL.txt");
}

#[test]
fn the_zero_has_no_slash() {
    for font in FONTS.iter().filter(|font| font.info().family == TITLE_FAMILY) {
        let face = Face::parse(font.data(), 0).unwrap();
        let table = |tag| face.raw_face().table(ttf_parser::Tag::from_bytes(tag)).unwrap();
        let format = face.tables().head.index_to_location_format;
        let places = ttf_parser::loca::Table::parse(
            face.tables().maxp.number_of_glyphs,
            format,
            table(b"loca"),
        );
        let start = places.unwrap().glyph_range(face.glyph_index('0').unwrap()).unwrap().start;
        // A glyph begins with its number of contours. A slash makes two holes, and so three.
        assert_eq!(table(b"glyf")[start..start + 2], [0, 2]);
    }
}
