//! How far the ink of a title reaches. Typst's own bounds leave out where shaping puts an accent.

use rustybuzz::{Face, UnicodeBuffer};
use serde::Serialize;
use typst::text::Font;
use unicode_segmentation::UnicodeSegmentation;

/// As shares of the type size: above the baseline, below it, and sideways past a letter's own place.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Ink {
    above: f64,
    below: f64,
    sideways: f64,
}

impl Ink {
    /// Each letter is set in the first of `fonts` that has it.
    pub(crate) fn of(title: &str, fonts: &[&Font]) -> Self {
        let font_for = |letter: &str| {
            let first = u32::from(letter.chars().next()?);
            let has = |font: &&Font, c: u32| font.info().coverage.contains(c);
            let whole = fonts.iter().position(|font| letter.chars().all(|c| has(font, c.into())));
            whole.or_else(|| fonts.iter().position(|font| has(font, first)))
        };
        let letters =
            Vec::from_iter(title.graphemes(true).map(|letter| (font_for(letter), letter)));
        let mut ink = Self::default();
        for run in letters.chunk_by(|one, next| one.0 == next.0) {
            if let Some(face) = run[0].0.and_then(|at| Face::from_slice(fonts[at].data(), 0)) {
                ink.add(&face, &String::from_iter(run.iter().map(|(_, letter)| *letter)));
            }
        }
        ink
    }

    fn add(&mut self, face: &Face<'_>, text: &str) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(face, &[], buffer);
        let share = |units: i32| f64::from(units) / f64::from(face.units_per_em());
        let glyphs = Vec::from_iter(shaped.glyph_infos().iter().zip(shaped.glyph_positions()));
        // A line may end after any letter, which is a cluster of glyphs.
        for letter in glyphs.chunk_by(|one, next| one.0.cluster == next.0.cluster) {
            let (width, mut x) = (letter.iter().map(|(_, place)| place.x_advance).sum::<i32>(), 0);
            for (glyph, place) in letter {
                let id = ttf_parser::GlyphId(glyph.glyph_id as u16);
                if let Some(own) = face.glyph_bounding_box(id) {
                    let [left, right] =
                        [own.x_min, own.x_max].map(|edge| x + place.x_offset + i32::from(edge));
                    let [low, high] =
                        [own.y_min, own.y_max].map(|edge| place.y_offset + i32::from(edge));
                    self.above = self.above.max(share(high));
                    self.below = self.below.max(share(-low));
                    self.sideways = self.sideways.max(share((-left).max(right - width)));
                }
                x += place.x_advance;
            }
        }
    }
}
