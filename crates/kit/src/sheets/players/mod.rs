//! The players' sheets. They give nothing away.

pub(crate) mod boards;
pub(crate) mod cards;
pub(crate) mod challenges;
pub(crate) mod investigation;
pub(crate) mod log;
pub(crate) mod mats;
pub(crate) mod plan;
pub(crate) mod rules;
pub(crate) mod take_home;
pub(crate) mod team;
pub(crate) mod ticket;

use super::common::{Context, Part};

/// All parts of the players' document, in order.
pub(crate) fn parts(context: &Context<'_>) -> Vec<Part> {
    let mut parts = Vec::new();
    for kind in context.kit.sheets.iter().copied() {
        parts.extend((kind.spec().players)(context).into_iter().map(|part| part.of_kind(kind)));
    }
    // The sheets of a first game come first, so that a host can leave out the rest.
    let later = &context.kit.sizes[boards::first_game(context)..];
    let games = parts.iter().rposition(|part| part.size.is_some()).map_or(0, |last| last + 1);
    parts[..games].sort_by_key(|part| part.size.is_some_and(|size| later.contains(&size)));
    parts
}
