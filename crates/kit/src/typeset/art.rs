//! `art(file, paints, width)`, which turns one of the SVG files in `assets` into paths.
//! An image would be blurred by some SVG readers, and could not take the theme's colors.
//!
//! Only plain fills and strokes are drawn. All ends and corners of lines are round.

use typst::diag::{At, StrResult, eco_format};
use typst::foundations::{Content, Dict, NativeElement, Packed, Str, elem, func};
use typst::layout::{Abs, BlockElem, Frame, FrameItem, Length, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::visualize::{
    Color, Curve, FillRule, FixedStroke, Geometry, LineCap, LineJoin, Paint, Shape,
};
use usvg::tiny_skia_path::{self, PathSegment};

use crate::asset;

/// A block of no size, from whose corner the drawing reaches out.
#[func]
pub(super) fn art(
    span: Span,
    /// The drawing's path in `assets`.
    file: Str,
    /// A color or none for each color that the file names.
    paints: Dict,
    /// How far the drawing reaches to the right. If this is negative, it is mirrored to the left.
    width: Length,
) -> Content {
    let element = Packed::new(ArtElem::new(file, paints, width)).spanned(span);
    let block = BlockElem::single_layouter(element, |element, _, _, _, _| {
        let mut frame = painted(&element.file, &element.paints).at(element.span())?;
        let factor = element.width.abs / frame.width();
        frame.transform(Transform::scale(Ratio::new(factor), Ratio::new(factor.abs())));
        frame.set_size(Size::zero());
        Ok(frame)
    });
    block.pack()
}

/// Keeps the arguments of `art` until it is laid out.
#[elem]
struct ArtElem {
    #[required]
    file: Str,
    #[required]
    paints: Dict,
    #[required]
    width: Length,
}

/// The drawing at its own size, made once however often and however large it is used.
#[comemo::memoize]
fn painted(file: &str, paints: &Dict) -> StrResult<Frame> {
    let bytes = asset(file).ok_or_else(|| eco_format!("there is no drawing {file}"))?;
    let tree = usvg::Tree::from_data(bytes, &usvg::Options::default())
        .map_err(|error| eco_format!("{file}: {error}"))?;
    let mut frame = Frame::hard(Size::with_x(Abs::pt(tree.size().width().into())));
    for path in paths(tree.root()) {
        let shape = shape(path, paints).map_err(|error| eco_format!("{file}: {error}"))?;
        if shape.fill.is_some() || shape.stroke.is_some() {
            frame.push(Point::zero(), FrameItem::Shape(shape, Span::detached()));
        }
    }
    Ok(frame)
}

fn paths(group: &usvg::Group) -> Vec<&usvg::Path> {
    let within = group.children().iter().flat_map(|node| match node {
        usvg::Node::Group(group) => paths(group),
        usvg::Node::Path(path) => vec![&**path],
        _ => Vec::new(),
    });
    within.collect()
}

fn shape(path: &usvg::Path, paints: &Dict) -> StrResult<Shape> {
    let themed = |given: &usvg::Paint| -> StrResult<Option<Paint>> {
        let is_given = |name: &Str| {
            let named = name
                .parse::<svgtypes::Color>()
                .map(|color| usvg::Color::new_rgb(color.red, color.green, color.blue));
            named.is_ok_and(|color| *given == usvg::Paint::Color(color))
        };
        let (_, color) = paints
            .iter()
            .find(|(name, _)| is_given(name))
            .ok_or_else(|| eco_format!("the theme has no color for {given:?}"))?;
        Ok(color
            .clone()
            .cast::<Option<Color>>()
            .map_err(|error| error.message().clone())?
            .map(Paint::from))
    };
    let transform = path.abs_transform();
    let stroke = match path.stroke() {
        Some(stroke) => themed(stroke.paint())?.map(|paint| FixedStroke {
            cap: LineCap::Round,
            join: LineJoin::Round,
            ..FixedStroke::from_pair(paint, rounded(stroke.width().get() * transform.get_scale().0))
        }),
        None => None,
    };
    let fill = path.fill().map_or(Ok(None), |fill| themed(fill.paint()))?;
    let outline = path.data().clone().transform(transform).ok_or("a path has no size")?;
    Ok(Shape {
        geometry: Geometry::Curve(curve(&outline)?),
        fill,
        fill_rule: FillRule::NonZero,
        stroke,
    })
}

/// A circle's handles would otherwise take nine digits each in the PDF.
fn rounded(units: f32) -> Abs {
    Abs::pt((100.0 * f64::from(units)).round() / 100.0)
}

fn curve(path: &tiny_skia_path::Path) -> StrResult<Curve> {
    let at = |point: tiny_skia_path::Point| Point::new(rounded(point.x), rounded(point.y));
    let mut curve = Curve::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => curve.move_(at(to)),
            PathSegment::LineTo(to) => curve.line(at(to)),
            PathSegment::CubicTo(first, second, to) => curve.cubic(at(first), at(second), at(to)),
            PathSegment::Close => curve.close(),
            PathSegment::QuadTo(..) => return Err("a path has a quadratic curve".into()),
        }
    }
    Ok(curve)
}
