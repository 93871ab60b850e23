//! From sheet data to pages, through Typst.

mod check;
pub(crate) mod fonts;
pub(crate) mod marks;
mod world;

use typst::diag::{SourceDiagnostic, Warned};
use typst::foundations::NativeElement;
use typst::introspection::{Introspector, MetadataElem};
use typst_layout::PagedDocument;

pub(crate) use check::check;
use world::Templates;

use crate::Error;

/// Returns the pages, and the name of each sheet. Past the limit in `data` there are only names.
pub(crate) fn lay_out(data: &serde_json::Value) -> Result<(PagedDocument, Vec<String>), Error> {
    let world = Templates::new(data.to_string());
    let Warned { output, warnings } = typst::compile::<PagedDocument>(&world);
    let document = output.map_err(|errors| failure(&errors))?;
    // Typst only warns of an unknown font or a layout that does not settle. Both spoil a page.
    if !warnings.is_empty() {
        return Err(failure(&warnings));
    }
    let notes = document.introspector().query(&MetadataElem::ELEM.select());
    let names =
        notes.iter().filter_map(|note| note.to_packed::<MetadataElem>()?.value.clone().cast().ok());
    Ok((document, names.collect()))
}

/// The first of Typst's complaints, with the line of the template that it is about.
pub(crate) fn failure(complaints: &[SourceDiagnostic]) -> Error {
    let first = complaints.first().map(|complaint| match world::locate(complaint.span) {
        Some(place) => format!("{} ({place})", complaint.message),
        None => complaint.message.to_string(),
    });
    Error::Failed(format!("the sheets could not be set: {}", first.unwrap_or_default()))
}
