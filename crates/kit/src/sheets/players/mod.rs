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

/// All parts of the players' document, in order. Layout moves the boards of later games behind the first
/// game's logs.
pub(crate) fn parts(context: &Context<'_>) -> Vec<Part> {
    let mut parts = Vec::new();
    for kind in context.kit.sheets.iter().copied() {
        parts.extend((kind.spec().players)(context).into_iter().map(|part| part.of_kind(kind)));
    }
    parts
}
