//! Checks laid-out pages against the print rules, since Typst lets text overflow in silence.

use typst::layout::{Abs, Frame, Point, Rect};

use super::marks::{Mark, marks};
use crate::fonts::ROWS_FAMILY;
use crate::measures::Extent;
use crate::script::{LATIN, Script};
use crate::theme::Theme;

/// How far, in points, text may pass an edge or touch other text before it counts. Punctuation
/// and kerning reach about this far.
const TOLERANCE: f64 = 1.0;

/// How far apart the letters of one row are at most, in heights of a letter.
const NEXT_CELL: f64 = 4.0;

/// Says what is wrong with a page that breaks a rule.
pub(crate) fn check(frame: &Frame, theme: &Theme) -> Result<(), String> {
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
        // An accent that is set apart from its letter has no width, and its own baseline means nothing.
        let is_accent = mark.text.is_some_and(|text| text.width() == Abs::zero());
        let slot = mark.slot.filter(|_| !is_accent);
        if slot.is_some_and(|slot| !contains(slot, mark.bounds, Abs::pt(TOLERANCE))) {
            return Err(format!("{} overflows its place", name(mark)));
        }
        let Some(text) = mark.text else { continue };
        if text.glyphs.iter().any(|glyph| glyph.id == 0) {
            return Err(format!("{} has a character that the fonts lack", name(mark)));
        }
        if mark.is_broken {
            return Err(format!("{} is a move or a label that breaks across lines", name(mark)));
        }
        if !text.size.fits(Abs::pt(least_type)) {
            return Err(format!("{} is smaller than {least_type} pt", name(mark)));
        }
    }
    let texts = Vec::from_iter(marks.iter().filter(|mark| mark.text.is_some()));
    if let Some(pair) = texts.windows(2).find(|pair| is_reversed(pair[0], pair[1])) {
        return Err(format!("{} and {} are in the wrong order", name(pair[0]), name(pair[1])));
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

/// Whether a row or its cell numbers go on to the left. Text is drawn in the order of reading.
fn is_reversed(one: &Mark<'_>, next: &Mark<'_>) -> bool {
    let is_of_row =
        |mark: &Mark<'_>| mark.text.is_some_and(|text| text.font.info().family == ROWS_FAMILY);
    let number = |mark: &Mark<'_>| {
        mark.text.filter(|_| mark.is_cell_number)?.text.trim().parse::<usize>().ok()
    };
    let is_level = one.bounds.min.y < next.bounds.max.y && next.bounds.min.y < one.bounds.max.y;
    // Where prose is mirrored, one whole row may well stand to the left of another.
    let is_near = one.bounds.min.x - next.bounds.max.x < NEXT_CELL * one.bounds.size().y;
    is_level
        && next.bounds.min.x < one.bounds.min.x
        && (is_of_row(one) && is_of_row(next) && is_near
            || number(one).zip(number(next)).is_some_and(|(one, next)| one < next))
}

/// The box that other text must keep out of, by the script that reaches furthest in it.
fn body(mark: &Mark<'_>) -> Option<Rect> {
    let (text, mut body) = (mark.text?, mark.bounds);
    // Its bounds run from the baseline to the top of the capitals, unless it is turned.
    let is_upright = body.size().y.approx_eq(text.size * LATIN.reach.0);
    if let Some(script) = Script::in_text(&text.text).last().filter(|_| is_upright) {
        body.min.y = body.max.y - text.size * script.reach.0;
        body.max.y += text.size * script.reach.1;
    }
    Some(body)
}

/// Two pieces of text that lie on top of each other, found by a sweep down the page.
fn collision<'a>(marks: &'a [Mark<'a>]) -> Option<(&'a Mark<'a>, &'a Mark<'a>)> {
    let tolerance = Abs::pt(TOLERANCE);
    let mut texts = Vec::from_iter(marks.iter().filter_map(|mark| Some((body(mark)?, mark))));
    texts.sort_by_key(|(body, _)| body.min.y);
    texts.iter().enumerate().find_map(|(index, (Rect { min, max }, one))| {
        let mut level =
            texts[index + 1..].iter().take_while(|(other, _)| other.min.y < max.y - tolerance);
        let (_, other) =
            level.find(|(other, _)| other.max.x.min(max.x) - other.min.x.max(min.x) > tolerance)?;
        Some((*one, *other))
    })
}

fn name(mark: &Mark<'_>) -> String {
    mark.text.map_or("a drawing".into(), |text| format!("{:?}", text.text.as_str()))
}
