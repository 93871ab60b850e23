//! Which fonts a document gets, and what they can print. No system font is ever used.

use std::sync::OnceLock;

use ttf_parser::Face;
use typst::foundations::Bytes;
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;

use super::font_files;
use crate::Error;
use crate::script::{LATIN, SCRIPTS, Script};

/// For titles in Vietnamese, Greek and Cyrillic, and other letters that the usual family lacks.
const FALLBACK_FAMILY: &str = "Noto Sans";

pub(super) const ROWS_FAMILY: &str = "Atkinson Hyperlegible Mono";

/// The fonts of some scripts. A document gets only those that it needs, and no others are read.
pub(super) struct FontSet {
    pub(super) fonts: Vec<Font>,
    pub(super) book: LazyHash<FontBook>,
}

impl FontSet {
    /// The Latin fonts are in every set.
    pub(super) fn of(scripts: &[&Script]) -> Result<&'static Self, Error> {
        const COUNT: usize = 1 << SCRIPTS.len();
        static SETS: [OnceLock<FontSet>; COUNT] = [const { OnceLock::new() }; COUNT];
        let is_wanted = |script: &&Script| **script == LATIN || scripts.contains(script);
        let place =
            SCRIPTS.iter().fold(0, |bits, script| 2 * bits + usize::from(is_wanted(script)));
        if let Some(set) = SETS[place].get() {
            return Ok(set);
        }
        // A file that is missing may come later, so a failure is not remembered.
        let names = SCRIPTS.into_iter().filter(is_wanted).flat_map(|script| script.files);
        let fonts = names.map(|name| load(name, font_files::read(name)?));
        let fonts = fonts.collect::<Result<Vec<_>, _>>()?;
        Ok(SETS[place]
            .get_or_init(|| Self { book: LazyHash::new(FontBook::from_fonts(&fonts)), fonts }))
    }
}

fn load(name: &str, bytes: &'static [u8]) -> Result<Font, Error> {
    Font::new(Bytes::new(bytes), 0)
        .ok_or_else(|| Error::Failed(format!("the font {name} does not load")))
}

/// The fonts for some scripts. If one cannot be had, layout says so.
fn fonts_of(scripts: &[&Script]) -> &'static [Font] {
    FontSet::of(scripts).map_or(&[], |set| &set.fonts)
}

/// Whether the bold of a family, in which titles are set, has a character.
fn covers(family: &str, c: char) -> bool {
    let mut faces = fonts_of(&[Script::of(c)]).iter().map(Font::info);
    faces.rfind(|face| face.family == family).is_some_and(|face| face.coverage.contains(c.into()))
}

/// Whether a title may hold this character.
pub(crate) fn can_print(c: char) -> bool {
    covers(Script::of(c).family, c) || covers(FALLBACK_FAMILY, c)
}

/// The families to try for a title, so that one of them sets all its Latin, Greek and Cyrillic.
pub(crate) fn families_for(title: &str) -> Vec<&'static str> {
    let mut families = vec![LATIN.family, FALLBACK_FAMILY];
    if title.chars().any(|c| *Script::of(c) == LATIN && !covers(LATIN.family, c)) {
        families.reverse();
    }
    let others = Script::in_text(title).filter(|script| **script != LATIN);
    families.extend(others.map(|script| script.family));
    families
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
    let fonts = fonts_of(&Vec::from_iter(Script::in_text(title)));
    let faces = fonts.iter().filter_map(|font| Face::parse(font.data(), 0).ok());
    let reaches = faces.flat_map(|face| title.chars().filter_map(move |letter| of(&face, letter)));
    reaches.fold(0.0, f64::max)
}

/// The characters of a script in `text` that some weight of its family lacks.
#[cfg(test)]
pub(crate) fn missing(script: &Script, text: &str) -> String {
    let faces =
        || fonts_of(&[script]).iter().map(Font::info).filter(|face| face.family == script.family);
    let own = text.chars().filter(|c| Script::of(*c) == script && !c.is_whitespace());
    own.filter(|c| faces().any(|face| !face.coverage.contains((*c).into()))).collect()
}

#[test]
fn an_english_kit_reads_no_font_of_another_script() {
    assert_eq!(fonts_of(&[&LATIN]).len(), LATIN.files.len());
    assert!(fonts_of(&SCRIPTS).len() > LATIN.files.len());
}

#[test]
fn a_font_that_is_missing_or_broken_is_named() {
    assert!(font_files::read("None.ttf").unwrap_err().to_string().contains("None.ttf"));
    assert!(load("Cut.ttf", b"\0\x01").unwrap_err().to_string().contains("Cut.ttf"));
}

#[test]
fn the_zero_has_no_slash() {
    for font in fonts_of(&[]).iter().filter(|font| font.info().family == LATIN.family) {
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
