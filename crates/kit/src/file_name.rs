use std::fmt;

use strum::VariantArray;

use crate::{DocumentKind, Format};

/// The fewest digits of a sheet's number. A long document has more, so that its names sort in order.
const LEAST_DIGITS: usize = 2;

/// The name of a file that holds a whole document, or one sheet of it.
///
/// ```
/// use frogswap_kit::{DocumentKind, FileName, Format};
///
/// let name = FileName::parse("host-key-03.svg").unwrap();
/// assert_eq!((name.document, name.sheet, name.format), (DocumentKind::Key, Some(2), Format::Svg));
/// assert_eq!(FileName::parse("players.svg"), None);
/// assert_eq!(FileName::parse("projector.txt"), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FileName {
    /// The document that the file is made from.
    pub document: DocumentKind,
    /// Which sheet it holds, counted from 0, unless it holds all.
    pub sheet: Option<usize>,
    /// The kind of file.
    pub format: Format,
    digits: usize,
}

impl FileName {
    /// The file that holds all of a document as PDF.
    pub fn pdf(document: DocumentKind) -> Self {
        Self { document, sheet: None, format: Format::Pdf, digits: 0 }
    }

    /// The file that holds all of a document as plain text.
    pub fn text(document: DocumentKind) -> Self {
        Self { format: Format::Txt, ..Self::pdf(document) }
    }

    /// The files that a document of so many sheets becomes.
    pub(crate) fn all(document: DocumentKind, format: Format, sheets: usize) -> Vec<Self> {
        let whole = Self { format, ..Self::pdf(document) };
        if !format.is_image() {
            return vec![whole];
        }
        let digits = sheets.to_string().len().max(LEAST_DIGITS);
        (0..sheets).map(|sheet| Self { sheet: Some(sheet), digits, ..whole }).collect()
    }

    /// Reads a name such as `players.pdf` or `host-key-03.svg`.
    pub fn parse(name: &str) -> Option<Self> {
        let (stem, extension) = name.rsplit_once('.')?;
        let format = *Format::VARIANTS.iter().find(|format| format.extension() == extension)?;
        let (stem, sheet, digits) = if format.is_image() {
            let (stem, number) = stem.rsplit_once('-')?;
            (stem, Some(number.parse::<usize>().ok()?.checked_sub(1)?), number.len())
        } else {
            (stem, None, 0)
        };
        let document = *DocumentKind::ALL.iter().find(|kind| kind.file_stem() == stem)?;
        let exists = match document {
            DocumentKind::Players | DocumentKind::Key => true,
            DocumentKind::ClassSet => format == Format::Pdf,
            DocumentKind::Projector => format != Format::Txt,
        };
        exists.then_some(Self { document, sheet, format, digits })
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.document.file_stem())?;
        if let Some(sheet) = self.sheet {
            write!(f, "-{:01$}", sheet.saturating_add(1), self.digits)?;
        }
        write!(f, ".{}", self.format.extension())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_in_the_order_of_the_sheets_and_are_read_back() {
        for (format, sheets, first) in [
            (Format::Pdf, 3, "host-key.pdf"),
            (Format::Svg, 99, "host-key-01.svg"),
            (Format::Png, 100, "host-key-001.png"),
        ] {
            let files = FileName::all(DocumentKind::Key, format, sheets);
            let names: Vec<_> = files.iter().map(FileName::to_string).collect();
            assert!(names[0] == first && names.is_sorted(), "{names:?}");
            assert_eq!(Vec::from_iter(names.iter().filter_map(|n| FileName::parse(n))), files);
        }
    }
}
