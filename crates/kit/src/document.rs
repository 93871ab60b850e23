use typst_layout::{Page, PagedDocument};

use crate::sheets::Kit;
use crate::{Error, Options, Problem, export, typeset};

/// The most sheets that one document may have.
pub(crate) const MOST_SHEETS: usize = 250;

/// Who a document is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Audience {
    /// The kit, which gives nothing away.
    Players,
    /// The key.
    Host,
}

impl Audience {
    /// The players, then the host.
    pub const BOTH: [Self; 2] = [Self::Players, Self::Host];

    /// What the names of this document's files begin with.
    pub fn file_stem(self) -> &'static str {
        match self {
            Self::Players => "players",
            Self::Host => "host-key",
        }
    }
}

/// The players' kit or the host's key, laid out and checked against the print rules.
#[derive(Debug)]
pub struct Document {
    pub(crate) pages: PagedDocument,
    sheets: Vec<String>,
}

impl Document {
    /// Lays out the sheets that `options` give to `audience`.
    pub fn new(options: &Options, audience: Audience) -> Result<Self, Error> {
        Self::of_kit(&Kit::new(options), audience)
    }

    pub(crate) fn of_kit(kit: &Kit<'_>, audience: Audience) -> Result<Self, Error> {
        let (pages, sheets) = typeset::lay_out(&kit.data(audience, MOST_SHEETS)?)?;
        let document = Self { pages, sheets };
        if document.sheets.len() > MOST_SHEETS {
            let problem = Problem::new("problem-many-sheets").with("count", document.sheets.len());
            return Err(problem.with("most", MOST_SHEETS).in_field("size").into());
        }
        typeset::check(document.pages.pages(), kit.theme.scale.small)
            .map_err(|fault| Error::Failed(format!("{}, {fault}", audience.file_stem())))?;
        Ok(document)
    }

    /// What each sheet is, as its footer says.
    pub fn sheets(&self) -> &[String] {
        &self.sheets
    }

    /// The width and height of one sheet, counted from 0, in millimeters.
    pub fn millimeters(&self, sheet: usize) -> Result<(f64, f64), Error> {
        self.page(sheet).map(|page| (page.frame.width().to_mm(), page.frame.height().to_mm()))
    }

    /// The whole document as PDF/UA-1.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        export::pdf(&self.pages)
    }

    /// One sheet, counted from 0, as SVG at its true size.
    pub fn svg(&self, sheet: usize) -> Result<Vec<u8>, Error> {
        self.page(sheet).map(export::svg)
    }

    /// One sheet, counted from 0, as PNG at 300 dpi.
    pub fn png(&self, sheet: usize) -> Result<Vec<u8>, Error> {
        export::png(self.page(sheet)?)
    }

    fn page(&self, sheet: usize) -> Result<&Page, Error> {
        let missing = || Error::Failed(format!("there is no sheet {}", sheet.saturating_add(1)));
        self.pages.pages().get(sheet).ok_or_else(missing)
    }
}

impl Drop for Document {
    fn drop(&mut self) {
        typeset::cache::clear();
    }
}
