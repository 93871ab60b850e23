//! A part of a document: the data for one template, which becomes one sheet or runs on over several.

use std::any::Any;

use frogswap_rules::Size;
use serde::Serialize;

use super::{Context, Text};
use crate::SheetKind;
use crate::sheets::table::Copied;
use crate::words::Messages;

/// The struct with a part's rows and sentences. Its template gets its fields as those of `data`.
pub(crate) trait PartData: erased_serde::Serialize + Any + Send + Sync {
    /// Says the same as plain text. The floor game and the projector have no text, and leave this out.
    fn write(&self, _text: &mut Text<'_>) {}
}

erased_serde::serialize_trait_object!(PartData);

/// [`Context::part`](super::Context::part) makes one.
#[derive(Serialize)]
pub(crate) struct Part {
    pub(crate) template: &'static str,
    /// All messages that are named after the template.
    pub(crate) words: Messages,
    /// Its message `name`.
    #[serde(skip)]
    pub(crate) name: String,
    /// The heading where it runs on.
    pub(crate) continued: String,
    /// The value of `--sheets` that it belongs to, if it is one of the players' parts.
    #[serde(skip)]
    pub(crate) kind: Option<SheetKind>,
    /// The size that it is about, if it is about one.
    #[serde(skip)]
    pub(crate) size: Option<Size>,
    #[serde(flatten)]
    pub(crate) data: Box<dyn PartData>,
}

impl Part {
    pub(crate) fn about(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    pub(crate) fn of_kind(self, kind: SheetKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Who gets a copy of one of the players' parts.
    pub(crate) fn copied(&self, context: &Context<'_>) -> Copied {
        self.kind.map_or(Copied::ForEachTeam, |kind| (kind.spec().copies)(context))
    }

    /// Its data, if that is of this type.
    pub(crate) fn data<Data: PartData>(&self) -> Option<&Data> {
        (&*self.data as &dyn Any).downcast_ref()
    }
}
