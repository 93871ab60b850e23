/// One of the documents that [options give](crate::Options::documents).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DocumentKind {
    /// The players' sheets.
    Players,
    /// The players' sheets, in the numbers and the order in which they are handed out.
    ClassSet,
    /// The host's key.
    Key,
    /// The pages of a lesson that are shown to the room.
    Projector,
}

impl DocumentKind {
    pub(crate) const ALL: &[Self] = &[Self::Players, Self::ClassSet, Self::Key, Self::Projector];

    pub(crate) fn file_stem(self) -> &'static str {
        match self {
            Self::Players => "players",
            Self::ClassSet => "class-set",
            Self::Key => "host-key",
            Self::Projector => "projector",
        }
    }
}
