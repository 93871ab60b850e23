//! `ink-of(line)`, a function that we add to Typst.
//!
//! Typst's own bounds of a text leave out where shaping puts an accent. This lays the line out and reads
//! the place of each glyph, so it holds for whichever fonts Typst chooses.

use comemo::Tracked;
use typst::diag::{At, SourceResult};
use typst::engine::Engine;
use typst::foundations::{Content, Context, Dict, dict, func};
use typst::introspection::Locator;
use typst::layout::{Abs, Axes, Region, Size};
use typst::syntax::Span;
use typst::text::TextItem;

use super::marks::{Mark, marks};

/// One glyph of a line. Its measures are shares of the type size.
struct Placed {
    /// Where in the line's text its letter starts. An accent shares this with its letter.
    letter: u16,
    start: f64,
    end: f64,
    /// The edges of its ink, which are infinite and inside out if it has none.
    left: f64,
    right: f64,
    above: f64,
    below: f64,
}

/// Returns how far the ink reaches `above` the baseline, `below` it, and `sideways` past a letter's own
/// place, as shares of the type size. The line's bottom edge must be its baseline.
#[func(contextual)]
pub(super) fn ink_of(
    engine: &mut Engine<'_>,
    context: Tracked<'_, Context<'_>>,
    span: Span,
    line: Content,
) -> SourceResult<Dict> {
    let styles = context.styles().at(span)?;
    let region = Region::new(Size::splat(Abs::inf()), Axes::splat(false));
    let frame = typst_layout::layout_frame(engine, &line, Locator::root(), styles, region)?;
    let glyphs = Vec::from_iter(marks(&frame).iter().flat_map(|mark| placed(mark, frame.height())));

    let (mut above, mut below, mut sideways) = (0.0_f64, 0.0_f64, 0.0_f64);
    // A line may end after any letter.
    for letter in glyphs.chunk_by(|one, next| one.letter == next.letter) {
        let (start, end) = (letter[0].start, letter[letter.len() - 1].end);
        for glyph in letter {
            above = above.max(glyph.above);
            below = below.max(glyph.below);
            sideways = sideways.max(start - glyph.left).max(glyph.right - end);
        }
    }
    Ok(dict! { "above" => above, "below" => below, "sideways" => sideways })
}

fn placed(mark: &Mark<'_>, baseline: Abs) -> Vec<Placed> {
    let Some(text) = mark.text else { return Vec::new() };
    // Typst sets a raised accent as a text of its own.
    let (mut end, raised) = (mark.bounds.min.x, baseline - mark.bounds.max.y);
    let glyphs = text.glyphs.iter().map(|glyph| {
        let alone = TextItem { glyphs: vec![glyph.clone()], ..text.clone() };
        // In this box `max.y` is the top, and `min.y` the bottom.
        let (start, ink) = (end, alone.bbox());
        end += alone.width();
        Placed {
            letter: glyph.span.1,
            start: start / text.size,
            end: end / text.size,
            left: (start + ink.min.x) / text.size,
            right: (start + ink.max.x) / text.size,
            above: (raised - ink.max.y) / text.size,
            below: (ink.min.y - raised) / text.size,
        }
    });
    glyphs.collect()
}
