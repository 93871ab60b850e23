//! The table of sheets: what a host can choose with `--sheets`, and what each choice adds to a kit.

use strum::{IntoStaticStr, VariantArray};

use super::common::{Context, Part};
use super::key::preparing::PlayersSheets;
use super::{key, players};
use crate::Error;

/// The values of `--sheets`, in the order of printing. `ExitTicket` is called `exit-ticket`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is named after its value")]
pub enum SheetKind {
    Rules,
    Boards,
    Log,
    Investigation,
    Challenges,
    ExitTicket,
    TakeHome,
    Lesson,
    HintCards,
}

impl SheetKind {
    /// The sheets of a kit whose host chooses none.
    pub(crate) const USUAL: [Self; 3] = [Self::Rules, Self::Boards, Self::Log];

    /// Its entry in the table.
    pub(crate) fn spec(self) -> SheetSpec {
        match self {
            Self::Rules => SheetSpec {
                players: |context| {
                    vec![players::rules::part(context), players::team::part(context)]
                },
                shows_title: true,
                ..PLAIN
            },
            Self::Boards => SheetSpec { players: players::boards::parts, ..PLAIN },
            Self::Log => SheetSpec { players: players::log::parts, ..PLAIN },
            Self::Investigation => SheetSpec {
                players: |context| vec![players::investigation::part(context)],
                key: InKey::AfterRoutes(|context| Ok(vec![key::answers::part(context)?])),
                hand_out: HandOut::WithoutLesson("play-investigation"),
                ..PLAIN
            },
            Self::Challenges => SheetSpec {
                players: |context| vec![players::challenges::part(context)],
                key: InKey::AfterRoutes(|context| Ok(vec![key::challenge_answers::part(context)?])),
                hand_out: HandOut::Later("play-challenges"),
                ..PLAIN
            },
            Self::ExitTicket => SheetSpec {
                players: |context| vec![players::ticket::part(context)],
                key: InKey::AfterRoutes(|context| Ok(vec![key::marking::part(context)?])),
                copies: players::ticket::copies,
                hand_out: HandOut::WithoutLesson("play-tickets"),
                stands_alone: false,
                ..PLAIN
            },
            Self::TakeHome => SheetSpec {
                players: |context| Vec::from_iter(players::take_home::part(context)),
                copies: players::take_home::copies,
                shows_title: true,
                ..PLAIN
            },
            // A lesson also gives the kit its projector, which shows the title.
            Self::Lesson => SheetSpec {
                key: InKey::BeforeRoutes(key::lesson::part),
                stands_alone: false,
                shows_title: true,
                ..PLAIN
            },
            Self::HintCards => SheetSpec {
                key: InKey::AfterRoutes(key::hint_cards::parts),
                stands_alone: false,
                ..PLAIN
            },
        }
    }
}

/// All that the rest of the crate knows of one kind of sheet.
pub(crate) struct SheetSpec {
    /// Builds what it adds to the players' document.
    pub(crate) players: fn(&Context<'_>) -> Vec<Part>,
    /// Builds what it adds to the key.
    pub(crate) key: InKey,
    /// Who gets a copy of the players' part.
    pub(crate) copies: fn(&Context<'_>) -> Copied,
    /// When the host hands that out.
    pub(crate) hand_out: HandOut,
    /// Whether it gives the players something to do. A kit needs at least one sheet that does.
    pub(crate) stands_alone: bool,
    /// Whether it prints the host's title.
    pub(crate) shows_title: bool,
}

/// What holds for a sheet unless its entry says otherwise.
const PLAIN: SheetSpec = SheetSpec {
    players: |_| Vec::new(),
    key: InKey::Nothing,
    copies: |_| Copied::ForEachTeam,
    hand_out: HandOut::AtTheStart,
    stands_alone: true,
    shows_title: false,
};

/// What a sheet adds to the key, and where.
pub(crate) enum InKey {
    Nothing,
    /// A plan for the host, which may name the players' sheets by number.
    BeforeRoutes(fn(&Context<'_>, &PlayersSheets<'_>) -> Result<Part, Error>),
    /// Answers, or other help.
    AfterRoutes(fn(&Context<'_>) -> Result<Vec<Part>, Error>),
}

/// Who gets a copy of a sheet.
#[derive(PartialEq)]
pub(crate) enum Copied {
    ForEachTeam,
    /// One copy `serves` so many players. The message `instruction` says so in the key's checklist, and
    /// gets the sheet's number as `$sheets`.
    ForPlayers {
        serves: usize,
        instruction: &'static str,
    },
}

/// When a sheet is handed out. A message becomes an item of the key's checklist, and gets the sheet's number
/// as `$sheets`.
pub(crate) enum HandOut {
    /// It comes with the others, so the checklist need not say when.
    AtTheStart,
    /// This message says when.
    Later(&'static str),
    /// This message says when, unless the kit has a lesson plan, which says so itself.
    WithoutLesson(&'static str),
}
