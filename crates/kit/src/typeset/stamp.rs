//! `stamp(width, height, parts)`, which puts a few small drawings side by side, many times over.
//!
//! A key has thousands of cells but only three kinds of them. Each kind is laid out once, and the
//! cells of a row become a few paths and a few runs of text, which are quicker to export.

use typst::diag::{At, SourceResult};
use typst::engine::Engine;
use typst::foundations::{Array, Content, NativeElement, Packed, StyleChain, elem, func};
use typst::introspection::Locator;
use typst::layout::{Abs, Axes, BlockElem, Em, Frame, FrameItem, Length, Point, Region, Size};
use typst::syntax::Span;
use typst::text::{Glyph, TextItem};
use typst::visualize::{Geometry, Shape};

/// A block with the drawings of `parts`, in which all words lie on top.
#[func]
pub(super) fn stamp(
    span: Span,
    width: Length,
    height: Length,
    /// In turn, a distance from the left and a body. A body has only shapes and words, and takes no styles
    /// from around it.
    parts: Array,
) -> Content {
    let element = Packed::new(StampElem::new(width, height, parts)).spanned(span);
    BlockElem::single_layouter(element, |element, engine, _, _, _| lay_out(element, engine)).pack()
}

/// Keeps the arguments of `stamp` until it is laid out.
#[elem]
struct StampElem {
    #[required]
    width: Length,
    #[required]
    height: Length,
    #[required]
    parts: Array,
}

fn lay_out(element: &Packed<StampElem>, engine: &mut Engine<'_>) -> SourceResult<Frame> {
    let size = Size::new(element.width.abs, element.height.abs);
    let mut stamped = Stamped::default();
    for pair in element.parts.as_slice().chunks_exact(2) {
        let x: Length = pair[0].clone().cast().at(element.span())?;
        let body: Content = pair[1].clone().cast().at(element.span())?;
        let region = Region::new(Size::splat(Abs::inf()), Axes::splat(false));
        let styles = StyleChain::new(&engine.library.styles);
        let frame = typst_layout::layout_frame(engine, &body, Locator::root(), styles, region)?;
        stamped.add(Point::with_x(x.abs), &frame);
    }
    let mut frame = Frame::hard(size);
    frame.push_multiple(stamped.drawings);
    frame.push_multiple(stamped.words.into_iter().map(|(at, text)| (at, FrameItem::Text(text))));
    Ok(frame)
}

#[derive(Default)]
struct Stamped {
    drawings: Vec<(Point, FrameItem)>,
    words: Vec<(Point, TextItem)>,
}

impl Stamped {
    fn add(&mut self, corner: Point, frame: &Frame) {
        for (at, item) in frame.items() {
            let at = corner + *at;
            match item {
                FrameItem::Group(group) if group.transform.is_identity() => {
                    self.add(at, &group.frame);
                }
                FrameItem::Text(text) => self.add_words(at, text),
                FrameItem::Shape(shape, _) if self.joins_a_path(at, shape) => {}
                // It would give every copy the same place in the document.
                FrameItem::Tag(_) => {}
                _ => self.drawings.push((at, item.clone())),
            }
        }
    }

    /// Makes a path part of an earlier one that looks the same, if there is one.
    fn joins_a_path(&mut self, at: Point, shape: &Shape) -> bool {
        let Geometry::Curve(more) = &shape.geometry else { return false };
        for (start, earlier) in &mut self.drawings {
            if let FrameItem::Shape(earlier, _) = earlier
                && (&earlier.fill, &earlier.stroke) == (&shape.fill, &shape.stroke)
                && let Geometry::Curve(path) = &mut earlier.geometry
            {
                let mut more = more.clone();
                more.translate(at - *start);
                path.0.extend(more.0);
                return true;
            }
        }
        false
    }

    /// The same words again continue the run before them.
    fn add_words(&mut self, at: Point, text: &TextItem) {
        let Some((start, run)) = self.words.last_mut().filter(|(start, run)| {
            (start.y, &run.font, run.size, &run.fill) == (at.y, &text.font, text.size, &text.fill)
                && run.stroke == text.stroke
                && run.text.ends_with(text.text.as_str())
        }) else {
            return self.words.push((at, text.clone()));
        };
        let space = Em::from_abs(at.x - start.x - run.width(), run.size);
        if let Some(last) = run.glyphs.last_mut() {
            last.x_advance += space;
        }
        let before = run.text.len() as u16;
        run.glyphs.extend(text.glyphs.iter().map(|glyph| Glyph {
            range: before + glyph.range.start..before + glyph.range.end,
            ..glyph.clone()
        }));
        run.text.push_str(&text.text);
    }
}
