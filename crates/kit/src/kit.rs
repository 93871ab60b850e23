//! What a kit holds. It is worked out once from the options, and the sheets read it.

use frogswap_rules::{Side, Size};

use crate::options::CLASSIC;
use crate::{DocumentKind, Edition, Format, Options, SheetKind};

pub(crate) struct Kit {
    pub(crate) play: Play,
    pub(crate) pond: Pond,
    /// The sizes that are played, smallest first. They may be fewer than the host asked for.
    pub(crate) sizes: Vec<Size>,
    /// The size on the take-home sheet, if the kit has that sheet.
    pub(crate) take_home: Option<Size>,
    /// The kinds of sheet, in the order of printing.
    pub(crate) sheets: Vec<SheetKind>,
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
        Self { play, pond, sizes, take_home, sheets }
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
        [DocumentKind::Players, DocumentKind::Key].into_iter().chain(projector).collect()
    }

    pub(crate) fn smallest(&self) -> Size {
        self.sizes[0]
    }

    pub(crate) fn largest(&self) -> Size {
        self.sizes[self.sizes.len() - 1]
    }

    /// How many frogs of `side` serve every size.
    pub(crate) fn frogs(&self, side: Side) -> usize {
        self.sizes.iter().map(|size| size.of(side)).max().unwrap_or_default()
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

/// The size that a take-home sheet would have: the classic one, or else the largest that fits it.
pub(crate) fn take_home_size(options: &Options) -> Option<Size> {
    let most = options.edition.spec().take_home?.most_cells;
    let fitting = options.sizes.iter().copied().filter(|size| size.cells() <= most);
    fitting.max_by_key(|size| (*size == CLASSIC, *size))
}
