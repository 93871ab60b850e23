//! The floor game's board: one mat for each cell, shared by all sizes.

use serde_json::{Value, json};

use super::{Kit, boards};

pub(super) fn sheet(kit: &Kit<'_>) -> Value {
    let sizes = kit.options.sizes.iter().map(|size| (size, boards::cell_marks(kit, *size)));
    let sizes: Vec<_> = sizes.collect();
    let longest = sizes.iter().map(|(_, cells)| cells.len()).max().unwrap_or_default();
    let mats = (1..=longest).map(|number| {
        let marks = sizes.iter().filter_map(|(size, cells)| {
            Some(json!({ "size": size.to_string(), "cell": cells.get(number - 1)? }))
        });
        json!({
            "name": kit.words.with("mat-name", &[("number", number.into())]),
            "number": number,
            "marks": marks.collect::<Vec<_>>(),
        })
    });
    let data = json!({ "mats": mats.collect::<Vec<_>>(), "ways": kit.words.section("way", &[]) });
    kit.sheet("mats", &[], data)
}
