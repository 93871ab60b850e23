//! PDF/UA-1 that asks to be printed at 100% and on one side.

use typst::foundations::Smart;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use crate::{Error, typeset};

const CREATOR: &str = "frogswap";

const PREFERENCES: &[u8] = b"/ViewerPreferences<<";
const PRINT_PREFERENCES: &[u8] = b"/PrintScaling/None/Duplex/Simplex";
const START_XREF: &[u8] = b"startxref\n";

pub(crate) fn pdf(document: &PagedDocument) -> Result<Vec<u8>, Error> {
    let standards = PdfStandards::new(&[PdfStandard::Ua_1])
        .map_err(|error| Error::Export(error.message().to_string()))?;
    let creator = Smart::Custom(Some(CREATOR.into()));
    let options = PdfOptions { standards, creator, ..PdfOptions::default() };
    let pdf = typst_pdf::pdf(document, &options)
        .map_err(|errors| Error::Export(typeset::first_error(&errors)))?;
    with_print_preferences(&pdf)
        .ok_or_else(|| Error::Export("the PDF's catalog is not where it was expected".into()))
}

/// Typst has no setting for these preferences, so they are added to the finished file.
///
/// The catalog is the last object before the cross-reference table, so making it longer moves no
/// other object. Only the offset of the table itself has to change. Returns `None` for a file that
/// is laid out in any other way.
fn with_print_preferences(pdf: &[u8]) -> Option<Vec<u8>> {
    // Searching from the end passes over no text of a user's but the trailer's own.
    let offset_at = rfind(pdf, START_XREF)? + START_XREF.len();
    let (offset, end) = str::from_utf8(&pdf[offset_at..]).ok()?.split_once('\n')?;
    let table_at: usize = offset.parse().ok()?;
    let objects = pdf.get(..table_at)?;
    let catalog_at = rfind(objects, b" 0 obj")?;
    let insert_at = catalog_at + rfind(&objects[catalog_at..], PREFERENCES)? + PREFERENCES.len();

    let trailer = format!("{}\n{end}", table_at + PRINT_PREFERENCES.len());
    let parts =
        [&pdf[..insert_at], PRINT_PREFERENCES, &pdf[insert_at..offset_at], trailer.as_bytes()];
    Some(parts.concat())
}

fn rfind(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).rposition(|window| window == wanted)
}
