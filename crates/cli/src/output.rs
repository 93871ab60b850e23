//! A document on its way to the disk.

use frogswap_kit::{Document, DocumentKind, FileName, Options};
use indicatif::ProgressBar;

use crate::error::Error;
use crate::folder::{Draft, Folder};

/// A document that is laid out, and the files that it becomes.
pub(crate) struct Output {
    pub(crate) document: Document,
    pub(crate) files: Vec<FileName>,
    /// The first file is exported at once, while another document may still be laid out.
    first: Vec<u8>,
}

impl Output {
    pub(crate) fn new(options: &Options, kind: DocumentKind) -> Result<Self, Error> {
        let document = Document::of_kind(options, kind)?;
        let files = document.files(options.format());
        Ok(Self { first: document.export(files[0])?, document, files })
    }

    /// An image goes to disk as soon as it is drawn, since a long kit has hundreds of MB of them.
    pub(crate) fn draft(
        &self,
        folder: &Folder<'_>,
        progress: &ProgressBar,
    ) -> Result<Vec<Draft>, Error> {
        let mut drafts = vec![folder.draft(self.files[0], &self.first)?];
        for file in &self.files[1..] {
            drafts.push(folder.draft(*file, &self.document.export(*file)?)?);
            progress.inc(1);
        }
        Ok(drafts)
    }
}
