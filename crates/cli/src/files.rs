//! The files that a document becomes, and their names.

use frogswap_kit::{Audience, Document, Error, Format, Options};
use indicatif::ProgressBar;

use crate::failure::Failure;
use crate::folder::{Draft, Folder};

/// A document that is ready to be written.
pub(crate) struct Made {
    pub(crate) audience: Audience,
    pub(crate) document: Document,
    pdf: Option<Vec<u8>>,
}

impl Made {
    pub(crate) fn new(options: &Options, audience: Audience) -> Result<Self, Error> {
        let document = Document::new(options, audience)?;
        let pdf = (options.format() == Format::Pdf).then(|| document.pdf()).transpose()?;
        Ok(Self { audience, document, pdf })
    }

    /// An image goes to disk as soon as it is drawn, since a long kit has hundreds of MB of them.
    pub(crate) fn write(
        &self,
        folder: &Folder<'_>,
        format: Format,
        progress: &ProgressBar,
    ) -> Result<Vec<Draft>, Failure> {
        let (stem, extension) = (self.audience.file_stem(), format.extension());
        if let Some(pdf) = &self.pdf {
            return Ok(vec![folder.draft(format!("{stem}.{extension}"), pdf)?]);
        }
        let draw = if format == Format::Svg { Document::svg } else { Document::png };
        let count = self.document.sheets().len();
        // The names sort in the order of the sheets.
        let digits = count.to_string().len().max(2);
        let drafts = (0..count).map(|sheet| {
            let name = format!("{stem}-{:0digits$}.{extension}", sheet + 1);
            folder.draft(name, &draw(&self.document, sheet)?).inspect(|_| progress.inc(1))
        });
        drafts.collect()
    }
}

/// Whether [`Made::write`] could have given this name to a sheet of some kit in `format`.
pub(crate) fn is_sheet_image(name: &str, format: Format) -> bool {
    let number = |audience: Audience| {
        let rest = name.strip_prefix(audience.file_stem())?.strip_prefix('-')?;
        rest.strip_suffix(format.extension())?.strip_suffix('.')
    };
    let is_number = |digits: &str| {
        matches!(digits.len(), 2 | 3) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    format != Format::Pdf && Audience::BOTH.into_iter().filter_map(number).any(is_number)
}
