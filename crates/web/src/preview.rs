//! What the page shows of the documents behind it.

use frogswap_kit::{Document, DocumentKind, FileName, Format, Options};

use crate::cache::DocumentCache;
use crate::error::Error;

#[derive(Default)]
pub(crate) struct Previews {
    pub(crate) players: Vec<Preview>,
    /// Empty until the key has been laid out.
    pub(crate) key: Vec<Preview>,
    /// Empty without a lesson.
    pub(crate) projector: Vec<Preview>,
    pub(crate) after_printing: Vec<String>,
}

/// The picture of one sheet.
pub(crate) struct Preview {
    pub(crate) file: FileName,
    pub(crate) name: String,
    /// In whole millimeters.
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Previews {
    pub(crate) fn new(
        options: &Options,
        kinds: &[DocumentKind],
        cache: &DocumentCache,
    ) -> Result<Self, Error> {
        let kit = cache.get(options, DocumentKind::Kit)?;
        let of = |kind| {
            if kinds.contains(&kind) { previews(&*cache.get(options, kind)?) } else { Ok(vec![]) }
        };
        Ok(Self {
            players: previews(&kit)?,
            key: of(DocumentKind::Key)?,
            projector: of(DocumentKind::Projector)?,
            after_printing: kit.after_printing().into(),
        })
    }
}

fn previews(document: &Document) -> Result<Vec<Preview>, Error> {
    let sheets = document.files(Format::Svg).into_iter().zip(document.sheets()).enumerate();
    let previews = sheets.map(|(index, (file, name))| {
        let (width, height) = document.millimeters(index)?;
        Ok(Preview { file, name: name.clone(), width: width.round(), height: height.round() })
    });
    previews.collect()
}
