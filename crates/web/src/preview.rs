//! What the page shows of the documents behind it.

use frogswap_kit::{ClassSet, Document, DocumentKind, FileName, Format, Options, Picture};

use crate::cache::DocumentCache;
use crate::error::Error;

#[derive(Default)]
pub(crate) struct Previews {
    pub(crate) players: Vec<Preview>,
    /// Empty until the key has been laid out.
    pub(crate) key: Vec<Preview>,
    /// Empty without a lesson.
    pub(crate) projector: Vec<Preview>,
    pub(crate) class_set: Option<ClassSet>,
}

/// The picture of one sheet.
pub(crate) struct Preview {
    pub(crate) file: FileName,
    pub(crate) name: String,
    /// In whole millimeters.
    pub(crate) width: f64,
    pub(crate) height: f64,
    /// By this the script knows a picture that it already has.
    pub(crate) fingerprint: u128,
}

impl Previews {
    pub(crate) fn new(
        options: &Options,
        kinds: &[DocumentKind],
        cache: &DocumentCache,
    ) -> Result<Self, Error> {
        let kit = cache.get(options, DocumentKind::Players)?;
        let of = |kind| {
            kinds.contains(&kind).then(|| cache.get(options, kind).map(|one| previews(&one)))
        };
        Ok(Self {
            players: previews(&kit),
            key: of(DocumentKind::Key).transpose()?.unwrap_or_default(),
            projector: of(DocumentKind::Projector).transpose()?.unwrap_or_default(),
            class_set: kit.class_set().cloned(),
        })
    }
}

fn previews(document: &Document) -> Vec<Preview> {
    let sheets = document.files(Format::Svg).into_iter().zip(document.sheets());
    let previews = sheets.filter_map(|(file, name)| {
        let Picture { sides: (width, height), fingerprint } = file.picture()?;
        Some(Preview {
            file: file.name(),
            name: name.into(),
            width: width.round(),
            height: height.round(),
            fingerprint,
        })
    });
    previews.collect()
}
