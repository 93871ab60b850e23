//! Tests that look inside laid-out documents. Those that read finished files run the binary.

mod boards;
mod checks;
mod editions;
mod files;
mod logs;
mod messages;
mod rewrite;
mod sizes;
mod titles;

use typst::layout::Rect;
use typst_layout::Page;

pub(crate) use rewrite::Rewrite;

use crate::document::Body;
use crate::typeset::marks::{Mark, marks};
use crate::{Document, DocumentKind, Format, Locale, Options, Setting};

/// Every value of `--sheets` that an edition can have, as one list.
pub(crate) fn all_sheets_of(edition: &str) -> &'static str {
    let is_allowed = |sheet: &&str| {
        let pairs = [("edition", edition), ("sheets", "rules"), ("sheets", sheet)];
        Options::parse(pairs, Locale::default()).is_ok()
    };
    Vec::from_iter(Setting::Sheets.spec().choices().into_iter().filter(is_allowed)).join(",").leak()
}

pub(crate) fn options(pairs: &[(&str, &str)]) -> Options {
    Options::parse(pairs.iter().copied(), Locale::default()).unwrap()
}

/// A document, which has passed the checks of margins, type size, overflow, glyphs and blank pages.
fn document(pairs: &[(&str, &str)], kind: DocumentKind) -> Document {
    Document::of_kind(&options(pairs), kind).unwrap_or_else(|error| panic!("{pairs:?}: {error}"))
}

fn pages(document: &Document) -> &[Page] {
    let Body::Pages(pages) = &document.body else { panic!("it is text") };
    pages.pages()
}

pub(crate) fn pdf(document: &Document) -> Vec<u8> {
    document.export(document.files(Format::Pdf)[0]).unwrap()
}

/// The marks of each sheet whose name begins with `name`.
fn sheets_named<'a>(document: &'a Document, name: &str) -> Vec<Vec<Mark<'a>>> {
    let pages = pages(document).iter().zip(document.sheets());
    pages.filter(|(_, own)| own.starts_with(name)).map(|(page, _)| marks(&page.frame)).collect()
}

fn words<'a>(mark: &Mark<'a>) -> &'a str {
    mark.text.map_or("", |text| text.text.as_str())
}

/// All words on the sheets whose names begin with `name`, with plain spaces.
fn text_of(document: &Document, name: &str) -> String {
    let text: String = sheets_named(document, name).iter().flatten().map(words).collect();
    text.replace('\u{a0}', " ")
}

/// The cells of the boards on a sheet, in order. Each is a slot of that side, in millimeters.
fn cells(sheet: &[Mark<'_>], side: f64) -> Vec<Rect> {
    let is_cell = |slot: &Rect| {
        [slot.size().x, slot.size().y].iter().all(|own| (own.to_mm() - side).abs() < 0.01)
    };
    let mut cells: Vec<_> = sheet.iter().filter_map(|mark| mark.slot).filter(is_cell).collect();
    cells.dedup();
    cells
}
