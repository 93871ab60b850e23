use rustc_hash::FxHashMap;

use crate::{MoveKind, Row, Size};

impl Size {
    /// How many tries a team needs on average, if it jumps whenever it can and otherwise picks a slide at
    /// random.
    ///
    /// ```
    /// use frogswap_rules::Size;
    ///
    /// assert_eq!(Size::new(3, 3)?.tries(), 4.0);
    /// assert_eq!(Size::new(1, 8)?.tries(), 1.0);
    /// # Ok::<(), frogswap_rules::SizeOutOfRange>(())
    /// ```
    pub fn tries(self) -> f64 {
        chance(Row::start(self), &mut FxHashMap::default()).recip()
    }
}

/// The chance that such a team reaches the goal from `row`.
fn chance(row: Row, known: &mut FxHashMap<Row, f64>) -> f64 {
    if let Some(chance) = known.get(&row) {
        return *chance;
    }
    let can_jump = row.legal_moves().any(|step| step.kind == MoveKind::Jump);
    let choices = row.legal_moves().filter(|step| !can_jump || step.kind == MoveKind::Jump);
    let onward = Vec::from_iter(choices.map(|step| chance(row.moved(step.from), known)));
    let chance = match onward.len() {
        0 => f64::from(row == Row::goal(row.size())),
        count => onward.iter().sum::<f64>() / count as f64,
    };
    known.insert(row, chance);
    chance
}
