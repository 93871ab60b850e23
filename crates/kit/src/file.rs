use std::fmt;

use typst::utils::hash128;
use typst_layout::{Page, PagedDocument};

use crate::{Error, FileName, export};

/// A file that a [document](crate::Document::files) can become. It is displayed as its name.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub(crate) name: FileName,
    pub(crate) source: Source<'a>,
}

/// What a file is made from.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Text(&'a str),
    Pdf(&'a PagedDocument),
    Svg(&'a Page),
    Png(&'a Page),
}

/// What can be known of the picture of a sheet without drawing it.
#[derive(Debug, Clone, Copy)]
pub struct Picture {
    /// The width and the height in millimeters.
    pub sides: (f64, f64),
    /// Two pictures that have the same fingerprint look the same.
    pub fingerprint: u128,
}

impl File<'_> {
    /// What it is called.
    pub fn name(self) -> FileName {
        self.name
    }

    fn page(&self) -> Option<&Page> {
        match self.source {
            Source::Svg(page) | Source::Png(page) => Some(page),
            Source::Text(_) | Source::Pdf(_) => None,
        }
    }

    /// A small PNG of its sheet that is quick to make, if it holds one sheet.
    ///
    /// # Errors
    ///
    /// [`Error::Export`], which is a fault of this crate.
    pub fn thumbnail(self, dots_per_inch: u8) -> Result<Option<Vec<u8>>, Error> {
        self.page().map(|page| export::thumbnail(page, dots_per_inch.into())).transpose()
    }

    /// Its picture, if it holds one sheet.
    pub fn picture(self) -> Option<Picture> {
        let frame = &self.page()?.frame;
        Some(Picture {
            sides: (frame.width().to_mm(), frame.height().to_mm()),
            fingerprint: hash128(frame),
        })
    }
}

impl fmt::Display for File<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl Source<'_> {
    pub(crate) fn to_bytes(self) -> Result<Vec<u8>, Error> {
        match self {
            Self::Text(text) => Ok(text.into()),
            Self::Pdf(pages) => export::pdf(pages),
            Self::Svg(page) => Ok(export::svg(page)),
            Self::Png(page) => export::png(page),
        }
    }
}
