//! Which documents there are, and for whom.

/// Who a document is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Audience {
    /// The players, to whom nothing is given away.
    Players,
    /// The host.
    Host,
}

impl Audience {
    /// The players, then the host.
    pub const BOTH: [Self; 2] = [Self::Players, Self::Host];

    /// What the names of the files of the kit, or of the key, begin with.
    pub fn file_stem(self) -> &'static str {
        DocumentKind::from(self).file_stem()
    }
}

/// One of the documents that [options give](crate::Options::documents).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DocumentKind {
    /// The players' sheets.
    Kit,
    /// The host's key.
    Key,
    /// The pages of a lesson that are shown to the room.
    Projector,
}

impl DocumentKind {
    pub(crate) const ALL: &[Self] = &[Self::Kit, Self::Key, Self::Projector];

    /// Who may see it.
    pub fn audience(self) -> Audience {
        match self {
            Self::Kit | Self::Projector => Audience::Players,
            Self::Key => Audience::Host,
        }
    }

    pub(crate) fn file_stem(self) -> &'static str {
        match self {
            Self::Kit => "players",
            Self::Key => "host-key",
            Self::Projector => "projector",
        }
    }
}

/// The document that an audience always gets.
impl From<Audience> for DocumentKind {
    fn from(audience: Audience) -> Self {
        match audience {
            Audience::Players => Self::Kit,
            Audience::Host => Self::Key,
        }
    }
}
