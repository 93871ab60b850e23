//! What a kit holds. It is worked out once from the options, and the sheets read it.

use frogswap_rules::{Side, Size};

use crate::options::CLASSIC;
use crate::{Count, DocumentKind, Edition, Format, Options, SheetKind};

pub(crate) struct Kit {
    pub(crate) play: Play,
    pub(crate) pond: Pond,
    /// The sizes that are played, smallest first. They may be fewer than the host asked for.
    pub(crate) sizes: Vec<Size>,
    /// The size on the take-home sheet, if the kit has that sheet.
    pub(crate) take_home: Option<Size>,
    /// The kinds of sheet, in the order of printing.
    pub(crate) sheets: Vec<SheetKind>,
    /// Whether it is only the take-home sheet, with or without the rules as a sign. Such a kit serves a family
    /// or a drop-in table, where everyone gets a sheet and nobody forms teams.
    pub(crate) is_drop_in: bool,
    /// Who plays, if the host has said how many they are.
    pub(crate) class: Option<Class>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Class {
    pub(crate) players: usize,
    pub(crate) teams: usize,
}

/// How the game is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Play {
    /// With paper counters.
    AtTables,
    /// With people as the frogs.
    OnTheFloor,
    /// With pieces to feel. The kit is then plain text, and has nothing to see or cut.
    ByTouch,
}

/// What the teams play on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pond {
    /// What `boards` gives: a board for each size, or on the floor the mats.
    Boards,
    /// The take-home sheet, since the kit has no boards.
    TakeHome,
    /// A row that the host provides.
    Homemade,
}

impl Kit {
    pub(crate) fn of(options: &Options) -> Self {
        let play = match (options.format, options.edition) {
            (Format::Txt, _) => Play::ByTouch,
            (_, Edition::Floor) => Play::OnTheFloor,
            (_, Edition::Table | Edition::LargePrint) => Play::AtTables,
        };
        let take_home = take_home_size(options).filter(|_| options.has(SheetKind::TakeHome));
        let (pond, sizes) = match take_home {
            _ if options.has(SheetKind::Boards) => (Pond::Boards, options.sizes.to_vec()),
            Some(size) => (Pond::TakeHome, vec![size]),
            None => (Pond::Homemade, options.sizes.to_vec()),
        };
        // The rules and the pond come first. A listener needs the pond in hand to follow the rules.
        let (rules, pond_sheet) = (Some(SheetKind::Rules), pond.sheet());
        let opening = if play == Play::ByTouch { [pond_sheet, rules] } else { [rules, pond_sheet] };
        let mut sheets = Vec::from_iter(options.sheets.iter().copied());
        sheets.sort_by_key(|kind| opening.iter().take_while(|one| **one != Some(*kind)).count());
        let class = options.players.map(|Count(players)| Class::of(players, options));
        Self { play, pond, sizes, take_home, sheets, is_drop_in: is_drop_in(options), class }
    }

    pub(crate) fn has(&self, kind: SheetKind) -> bool {
        self.sheets.contains(&kind)
    }

    /// Whether the take-home sheet is all that there is.
    pub(crate) fn is_one_sheet(&self) -> bool {
        self.sheets == [SheetKind::TakeHome]
    }

    /// Its documents, the players' first.
    pub(crate) fn documents(&self) -> Vec<DocumentKind> {
        let has_projector = self.has(SheetKind::Lesson) && self.play != Play::ByTouch;
        let projector = has_projector.then_some(DocumentKind::Projector);
        let class_set = self.class.map(|_| DocumentKind::ClassSet);
        let documents =
            [Some(DocumentKind::Players), class_set, Some(DocumentKind::Key), projector];
        documents.into_iter().flatten().collect()
    }

    pub(crate) fn smallest(&self) -> Size {
        self.sizes[0]
    }

    pub(crate) fn largest(&self) -> Size {
        self.sizes[self.sizes.len() - 1]
    }

    /// Whether some size has more frogs than the first.
    pub(crate) fn grows(&self) -> bool {
        self.largest().cells() > self.smallest().cells()
    }

    /// How many frogs of `side` serve every size.
    pub(crate) fn frogs(&self, side: Side) -> usize {
        self.sizes.iter().map(|size| size.of(side)).max().unwrap_or_default()
    }
}

impl Class {
    /// So many players in as few teams as the options allow. At a drop-in table they all count as one.
    pub(crate) fn of(players: usize, options: &Options) -> Self {
        let teams = if is_drop_in(options) { 1 } else { players.div_ceil(options.team_size()) };
        Self { players, teams }
    }

    /// How many teams there are of which size, the larger first. Sizes differ by one at most, so that
    /// nobody is left over.
    pub(crate) fn team_sizes(self) -> impl Iterator<Item = (usize, usize)> {
        let (size, larger) = (self.players / self.teams, self.players % self.teams);
        [(larger, size + 1), (self.teams - larger, size)]
            .into_iter()
            .filter(|(teams, _)| *teams > 0)
    }
}

impl Pond {
    /// The kind of sheet that has it.
    pub(crate) fn sheet(self) -> Option<SheetKind> {
        match self {
            Self::Boards => Some(SheetKind::Boards),
            Self::TakeHome => Some(SheetKind::TakeHome),
            Self::Homemade => None,
        }
    }
}

pub(crate) fn is_drop_in(options: &Options) -> bool {
    let others = options.sheets.iter().filter(|kind| **kind != SheetKind::Rules);
    others.eq(&[SheetKind::TakeHome])
}

/// The size that a take-home sheet would have: the classic one, or else the largest that fits it.
pub(crate) fn take_home_size(options: &Options) -> Option<Size> {
    let most = options.edition.spec().take_home?.most_cells;
    let fitting = options.sizes.iter().copied().filter(|size| size.cells() <= most);
    fitting.max_by_key(|size| (*size == CLASSIC, *size))
}
