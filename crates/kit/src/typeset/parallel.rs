//! `map-at-once(items, function)`, a function that we add to Typst.
//!
//! Typst lays out finished pages side by side, but runs a template on one thread, and that is where all the
//! measuring is done.

use comemo::Tracked;
use typst::diag::SourceResult;
use typst::engine::Engine;
use typst::foundations::{Array, Context, Func, func};

/// The same as `items.map(function)`, but on every thread that we have.
#[func(contextual)]
pub(super) fn map_at_once(
    engine: &mut Engine<'_>,
    context: Tracked<'_, Context<'_>>,
    items: Array,
    function: Func,
) -> SourceResult<Array> {
    engine.parallelize(items, |engine, item| function.call(engine, context, [item])).collect()
}
