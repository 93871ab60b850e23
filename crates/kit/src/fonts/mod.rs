//! Which fonts a document gets, and what they can print. No system font is ever used.

pub(crate) mod files;

use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;

use crate::Error;
use crate::script::{LATIN, SCRIPTS, Script};

pub(crate) const ROWS_FAMILY: &str = "Atkinson Hyperlegible Mono";

/// The fonts of some scripts. A document gets only those that it needs, and no others are read.
pub(crate) struct FontSet {
    pub(crate) fonts: Vec<Font>,
    pub(crate) book: LazyHash<FontBook>,
}

impl FontSet {
    /// The Latin fonts are in every set.
    pub(crate) fn of(scripts: &[&Script]) -> Result<&'static Self, Error> {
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
        let fonts = names.map(|name| load(name));
        let fonts = fonts.collect::<Result<Vec<_>, _>>()?;
        Ok(SETS[place]
            .get_or_init(|| Self { book: LazyHash::new(FontBook::from_fonts(&fonts)), fonts }))
    }
}

fn load(name: &'static str) -> Result<Font, Error> {
    files::read(name).and_then(|bytes| Font::new(Bytes::new(bytes), 0)).ok_or(Error::Font(name))
}

/// The fonts for some scripts. If one cannot be had, layout says so.
fn fonts_of(scripts: &[&Script]) -> &'static [Font] {
    FontSet::of(scripts).map_or(&[], |set| &set.fonts)
}

/// The bold of a family, in which titles are set.
fn bold_of(script: &Script, family: &str) -> Option<&'static Font> {
    fonts_of(&[script]).iter().rfind(|font| font.info().family == family)
}

fn covers(script: &Script, family: &str, c: char) -> bool {
    bold_of(script, family).is_some_and(|font| font.info().coverage.contains(c.into()))
}

/// Whether a title may hold this character.
pub(crate) fn can_print(c: char) -> bool {
    let script = Script::of(c);
    [script, &LATIN]
        .into_iter()
        .any(|script| script.families().any(|family| covers(script, family, c)))
}

/// The fonts to try for a title, in order. One family sets all its letters of a script, if one can.
pub(crate) fn for_title(title: &str) -> Vec<&'static Font> {
    let others = Script::in_text(title).filter(|script| **script != LATIN);
    let fonts = [&LATIN].into_iter().chain(others).flat_map(|script| {
        let mut families = Vec::from_iter(script.families());
        if title
            .chars()
            .any(|c| Script::of(c) == script && can_print(c) && !covers(script, script.family, c))
        {
            families.reverse();
        }
        families.into_iter().filter_map(|family| bold_of(script, family))
    });
    fonts.collect()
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
    for name in ["None.ttf", "NotoSans-OFL.txt"] {
        assert!(load(name).unwrap_err().to_string().contains(name));
    }
}

#[test]
fn the_zero_has_no_slash() {
    for font in fonts_of(&[]).iter().filter(|font| font.info().family == LATIN.family) {
        let face = ttf_parser::Face::parse(font.data(), 0).unwrap();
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
