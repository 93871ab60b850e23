use typst_layout::PagedDocument;

use crate::file::{File, Source};
use crate::kit::Play;
use crate::sheets::key::preparing::PlayersSheets;
use crate::sheets::{self, Contents, Context, Copies};
use crate::{
    DocumentKind, Error, FileName, Format, Options, Problem, Setting, SheetKind, shorter_title,
    typeset,
};

/// The players' sheets, the host's key or the projector's pages, laid out and checked against the print rules.
pub struct Document {
    options: Options,
    kind: DocumentKind,
    pub(crate) body: Body,
    pub(crate) contents: Contents,
}

pub(crate) enum Body {
    Pages(Box<PagedDocument>),
    /// For [`Format::Txt`], which needs no layout.
    Text(String),
}

impl Document {
    /// The most sheets that one document may have.
    pub const MOST_SHEETS: usize = 260;

    /// Lays out one of the [documents](Options::documents) that `options` give.
    ///
    /// # Errors
    ///
    /// It is [refused](Error::Refused) if it would have too many sheets, if the title does not fit, or if
    /// the options give no such document. Any other error is a fault of this crate.
    pub fn of_kind(options: &Options, kind: DocumentKind) -> Result<Self, Error> {
        Self::lay_out(&Context::new(options), kind, None)
            .map_err(|error| shorter_title::advise(options, error))
    }

    /// Lays out another document of the same kit. The key names the players' sheets by number, so it is
    /// quickest made from them.
    ///
    /// # Errors
    ///
    /// As for [`of_kind`](Self::of_kind).
    pub fn companion(&self, kind: DocumentKind) -> Result<Self, Error> {
        let players = (self.kind == DocumentKind::Players).then_some(&self.contents);
        Self::lay_out(&Context::new(&self.options), kind, players)
            .map_err(|error| shorter_title::advise(&self.options, error))
    }

    pub(crate) fn lay_out(
        context: &Context<'_>,
        kind: DocumentKind,
        players: Option<&Contents>,
    ) -> Result<Self, Error> {
        let parts = match (kind, players) {
            (DocumentKind::Players, _) => sheets::players::parts(context),
            (DocumentKind::Key, Some(players)) => sheets::key::parts(context, players)?,
            (DocumentKind::Key, None) => {
                let players = Self::lay_out(context, DocumentKind::Players, None)?;
                sheets::key::parts(context, &players.contents)?
            }
            (DocumentKind::Projector, _) => sheets::projector::parts(context)?,
        };
        let (body, sheets) = if context.kit.play == Play::ByTouch {
            let (text, sheets) = context.text(kind, &parts);
            (Body::Text(text), sheets)
        } else {
            let (pages, sheets) = typeset::lay_out(&context.document(kind, &parts))?;
            if sheets.len() > Self::MOST_SHEETS {
                return Err(too_long(context.options, sheets.len()).into());
            }
            (Body::Pages(pages.into()), sheets)
        };
        Ok(Self {
            options: context.options.clone(),
            kind,
            body,
            contents: Contents { parts, sheets },
        })
    }

    /// Which document it is.
    pub fn kind(&self) -> DocumentKind {
        self.kind
    }

    /// What each sheet is, as its footer says. Text has numbered parts in their place.
    pub fn sheets(&self) -> Vec<&str> {
        self.contents.sheets.iter().map(|sheet| &*sheet.name).collect()
    }

    /// Which of the players' sheets are copied for each table, and which for each player.
    pub fn copies(&self) -> Vec<Copies> {
        PlayersSheets::new(&Context::new(&self.options), &self.contents).copies()
    }

    /// What a host copies, cuts and tapes of the players' sheets, in sentences that name them.
    pub fn after_printing(&self) -> Vec<String> {
        PlayersSheets::new(&Context::new(&self.options), &self.contents).after_printing()
    }

    /// The files that it becomes in `format`, in order. A text has no PDF or picture, and pages have no text.
    pub fn files(&self, format: Format) -> Vec<File<'_>> {
        let names = FileName::all(self.kind, format, self.contents.sheets.len());
        names.into_iter().filter_map(|name| self.file(name)).collect()
    }

    /// The file of that name, if it is one of this document's.
    pub fn file(&self, name: FileName) -> Option<File<'_>> {
        let source = match (name.format, &self.body) {
            _ if name.document != self.kind => return None,
            (Format::Txt, Body::Text(text)) => Source::Text(text),
            (Format::Pdf, Body::Pages(pages)) => Source::Pdf(pages),
            (Format::Svg, Body::Pages(pages)) => Source::Svg(pages.pages().get(name.sheet?)?),
            (Format::Png, Body::Pages(pages)) => Source::Png(pages.pages().get(name.sheet?)?),
            _ => return None,
        };
        Some(File { name, source })
    }

    /// The bytes of one of its [files](Self::files).
    ///
    /// # Errors
    ///
    /// [`Error::Export`], which is a fault of this crate.
    pub fn export(&self, file: File<'_>) -> Result<Vec<u8>, Error> {
        file.source.to_bytes()
    }
}

/// Only hint cards can make a document so long.
fn too_long(options: &Options, sheets: usize) -> Problem {
    let problem = Problem::new("problem-many-sheets").of(Setting::Size);
    let problem = problem.with("count", sheets).with("most", Document::MOST_SHEETS);
    problem.mended_by(options.without(SheetKind::HintCards))
}
