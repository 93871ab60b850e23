//! All that Typst can see: the embedded templates, the art, the fonts and one document's data.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, DirEntry, include_dir};
use serde::Serialize;
use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};

use super::functions::inputs;
use crate::fonts::FontSet;
use crate::sheets::DocumentData;
use crate::{DocumentKind, Error, asset};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

static LIBRARY: LazyLock<LazyHash<Library>> =
    LazyLock::new(|| LazyHash::new(Library::builder().with_inputs(inputs()).build()));

/// Each template by its path, parsed when it is first needed.
static SOURCES: LazyLock<HashMap<&str, (&str, OnceLock<Source>)>> = LazyLock::new(|| {
    let mut sources = HashMap::new();
    let mut entries: Vec<&DirEntry<'_>> = TEMPLATES.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        let text = entry.as_file().and_then(|file| file.contents_utf8());
        sources.extend(entry.path().to_str().zip(text.map(|text| (text, OnceLock::new()))));
    }
    sources
});

pub(super) struct Templates {
    /// `/style.json`, which every template reads.
    style: Bytes,
    /// `/document.json`, the paper, the folder of templates and the parts. Only `main.typ` reads it.
    document: Bytes,
    fonts: &'static FontSet,
}

impl Templates {
    /// The templates read `data` from JSON files, so no text in it is ever Typst source.
    pub(super) fn new(data: &DocumentData<'_>) -> Result<Self, Error> {
        let document =
            json(&(data.style.theme.paper, folder(data.kind), data.parts, &data.handouts));
        Ok(Self { style: json(&data.style), document, fonts: FontSet::of(&data.scripts)? })
    }
}

/// The folder that has the templates of a document's parts.
fn folder(kind: DocumentKind) -> &'static str {
    match kind {
        DocumentKind::Players | DocumentKind::ClassSet => "players",
        DocumentKind::Key => "key",
        DocumentKind::Projector => "projector",
    }
}

fn json(value: &impl Serialize) -> Bytes {
    Bytes::new(serde_json::to_vec(value).expect("the data has only plain types"))
}

/// The template and line of a span.
pub(super) fn locate(span: DiagSpan) -> Option<String> {
    let world = Templates { style: json(&()), document: json(&()), fonts: FontSet::of(&[]).ok()? };
    let id = span.id()?;
    let line = world.source(id).ok()?.lines().byte_to_line(world.range(span)?.start)?;
    Some(format!("{}:{}", path(id), line + 1))
}

fn path(id: FileId) -> &'static str {
    id.get().vpath().get_without_slash()
}

impl World for Templates {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.fonts.book
    }

    fn main(&self) -> FileId {
        let path = VirtualPath::new("main.typ").expect("a plain file name is a path");
        RootedPath::new(VirtualRoot::Project, path).intern()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let (text, parsed) = SOURCES.get(path(id)).ok_or(FileError::NotFound(path(id).into()))?;
        Ok(parsed.get_or_init(|| Source::new(id, (*text).to_owned())).clone())
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        match path(id) {
            "document.json" => Ok(self.document.clone()),
            "style.json" => Ok(self.style.clone()),
            other => asset(other).map(Bytes::new).ok_or(FileError::NotFound(other.into())),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.fonts.get(index).cloned()
    }

    /// With no date, the same data gives the same bytes.
    fn today(&self, _offset: Option<Duration>) -> Option<Datetime> {
        None
    }
}
