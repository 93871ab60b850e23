//! `set-once(body, width)`, a function that we add to Typst.
//!
//! Typst lays out what a template has measured a second time to draw it, since the two differ in
//! their place in the document. This gives both the same place, so the second finds the first in
//! Typst's cache. For the same reason, a body that it returns may be drawn only once.

use comemo::Tracked;
use typst::diag::{At, SourceResult};
use typst::engine::Engine;
use typst::foundations::{
    Content, Context, Dict, NativeElement, Packed, Smart, StyleChain, dict, elem, func,
};
use typst::introspection::{Location, Locator};
use typst::layout::{Abs, Axes, BlockElem, Frame, Length, Region, Size};
use typst::syntax::Span;
use typst::utils::hash128;

/// Returns the `height` of the body at that width, and the `body` to draw in a place as wide.
#[func(contextual)]
pub(super) fn set_once(
    engine: &mut Engine<'_>,
    context: Tracked<'_, Context<'_>>,
    span: Span,
    body: Content,
    width: Length,
) -> SourceResult<Dict> {
    let styles = context.styles().at(span)?.to_map();
    let element = Packed::new(OnceElem::new(body.styled_with_map(styles)));
    let height = lay_out(&element, engine, width.abs)?.height();
    let body = BlockElem::single_layouter(element, |element, engine, _, _, region| {
        lay_out(element, engine, region.size.x)
    });
    let body = body.with_width(Smart::Custom(width.into())).pack();
    Ok(dict! { "height" => height, "body" => body })
}

/// Keeps the body, with its styles, until it is drawn.
#[elem]
struct OnceElem {
    #[required]
    body: Content,
}

fn lay_out(element: &Packed<OnceElem>, engine: &mut Engine<'_>, width: Abs) -> SourceResult<Frame> {
    let locator = Locator::synthesize(Location::new(hash128(&element.body)));
    let region = Region::new(Size::new(width, Abs::inf()), Axes::new(true, false));
    let styles = StyleChain::new(&engine.library.styles);
    typst_layout::layout_frame(engine, &element.body, locator, styles, region)
}
