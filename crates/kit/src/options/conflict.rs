//! Choices that make no sense together, each with its remedy.

use std::collections::BTreeSet;

use frogswap_rules::{Side, Size};

use super::{Choice, Locale, Options, Setting, SheetKind};
use crate::Problem;
use crate::edition::TABLE;

impl Options {
    /// The first of the conflicts between these options.
    pub(super) fn conflict(&self) -> Option<Problem> {
        let checks = [Self::small_cell, Self::long_row, Self::no_take_home, Self::nothing_to_play];
        checks.into_iter().find_map(|check| check(self))
    }

    fn small_cell(&self) -> Option<Problem> {
        let least = self.edition.cell;
        self.cell.filter(|cell| self.edition.cell_is_least && *cell < least)?;
        let problem = Problem::new("problem-large-print-cell").with("least", least);
        Some(problem.of(Setting::Cell).mended_by(Setting::Cell, ""))
    }

    fn long_row(&self) -> Option<Problem> {
        let most = self.edition.most_side?;
        let fits = |size: &&Size| Side::BOTH.iter().all(|side| size.of(*side) <= most);
        let fitting = Vec::from_iter(self.sizes.iter().filter(fits).map(Size::to_string));
        let problem = Problem::new("problem-large-print-size").with("most", most).of(Setting::Size);
        match fitting.len() {
            all if all == self.sizes.len() => None,
            0 => Some(problem.mended_by(Setting::Edition, TABLE.name)),
            _ => Some(problem.mended_by(Setting::Size, fitting.join(","))),
        }
    }

    fn no_take_home(&self) -> Option<Problem> {
        if !self.has(SheetKind::TakeHome) || self.take_home_size().is_some() {
            return None;
        }
        let problem = match self.edition.take_home.map(|sheet| sheet.most_cells - 1) {
            Some(frogs) => {
                Problem::new("problem-take-home-size").with("most", frogs).with("each", frogs / 2)
            }
            None => Problem::new("problem-take-home-floor"),
        };
        Some(
            problem
                .of(Setting::Sheets)
                .mended_by(Setting::Sheets, self.without(SheetKind::TakeHome)),
        )
    }

    fn nothing_to_play(&self) -> Option<Problem> {
        let id = match self.has(SheetKind::ExitTicket) {
            _ if has_a_game(&self.sheets) => return None,
            true => "problem-ticket-alone",
            false => "problem-nothing-for-players",
        };
        let remedy = playable(self.sheets.clone());
        Some(Problem::new(id).of(Setting::Sheets).mended_by(Setting::Sheets, remedy))
    }

    /// The value of `--sheets` without one of its sheets.
    pub(crate) fn without(&self, sheet: SheetKind) -> String {
        playable(&self.sheets - &BTreeSet::from([sheet]))
    }
}

fn has_a_game(sheets: &BTreeSet<SheetKind>) -> bool {
    let needs_others = [SheetKind::Lesson, SheetKind::HintCards, SheetKind::ExitTicket];
    sheets.iter().any(|sheet| !needs_others.contains(sheet))
}

/// These sheets as a value of `--sheets`, with the usual ones if they leave the players nothing.
fn playable(mut sheets: BTreeSet<SheetKind>) -> String {
    if !has_a_game(&sheets) {
        sheets.extend(Options::usual(Locale::default()).sheets);
    }
    Vec::from_iter(sheets.into_iter().map(Choice::name)).join(",")
}
