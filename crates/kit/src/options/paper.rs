//! Papers as people name them.

use strum::{IntoStaticStr, VariantArray};

use super::choice::{by_name, named};
use super::{Choice, length, typed};
use crate::Problem;

/// How far, in millimeters, a measure that a host types may be from the paper's.
const ROUNDING: f64 = 1.0;

/// The paper that a file is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 in.
    Letter,
}

impl Paper {
    /// Both papers.
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// Its value for `--paper`.
    pub fn name(self) -> &'static str {
        Choice::name(self)
    }

    /// Its width and height in millimeters.
    pub(crate) fn sides(self) -> [f64; 2] {
        match self {
            Self::A4 => [210.0, 297.0],
            Self::Letter => [215.9, 279.4],
        }
    }

    /// Whether `text` is its two sides, such as `8.5x11` or `21 × 29,7 cm`.
    fn measures(self, text: &str) -> bool {
        let Some((width, height)) = text.split_once(['x', '×', '*']) else { return false };
        let Some([width, height]) =
            length::measure(width).zip(length::measure(height)).map(<[_; 2]>::from)
        else {
            return false;
        };
        let units = height
            .1
            .or(width.1)
            .map_or(length::UNITS.map(|(length, _)| length).to_vec(), |unit| vec![unit]);
        units.into_iter().any(|unit| {
            [width.0, height.0]
                .into_iter()
                .zip(self.sides())
                .all(|(given, side)| (given * unit - side).abs() < ROUNDING)
        })
    }
}

impl Choice for Paper {
    /// A name in any of the kit's languages, with or without a word for paper, or else its measures.
    fn alias(name: &str) -> Option<Self> {
        let name = typed::words("typed-paper")
            .fold(typed::unaccented(name), |name, word| name.replace(&word, ""));
        let joined = |name: &str| name.replace(['-', '_', ' ', '(', ')'], "");
        let is_meant = |paper: &Self| {
            let id = format!("typed-{}", paper.name());
            paper.measures(&name) || typed::words(&id).any(|known| joined(&known) == joined(&name))
        };
        Self::ALL.into_iter().find(is_meant)
    }

    /// Whoever asks for a larger paper is told how else to get a larger game.
    fn parse(text: &str) -> Result<Self, Problem> {
        by_name(text, &named(), Self::alias)
            .map_err(|_| Problem::new("problem-paper").quoting(text))
    }
}
