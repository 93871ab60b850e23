//! The players' way from play to the formula. It holds no answer.

use frogswap_rules::Size;
use serde_json::{Value, json};

use super::{Kit, size};

pub(super) const PLAYED: [Size; 4] = [size(1, 1), size(2, 2), size(3, 3), size(4, 4)];
pub(super) const PREDICTED: [Size; 2] = [size(5, 5), size(10, 10)];
pub(super) const UNEQUAL: [Size; 3] = [size(1, 2), size(2, 3), size(2, 4)];

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let names = |sizes: &[Size]| sizes.iter().map(Size::to_string).collect::<Vec<_>>();
    let data = json!({
        "played": names(&PLAYED),
        "predicted": names(&PREDICTED),
        "unequal": names(&UNEQUAL),
        "columns": kit.words.section("tally", &[]),
    });
    kit.sheet("investigation", &[], data)
}
