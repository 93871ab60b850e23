use typst_layout::{Page, PagedDocument};

use crate::sheets::Context;
use crate::{Audience, DocumentKind, Error, FileName, Format, Options, Problem, export, typeset};

/// The most sheets that one document may have.
pub(crate) const MOST_SHEETS: usize = 260;

/// The players' kit, the host's key or the projector's pages, laid out and checked against the print rules.
#[derive(Debug)]
pub struct Document {
    kind: DocumentKind,
    pub(crate) body: Body,
    sheets: Vec<String>,
    after_printing: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Body {
    Pages(Box<PagedDocument>),
    /// For [`Format::Txt`], which needs no layout.
    Text(String),
}

impl Document {
    /// Lays out the kit for the players, or the key for the host.
    pub fn new(options: &Options, audience: Audience) -> Result<Self, Error> {
        Self::of_kind(options, audience.into())
    }

    /// Lays out one of the [documents](Options::documents) that `options` give.
    pub fn of_kind(options: &Options, kind: DocumentKind) -> Result<Self, Error> {
        let context = Context::new(options);
        if !options.is_text() {
            return Self::lay_out(&context, kind);
        }
        let (text, sheets) = context.text(kind)?;
        Ok(Self { kind, body: Body::Text(text), sheets, after_printing: Vec::new() })
    }

    pub(crate) fn lay_out(context: &Context<'_>, kind: DocumentKind) -> Result<Self, Error> {
        let (data, (pages, sheets)) = typeset::cache::while_clearing(|| {
            let data = context.data(kind, MOST_SHEETS, typeset::count)?;
            typeset::lay_out(&data).map(|laid_out| (data, laid_out))
        })?;
        if sheets.len() > MOST_SHEETS {
            let problem = Problem::new("problem-many-sheets").with("count", sheets.len());
            return Err(problem.with("most", MOST_SHEETS).in_field("size").into());
        }
        typeset::check(pages.pages(), &data.theme)
            .map_err(|error| Error::Failed(format!("{}, {error}", kind.file_stem())))?;
        let after_printing = match kind {
            DocumentKind::Kit => context.after_printing(&data, &sheets),
            DocumentKind::Key | DocumentKind::Projector => Vec::new(),
        };
        let sheets = sheets.into_iter().map(|sheet| sheet.name).collect();
        Ok(Self { kind, body: Body::Pages(pages.into()), sheets, after_printing })
    }

    /// Which document it is.
    pub fn kind(&self) -> DocumentKind {
        self.kind
    }

    /// What each sheet is, as its footer says. Text has numbered parts in their place.
    pub fn sheets(&self) -> &[String] {
        &self.sheets
    }

    /// What a host copies, cuts and tapes of the players' kit, in sentences that name its sheets.
    pub fn after_printing(&self) -> &[String] {
        &self.after_printing
    }

    /// The width and height of one sheet, counted from 0, in millimeters.
    pub fn millimeters(&self, sheet: usize) -> Result<(f64, f64), Error> {
        self.page(sheet).map(|page| (page.frame.width().to_mm(), page.frame.height().to_mm()))
    }

    /// The files that it becomes in `format`, in order.
    pub fn files(&self, format: Format) -> Vec<FileName> {
        FileName::all(self.kind, format, self.sheets.len())
    }

    /// The bytes of one of its [files](Self::files).
    pub fn export(&self, file: FileName) -> Result<Vec<u8>, Error> {
        let page = || self.page(file.sheet.unwrap_or_default());
        match (file.format, &self.body) {
            _ if file.document != self.kind => {
                Err(Error::Failed(format!("{file} is made from another document")))
            }
            (Format::Txt, Body::Text(text)) => Ok(text.clone().into_bytes()),
            (Format::Pdf, Body::Pages(pages)) => export::pdf(pages),
            (Format::Svg, Body::Pages(_)) => Ok(export::svg(page()?)),
            (Format::Png, Body::Pages(_)) => export::png(page()?),
            _ => Err(Error::Failed(format!("{file} needs options with its own format"))),
        }
    }

    /// The whole document as PDF/UA-1.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        self.export(FileName::pdf(self.kind))
    }

    /// One sheet, counted from 0, as SVG at its true size.
    pub fn svg(&self, sheet: usize) -> Result<Vec<u8>, Error> {
        self.image(sheet, Format::Svg)
    }

    /// One sheet, counted from 0, as PNG at 300 dpi.
    pub fn png(&self, sheet: usize) -> Result<Vec<u8>, Error> {
        self.image(sheet, Format::Png)
    }

    fn image(&self, sheet: usize, format: Format) -> Result<Vec<u8>, Error> {
        self.page(sheet).and_then(|_| self.export(self.files(format)[sheet]))
    }

    pub(crate) fn pages(&self) -> &[Page] {
        match &self.body {
            Body::Pages(pages) => pages.pages(),
            Body::Text(_) => &[],
        }
    }

    fn page(&self, sheet: usize) -> Result<&Page, Error> {
        let missing = || Error::Failed(format!("there is no sheet {}", sheet.saturating_add(1)));
        self.pages().get(sheet).ok_or_else(missing)
    }
}
