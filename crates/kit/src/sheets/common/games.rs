//! Which sizes a lesson plays. Its plan and its projector both follow this.

use frogswap_rules::{Search, Size, Standing};

use crate::SheetKind;
use crate::kit::{Kit, Play};
use crate::options::CLASSIC;

pub(crate) fn can_get_stuck(size: Size) -> bool {
    // Only the smallest sizes are in doubt, and a search of the largest takes a while.
    size >= CLASSIC
        || Search::new(size).rows().any(|(_, found)| found.standing == Standing::Blocked)
}

/// The one or two sizes that the lesson gives its time to. A size that cannot get stuck is only a warm-up,
/// unless the kit has no other.
pub(crate) fn games(kit: &Kit) -> &[Size] {
    let sizes = &kit.sizes;
    let first = sizes.iter().position(|size| can_get_stuck(*size)).unwrap_or_default();
    &sizes[first..sizes.len().min(first + 2)]
}

/// Whether a lesson begins without writing, and leaves its second size as an extension. That is the lesson for
/// younger children, unless they play on the floor, where the watchers write.
pub(crate) fn begins_unwritten(kit: &Kit) -> bool {
    !kit.has(SheetKind::Investigation) && kit.play != Play::OnTheFloor
}
