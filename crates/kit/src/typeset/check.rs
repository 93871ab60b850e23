//! Checks laid-out pages against the print rules, since Typst lets text overflow in silence.

use typst::layout::{Abs, Frame, Point, Rect};
use typst_layout::Page;

use super::marks::{Mark, marks};
use crate::measures::Extent;
use crate::theme::Theme;

/// How far, in points, text may pass an edge or touch other text before it counts. Punctuation
/// and kerning reach about this far.
const TOLERANCE: f64 = 1.0;

/// Says what is wrong with the first page that breaks a rule.
pub(crate) fn check(pages: &[Page], theme: &Theme) -> Result<(), String> {
    pages.iter().zip(1..).try_for_each(|(page, number)| {
        check_frame(&page.frame, theme).map_err(|error| format!("sheet {number}: {error}"))
    })
}

fn check_frame(frame: &Frame, theme: &Theme) -> Result<(), String> {
    let marks = marks(frame);
    let (area, least_type) = (centered(theme.printable, frame), theme.scale.small);
    // The footer is on every sheet, and only the body is a slot.
    if marks.iter().all(|mark| mark.slot.is_none()) {
        return Err("it is blank".into());
    }
    for mark in &marks {
        if !contains(area, mark.ink, Abs::zero()) {
            return Err(format!("{} lies outside the printable area", name(mark)));
        }
        if mark.slot.is_some_and(|slot| !contains(slot, mark.bounds, Abs::pt(TOLERANCE))) {
            return Err(format!("{} overflows its place", name(mark)));
        }
        let Some(text) = mark.text else { continue };
        if text.glyphs.iter().any(|glyph| glyph.id == 0) {
            return Err(format!("{} has a character that the fonts lack", name(mark)));
        }
        if !text.size.fits(Abs::pt(least_type)) {
            return Err(format!("{} is smaller than {least_type} pt", name(mark)));
        }
    }
    match collision(&marks) {
        Some((one, other)) => Err(format!("{} is printed over {}", name(one), name(other))),
        None => Ok(()),
    }
}

/// An upright `area` in the middle of a sheet, and turned if that is.
fn centered(area: Extent, frame: &Frame) -> Rect {
    let (short, long) = (Abs::mm(area.width), Abs::mm(area.height));
    let upright = frame.width() < frame.height();
    let half = if upright { Point::new(short, long) } else { Point::new(long, short) } / 2.0;
    let center = frame.size().to_point() / 2.0;
    Rect::new(center - half, center + half)
}

fn contains(outer: Rect, inner: Rect, tolerance: Abs) -> bool {
    let (before, after) = (outer.min - inner.min, inner.max - outer.max);
    [before.x, before.y, after.x, after.y].into_iter().all(|past| past <= tolerance)
}

/// Two pieces of text that lie on top of each other, found by a sweep down the page.
fn collision<'a>(marks: &'a [Mark<'a>]) -> Option<(&'a Mark<'a>, &'a Mark<'a>)> {
    let tolerance = Abs::pt(TOLERANCE);
    let mut texts: Vec<_> = marks.iter().filter(|mark| mark.text.is_some()).collect();
    texts.sort_by_key(|mark| mark.bounds.min.y);
    texts.iter().enumerate().find_map(|(index, one)| {
        let Rect { min, max } = one.bounds;
        let mut level =
            texts[index + 1..].iter().take_while(|m| m.bounds.min.y < max.y - tolerance);
        let other =
            level.find(|m| m.bounds.max.x.min(max.x) - m.bounds.min.x.max(min.x) > tolerance)?;
        Some((*one, *other))
    })
}

fn name(mark: &Mark<'_>) -> String {
    mark.text.map_or("a drawing".into(), |text| format!("{:?}", text.text.as_str()))
}
