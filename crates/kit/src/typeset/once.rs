//! `set-once(body, width)`, a function that we add to Typst.
//!
//! Typst lays out what a template has measured a second time to draw it, since the two differ in
//! their place in the document. This gives both the same place, so the second finds the first in
//! Typst's cache. For the same reason, a body that it returns may be drawn only once.

use comemo::Tracked;
use typst::diag::{At, SourceResult};
use typst::engine::Engine;
use typst::foundations::{
    Args, Content, Context, NativeElement, Packed, Smart, StyleChain, Value, dict,
};
use typst::introspection::{Location, Locator};
use typst::layout::{Abs, Axes, BlockElem, Frame, Length, PadElem, Region, Size};
use typst::utils::hash128;

/// Returns the `height` of the body at that width, and the `body` to draw in a place as wide.
pub(super) fn set_once(
    engine: &mut Engine<'_>,
    context: Tracked<'_, Context<'_>>,
    args: &mut Args,
) -> SourceResult<Value> {
    let (body, width): (Content, Length) = (args.expect("body")?, args.expect("width")?);
    let styles = context.styles().at(args.span)?.to_map();
    // A layouter has to be handed an element, and a padding of nothing is the plainest.
    let element = Packed::new(PadElem::new(body.styled_with_map(styles)));
    let height = lay_out(&element, engine, width.abs)?.height();
    let body = BlockElem::single_layouter(element, |element, engine, _, _, region| {
        lay_out(element, engine, region.size.x)
    });
    let body = body.with_width(Smart::Custom(width.into())).pack();
    Ok(Value::Dict(dict! { "height" => height, "body" => body }))
}

fn lay_out(element: &Packed<PadElem>, engine: &mut Engine<'_>, width: Abs) -> SourceResult<Frame> {
    let locator = Locator::synthesize(Location::new(hash128(&element.body)));
    let region = Region::new(Size::new(width, Abs::inf()), Axes::new(true, false));
    let styles = StyleChain::new(&engine.library.styles);
    typst_layout::layout_frame(engine, &element.body, locator, styles, region)
}
