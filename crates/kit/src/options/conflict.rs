//! Choices that make no sense together, each with its remedy.

use std::collections::BTreeSet;

use frogswap_rules::Side;

use super::{Count, Options, Setting, Value};
use crate::kit::take_home_size;
use crate::{Edition, Problem, SheetKind};

/// The most players that a class set is worked out for. Its limit of sheets usually comes far sooner.
const MOST_PLAYERS: usize = 999;

impl Options {
    /// The first of the conflicts between these options.
    pub(super) fn conflict(&self) -> Option<Problem> {
        let checks = [
            Self::small_cell,
            Self::long_row,
            Self::no_take_home,
            Self::nothing_to_play,
            Self::many_players,
            Self::large_team,
        ];
        checks.into_iter().find_map(|check| check(self))
    }

    fn small_cell(&self) -> Option<Problem> {
        let edition = self.edition.spec();
        self.cell.filter(|cell| edition.cell_is_least && *cell < edition.cell)?;
        let problem = Problem::new("problem-large-print-cell").with("least", edition.cell);
        Some(problem.of(Setting::Cell).mended_by(Value::Cell(None)))
    }

    fn long_row(&self) -> Option<Problem> {
        let most = self.edition.spec().most_side?;
        let remedy = match self.sizes.only(|size| Side::BOTH.iter().all(|s| size.of(*s) <= most)) {
            Some(fitting) if fitting == self.sizes => return None,
            Some(fitting) => Value::Size(fitting),
            None => Value::Edition(Edition::Table),
        };
        let problem = Problem::new("problem-large-print-size").with("most", most);
        Some(problem.of(Setting::Size).mended_by(remedy))
    }

    fn no_take_home(&self) -> Option<Problem> {
        if !self.has(SheetKind::TakeHome) || take_home_size(self).is_some() {
            return None;
        }
        let problem = match self.edition.spec().take_home.map(|sheet| sheet.most_cells - 1) {
            Some(frogs) => {
                Problem::new("problem-take-home-size").with("most", frogs).with("each", frogs / 2)
            }
            None => Problem::new("problem-take-home-floor"),
        };
        Some(problem.of(Setting::Sheets).mended_by(self.without(SheetKind::TakeHome)))
    }

    fn nothing_to_play(&self) -> Option<Problem> {
        let id = match self.has(SheetKind::ExitTicket) {
            _ if has_a_game(&self.sheets) => return None,
            true => "problem-ticket-alone",
            false => "problem-nothing-for-players",
        };
        Some(Problem::new(id).of(Setting::Sheets).mended_by(playable(self.sheets.clone())))
    }

    fn many_players(&self) -> Option<Problem> {
        self.players.filter(|Count(players)| *players > MOST_PLAYERS)?;
        let problem = Problem::new("problem-many-players").with("most", MOST_PLAYERS);
        Some(problem.of(Setting::Players).mended_by(Value::Players(None)))
    }

    fn large_team(&self) -> Option<Problem> {
        let most = self.edition.spec().team.most;
        let problem = Problem::new("problem-large-team").with("most", most).of(Setting::TeamSize);
        (self.team_size() > most).then(|| problem.mended_by(Value::TeamSize(None)))
    }

    /// The value of `--sheets` without one of its sheets.
    pub(crate) fn without(&self, sheet: SheetKind) -> Value {
        playable(&self.sheets - &BTreeSet::from([sheet]))
    }
}

fn has_a_game(sheets: &BTreeSet<SheetKind>) -> bool {
    sheets.iter().any(|sheet| sheet.spec().stands_alone)
}

/// These sheets, with the usual ones if they would leave the players nothing.
fn playable(mut sheets: BTreeSet<SheetKind>) -> Value {
    if !has_a_game(&sheets) {
        sheets.extend(SheetKind::USUAL);
    }
    Value::Sheets(sheets)
}
