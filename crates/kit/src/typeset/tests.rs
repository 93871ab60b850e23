//! Our one pass through Typst, and the templates' own functions.

use std::fs;

use typst::diag::FileResult;
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, World};

use super::first_error;
use super::world::Templates;
use crate::sheets::{Context, DocumentData};
use crate::tests::{all_sheets_of, options, pdf};
use crate::{Document, DocumentKind, export};

/// The templates, compiled by `typst::compile`, which lays them out until nothing changes.
struct Stock {
    templates: Templates,
    /// What to compile in place of `main.typ`.
    main: Option<&'static str>,
}

impl Stock {
    fn new(data: &DocumentData<'_>, main: Option<&'static str>) -> Self {
        Self { templates: Templates::new(data).unwrap(), main }
    }

    fn compile(&self) -> typst_layout::PagedDocument {
        let compiled = typst::compile(self);
        assert!(compiled.warnings.is_empty(), "{}", first_error(&compiled.warnings));
        compiled.output.unwrap_or_else(|errors| panic!("{}", first_error(&errors)))
    }
}

impl World for Stock {
    fn library(&self) -> &LazyHash<Library> {
        self.templates.library()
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

#[test]
fn one_pass_gives_the_bytes_of_typsts_own_compiler() {
    for edition in ["table", "large-print", "floor"] {
        let options =
            options(&[("size", "2,4"), ("sheets", all_sheets_of(edition)), ("edition", edition)]);
        let (context, players) =
            (Context::new(&options), Document::of_kind(&options, DocumentKind::Players).unwrap());
        for kind in options.documents() {
            let document = players.companion(kind).unwrap();
            let data = context.document(kind, &document.contents.parts);
            let mut stock = Stock::new(&data, None).compile();
            stock.info_mut().title = Some(data.title.into());
            let (ours, stock) = (pdf(&document), export::pdf(&stock).unwrap());
            assert!(ours == stock, "{kind:?} of {edition}");
        }
    }
}

#[test]
fn pagination_keeps_the_order_fills_few_pages_and_evens_them_out() {
    let data = Context::new(&options(&[])).document(DocumentKind::Players, &[]);
    let document = Stock::new(&data, Some(include_str!("paginate.test.typ"))).compile();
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
