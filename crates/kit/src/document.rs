use typst_layout::PagedDocument;

use crate::file::{File, Source};
use crate::kit::Play;
use crate::sheets::key::preparing::PlayersSheets;
use crate::sheets::{self, ClassSet, Contents, Context, DocumentData};
use crate::{
    DocumentKind, Error, FileName, Format, Options, Problem, Setting, SheetKind, shorter_title,
    typeset,
};

/// The players' sheets, the class set, the host's key or the projector's pages, laid out and checked against the print rules.
pub struct Document {
    options: Options,
    kind: DocumentKind,
    pub(crate) body: Body,
    pub(crate) contents: Contents,
    class_set: Option<ClassSet>,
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
    /// It is [refused](Error::Refused) if it or its class set would have too many sheets, if the title does not fit, or if
    /// the options give no such document. Any other error is a fault of this crate.
    pub fn of_kind(options: &Options, kind: DocumentKind) -> Result<Self, Error> {
        Self::lay_out(&Context::new(options), kind, None)
            .map_err(|error| shorter_title::advise(options, error))
    }

    /// Lays out another document of the same kit. The key and the class set go by the players' sheets, so they
    /// are quickest made from those.
    ///
    /// # Errors
    ///
    /// As for [`of_kind`](Self::of_kind).
    pub fn companion(&self, kind: DocumentKind) -> Result<Self, Error> {
        let players = (self.kind == DocumentKind::Players).then_some(self);
        Self::lay_out(&Context::new(&self.options), kind, players)
            .map_err(|error| shorter_title::advise(&self.options, error))
    }

    pub(crate) fn lay_out(
        context: &Context<'_>,
        kind: DocumentKind,
        players: Option<&Self>,
    ) -> Result<Self, Error> {
        let (parts, mut class_set) = match (kind, players) {
            (DocumentKind::Players, _) => (sheets::players::parts(context), None),
            (DocumentKind::Projector, _) => (sheets::projector::parts(context)?, None),
            (DocumentKind::ClassSet, _) if context.kit.class.is_none() => {
                return Err(Problem::new("problem-no-players").of(Setting::Players).into());
            }
            (DocumentKind::ClassSet | DocumentKind::Key, None) => {
                let players = Self::lay_out(context, DocumentKind::Players, None)?;
                return Self::lay_out(context, kind, Some(&players));
            }
            (DocumentKind::ClassSet, Some(players)) => {
                (sheets::players::parts(context), players.class_set.clone())
            }
            (DocumentKind::Key, Some(players)) => {
                let sheets = PlayersSheets::new(context, &players.contents, players.class_set());
                (sheets::key::parts(context, &sheets)?, None)
            }
        };
        let (body, sheets) = if context.kit.play == Play::ByTouch {
            let (text, sheets) = context.text(kind, &parts);
            (Body::Text(text), sheets)
        } else {
            let handouts = class_set.as_ref().map(ClassSet::handouts);
            let data = DocumentData { handouts, ..context.document(kind, &parts) };
            let (pages, sheets) = typeset::lay_out(&data)?;
            if sheets.len() > Self::MOST_SHEETS {
                return Err(too_long(context.options, sheets.len()).into());
            }
            (Body::Pages(pages.into()), sheets)
        };
        let contents = Contents { parts, sheets };
        if let (DocumentKind::Players, Some(class)) = (kind, context.kit.class) {
            class_set = Some(ClassSet::new(context, &contents, class)?);
        }
        Ok(Self { options: context.options.clone(), kind, body, contents, class_set })
    }

    /// Which document it is.
    pub fn kind(&self) -> DocumentKind {
        self.kind
    }

    /// What each sheet is, as its footer says. Text has numbered parts in their place.
    pub fn sheets(&self) -> Vec<&str> {
        self.contents.sheets.iter().map(|sheet| &*sheet.name).collect()
    }

    /// What the kit's class set holds, if it has one. The players' sheets know this, and so does the class set.
    pub fn class_set(&self) -> Option<&ClassSet> {
        self.class_set.as_ref()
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
