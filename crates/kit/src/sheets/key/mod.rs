//! The host's key. It names the players' sheets by number, so it is made once those are laid out.

pub(crate) mod answers;
mod any_row;
pub(crate) mod challenge_answers;
mod drop_in;
mod help;
pub(crate) mod hint_cards;
pub(crate) mod lesson;
pub(crate) mod marking;
pub(crate) mod preparing;
mod routes;
mod running;

use frogswap_rules::Search;

use super::common::{Context, Part};
use super::table::InKey;
use crate::Error;
use preparing::PlayersSheets;

/// All parts of the key, in order: the help, the checklist, a lesson's plan, the routes, and the answers.
pub(crate) fn parts(
    context: &Context<'_>,
    players: &PlayersSheets<'_>,
) -> Result<Vec<Part>, Error> {
    let kit = &context.kit;
    let (mut plans, mut answers) = (Vec::new(), Vec::new());
    for kind in &kit.sheets {
        match kind.spec().key {
            InKey::Nothing => (),
            InKey::BeforeRoutes(part) => plans.push(part(context, players)?),
            InKey::AfterRoutes(parts) => answers.extend(parts(context)?),
        }
    }
    let later = Vec::from_iter(plans.into_iter().chain(for_each_size(context)?).chain(answers));
    let running = match kit.is_drop_in {
        true => drop_in::part(context, players),
        false => Some(running::part(context, players, &later)),
    };
    Ok([help::part(context, &later)?].into_iter().chain(running).chain(later).collect())
}

/// The routes of each size, and its rows to look up.
fn for_each_size(context: &Context<'_>) -> Result<Vec<Part>, Error> {
    let mut parts = Vec::new();
    for size in context.kit.sizes.iter().copied() {
        let search = Search::new(size);
        parts.push(routes::part(context, size, &search)?);
        if !context.kit.is_one_sheet() {
            parts.extend(any_row::part(context, size, &search));
        }
    }
    Ok(parts)
}
