//! Our shortcuts through Typst, and the templates' own functions.

use std::{env, fs};

use typst::diag::FileResult;
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};
use typst_render::{RenderOptions, render};

use super::first_error;
use super::functions::{ART, STAMP, inputs};
use super::world::Templates;
use crate::document::MOST_SHEETS;
use crate::sheets::{Context, DocumentData};
use crate::tests::{ALL_SHEETS, options};
use crate::{Document, DocumentKind, export};

/// The templates without `set-once`, and compiled as Typst's own command line would.
struct Stock {
    templates: Templates,
    library: LazyHash<Library>,
    /// What to compile in place of `main.typ`.
    main: Option<&'static str>,
}

impl Stock {
    fn new(data: &DocumentData, main: Option<&'static str>) -> Self {
        Self {
            templates: Templates::new(data, true).unwrap(),
            library: LazyHash::new(Library::builder().with_inputs(inputs(&[&ART, &STAMP])).build()),
            main,
        }
    }

    /// Without `art` and `stamp` too, for which the templates then use images and `place`.
    fn bare(data: &DocumentData) -> Self {
        Self { library: LazyHash::new(Library::default()), ..Self::new(data, None) }
    }

    fn compile(&self) -> typst_layout::PagedDocument {
        let compiled = typst::compile(self);
        assert!(compiled.warnings.is_empty(), "{}", first_error(&compiled.warnings));
        compiled.output.unwrap_or_else(|errors| panic!("{}", first_error(&errors)))
    }
}

impl World for Stock {
    fn library(&self) -> &LazyHash<Library> {
        &self.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        self.templates.book()
    }

    fn main(&self) -> FileId {
        self.templates.main()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        match self.main {
            Some(text) if id == self.main() => Ok(Source::new(id, text.into())),
            _ => self.templates.source(id),
        }
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.templates.file(id)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.templates.font(index)
    }

    fn today(&self, offset: Option<Duration>) -> Option<Datetime> {
        self.templates.today(offset)
    }
}

/// Compares the PDFs of both ways, and returns each document's file stem and data.
fn assert_like_stock(pairs: &[(&str, &str)]) -> Vec<(&'static str, DocumentData)> {
    let options = options(pairs);
    let compare = |kind| {
        let data = Context::new(&options).data(kind, MOST_SHEETS, super::count).unwrap();
        let stock = export::pdf(&Stock::new(&data, None).compile()).unwrap();
        let ours = Document::of_kind(&options, kind).unwrap().pdf().unwrap();
        assert!(ours == stock, "{kind:?} of {pairs:?}");
        (kind.file_stem(), data)
    };
    options.documents().into_iter().map(compare).collect()
}

#[test]
fn one_pass_with_set_once_gives_the_bytes_of_stock_typst() {
    for edition in ["table", "large-print", "floor"] {
        assert_like_stock(&[("size", "2,4"), ("sheets", ALL_SHEETS), ("edition", edition)]);
    }
}

/// How many RGBA values of one picture are far lighter or darker than all near them in the other.
/// Typst moves an image to the nearest pixel, so the same place alone would not do.
fn strays(one: &[u8], other: &[u8], line: usize) -> usize {
    const FAR: u8 = 128;
    let is_stray = |at: &usize| {
        let columns =
            [at - line, *at, at + line].map(|at| [other[at - 4], other[at], other[at + 4]]);
        let mut near = columns.as_flattened().iter();
        near.clone().all(|near| one[*at].saturating_sub(*near) > FAR)
            || near.all(|near| near.saturating_sub(one[*at]) > FAR)
    };
    (line + 4..one.len() - line - 4).filter(|at| one[*at] != other[*at]).filter(is_stray).count()
}

/// Typst reads an SVG image with a library of its own, so this is a second opinion on `art.rs`.
#[test]
fn art_and_stamps_look_like_images_and_placed_blocks() {
    let scale = RenderOptions { pixel_per_pt: 4.0.into(), render_bleed: false };
    for (ink, kind) in [("full", DocumentKind::Kit), ("low", DocumentKind::Key)] {
        let options = options(&[("size", "3"), ("ink", ink)]);
        let data = Context::new(&options).data(kind, MOST_SHEETS, super::count).unwrap();
        let ((ours, _), bare) = (super::lay_out(&data).unwrap(), Stock::bare(&data).compile());
        assert_eq!(ours.pages().len(), bare.pages().len());
        for (ours, bare) in ours.pages().iter().zip(bare.pages()) {
            let (ours, bare) = (render(ours, &scale), render(bare, &scale));
            let (ours, bare, line) = (ours.data(), bare.data(), 4 * ours.width() as usize);
            assert_eq!((strays(ours, bare, line), strays(bare, ours, line)), (0, 0), "{kind:?}");
        }
    }
}

/// `scripts/bench` keeps the data, so that Typst's command line is timed on the same pages.
#[test]
fn the_data_of_the_benchmark_gives_our_bytes_in_stock_typst() {
    for (stem, data) in assert_like_stock(&[("size", "3")]) {
        if let Ok(folder) = env::var("BENCH_DATA") {
            let write = |name, json: serde_json::Result<String>| {
                fs::write(format!("{folder}/{stem}/{name}.json"), json.unwrap()).unwrap();
            };
            fs::create_dir_all(format!("{folder}/{stem}")).unwrap();
            write("document", serde_json::to_string(&data));
            write("sheets", serde_json::to_string(&data.sheets));
        }
    }
}

#[test]
fn pagination_keeps_the_order_fills_few_pages_and_evens_them_out() {
    let data = Context::new(&options(&[])).data(DocumentKind::Kit, MOST_SHEETS, super::count);
    let document = Stock::new(&data.unwrap(), Some(include_str!("paginate.test.typ"))).compile();
    assert_eq!(document.pages().len(), 1);
}

#[test]
fn every_crate_of_typst_is_pinned() {
    let lock =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../Cargo.lock")).unwrap();
    let names = lock.lines().filter_map(|line| line.strip_prefix("name = \"typst"));
    let names: Vec<_> = names.map(|rest| format!("typst{}", rest.trim_end_matches('"'))).collect();
    assert!(!names.is_empty());
    for name in names {
        assert!(include_str!("../../Cargo.toml").contains(&format!("\n{name} = \"=")), "{name}");
    }
}
