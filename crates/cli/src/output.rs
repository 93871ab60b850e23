//! A document on its way to the disk.

use std::sync::Arc;

use frogswap_kit::{Document, File, Format};
use indicatif::ProgressBar;

use crate::error::Error;
use crate::folder::{Draft, Folder};

/// A document that is laid out, and the files that it becomes.
pub(crate) struct Output {
    pub(crate) document: Arc<Document>,
    pub(crate) format: Format,
    /// The first file is exported at once, while another document may still be laid out.
    first: Vec<u8>,
}

impl Output {
    pub(crate) fn new(document: Arc<Document>, format: Format) -> Result<Self, Error> {
        Ok(Self { first: document.export(document.files(format)[0])?, document, format })
    }

    pub(crate) fn files(&self) -> Vec<File<'_>> {
        self.document.files(self.format)
    }

    /// An image goes to disk as soon as it is drawn, since a long kit has hundreds of MB of them.
    pub(crate) fn draft(
        &self,
        folder: &Folder<'_>,
        progress: &ProgressBar,
    ) -> Result<Vec<Draft>, Error> {
        let files = self.files();
        let mut drafts = vec![folder.draft(files[0].name(), &self.first)?];
        for file in &files[1..] {
            drafts.push(folder.draft(file.name(), &self.document.export(*file)?)?);
            progress.inc(1);
        }
        Ok(drafts)
    }
}
