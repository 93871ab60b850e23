//! `art(file, paints, unit, width)`, which turns one of the SVG files in `assets` into paths.
//! An image would be blurred by some SVG readers, and could not take the theme's colors.
//!
//! A file has only `path` and `circle` elements. All ends and corners of its lines are round.

use kurbo::{BezPath, Circle, PathEl, Shape as _};
use roxmltree::{Document, Node};
use typst::diag::{At, SourceResult, StrResult, eco_format};
use typst::foundations::{Args, Dict, Str};
use typst::layout::{Abs, Frame, FrameItem, Length, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::visualize::{
    Color, Curve, FillRule, FixedStroke, Geometry, LineCap, LineJoin, Paint, Shape,
};

use crate::asset;

/// Returns a frame of no size, from whose corner the drawing reaches `width` far to the right, or
/// mirrored to the left if `width` is negative. `paints` has a color or none for each color that the
/// file names. Its paths are written with `unit` for each of the file's units, and then scaled.
pub(super) fn art(args: &mut Args) -> SourceResult<Frame> {
    let (file, paints): (Str, Dict) = (args.expect("file")?, args.expect("paints")?);
    let (unit, width): (Length, Length) = (args.expect("unit")?, args.expect("width")?);
    let mut frame = painted(&file, &paints, unit.abs).at(args.span)?;
    let factor = width.abs / frame.width();
    frame.transform(Transform::scale(Ratio::new(factor), Ratio::new(factor.abs())));
    frame.set_size(Size::zero());
    Ok(frame)
}

/// The drawing at its own size, made once however often and however large it is used.
#[comemo::memoize]
fn painted(file: &str, paints: &Dict, unit: Abs) -> StrResult<Frame> {
    let text = asset(file).and_then(|bytes| str::from_utf8(bytes).ok());
    let svg = Document::parse(text.ok_or_else(|| eco_format!("there is no drawing {file}"))?)
        .map_err(|error| eco_format!("{file}: {error}"))?;
    let svg = svg.root_element();

    let mut shapes: Vec<Shape> = Vec::new();
    for node in svg.children().filter(Node::is_element) {
        let shape = shape(node, paints, unit).map_err(|error| eco_format!("{file}: {error}"))?;
        // Neighbors that look alike become one path, unless a fill may have to hide an outline.
        let may_hide = shape.fill.is_some() && shape.stroke.is_some();
        match (shapes.last_mut(), shape) {
            (
                Some(Shape { geometry: Geometry::Curve(path), fill, stroke, .. }),
                Shape {
                    geometry: Geometry::Curve(more), fill: own_fill, stroke: own_stroke, ..
                },
            ) if !may_hide && *fill == own_fill && *stroke == own_stroke => path.0.extend(more.0),
            (_, shape) => shapes.push(shape),
        }
    }
    let width = svg.attribute("viewBox").and_then(|view| view.split(' ').nth(2)?.parse().ok());
    let width: f64 = width.ok_or_else(|| eco_format!("{file} has no viewBox"))?;
    let mut frame = Frame::hard(Size::with_x(unit * width));
    for shape in shapes.into_iter().filter(|shape| shape.fill.is_some() || shape.stroke.is_some()) {
        frame.push(Point::zero(), FrameItem::Shape(shape, Span::detached()));
    }
    Ok(frame)
}

fn shape(node: Node<'_, '_>, paints: &Dict, unit: Abs) -> StrResult<Shape> {
    let number = |name| {
        let number = node.attribute(name).and_then(|text| text.parse::<f64>().ok());
        number.ok_or_else(|| eco_format!("{name} is not a number"))
    };
    let paint = |name| -> StrResult<Option<Paint>> {
        let color = paints.get(node.attribute(name).unwrap_or("none"))?.clone();
        Ok(color.cast::<Option<Color>>().map_err(|error| error.message().clone())?.map(Paint::from))
    };
    let path = match node.attribute("d") {
        Some(path) => BezPath::from_svg(path).map_err(|error| eco_format!("{error}"))?,
        None => Circle::new((number("cx")?, number("cy")?), number("r")?).to_path(0.1),
    };
    let stroke = match paint("stroke")? {
        Some(paint) => Some(FixedStroke {
            cap: LineCap::Round,
            join: LineJoin::Round,
            ..FixedStroke::from_pair(paint, unit * number("stroke-width")?)
        }),
        None => None,
    };
    let geometry = Geometry::Curve(curve(path, unit)?);
    Ok(Shape { geometry, fill: paint("fill")?, fill_rule: FillRule::NonZero, stroke })
}

fn curve(path: BezPath, unit: Abs) -> StrResult<Curve> {
    // A circle's handles would otherwise take nine digits each in the PDF.
    let length = |units: f64| unit * ((100.0 * units).round() / 100.0);
    let at = |point: kurbo::Point| Point::new(length(point.x), length(point.y));
    let mut curve = Curve::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => curve.move_(at(to)),
            PathEl::LineTo(to) => curve.line(at(to)),
            PathEl::CurveTo(first, second, to) => curve.cubic(at(first), at(second), at(to)),
            PathEl::ClosePath => curve.close(),
            PathEl::QuadTo(..) => return Err("a path has a quadratic curve".into()),
        }
    }
    Ok(curve)
}
