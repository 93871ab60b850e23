//! Where the ink lies on a laid-out page.

use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Transform};
use typst::text::TextItem;

use crate::script::LATIN;

/// The label of a block that its text must stay inside.
const SLOT: &str = "slot";

/// The label of a line of cell numbers.
const CELL_NUMBERS: &str = "cell-numbers";

/// The label of a move or a label, which may not break across lines.
const ONE_LINE: &str = "one-line";

/// One piece of text, shape or picture, in the coordinates of its page.
pub(crate) struct Mark<'a> {
    /// For text, the box from the baseline to the top of the capitals.
    pub(crate) bounds: Rect,
    /// The same, but around all of any text that may have accents above its capitals.
    pub(crate) ink: Rect,
    pub(crate) text: Option<&'a TextItem>,
    /// The innermost slot around it.
    pub(crate) slot: Option<Rect>,
    pub(crate) is_cell_number: bool,
    /// Whether it is part of a move or a label that has more than one line.
    pub(crate) is_broken: bool,
    #[cfg(test)]
    pub(crate) is_upside_down: bool,
}

/// What the groups around a mark say of it.
#[derive(Clone, Copy, Default)]
struct Within {
    slot: Option<Rect>,
    is_cell_number: bool,
    is_broken: bool,
}

/// Every mark of a page, in the order of drawing.
pub(crate) fn marks(page: &Frame) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    collect(page, Transform::identity(), Within::default(), &mut marks);
    marks
}

fn collect<'a>(frame: &'a Frame, to_page: Transform, within: Within, marks: &mut Vec<Mark<'a>>) {
    for (at, item) in frame.items() {
        let to_page = to_page.pre_concat(Transform::translate(at.x, at.y));
        let (bounds, text) = match item {
            FrameItem::Group(group) => {
                let to_page = to_page.pre_concat(group.transform);
                let is = |name| group.label.is_some_and(|label| label.resolve().as_str() == name);
                let outline = Rect::from_pos_size(Point::zero(), group.frame.size());
                let within = Within {
                    slot: if is(SLOT) { Some(moved(outline, to_page)) } else { within.slot },
                    is_cell_number: within.is_cell_number || is(CELL_NUMBERS),
                    is_broken: within.is_broken || is(ONE_LINE) && has_several_lines(&group.frame),
                };
                collect(&group.frame, to_page, within, marks);
                continue;
            }
            FrameItem::Text(text) if !text.text.trim().is_empty() => (letters(text), Some(text)),
            FrameItem::Shape(shape, _) => (shape.bbox(false), None),
            FrameItem::Image(_, size, _) => (Rect::from_pos_size(Point::zero(), *size), None),
            _ => continue,
        };
        let ink = text.filter(|text| !text.text.is_ascii()).map(TextItem::bbox);
        let ink = ink.filter(|ink| ink.min.x <= ink.max.x).unwrap_or(bounds);
        marks.push(Mark {
            bounds: moved(bounds, to_page),
            ink: moved(ink, to_page),
            text,
            slot: within.slot,
            is_cell_number: within.is_cell_number,
            is_broken: within.is_broken,
            #[cfg(test)]
            is_upside_down: to_page.sy.get() < 0.0,
        });
    }
}

fn has_several_lines(frame: &Frame) -> bool {
    let texts = Vec::from_iter(marks(frame).into_iter().filter(|mark| mark.text.is_some()));
    texts.windows(2).any(|pair| pair[0].bounds.max.y < pair[1].bounds.min.y)
}

fn letters(text: &TextItem) -> Rect {
    Rect::new(Point::with_y(text.size * -LATIN.reach.0), Point::new(text.width(), Abs::zero()))
}

/// The upright box around a box that has been moved and turned.
fn moved(Rect { min, max }: Rect, transform: Transform) -> Rect {
    let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)];
    let [first, others @ ..] = corners.map(|corner| corner.transform(transform));
    others.into_iter().fold(Rect::new(first, first), |around, corner| {
        Rect::new(around.min.min(corner), around.max.max(corner))
    })
}
