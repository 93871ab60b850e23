//! From sheet data to pages, through Typst.

mod art;
mod check;
mod functions;
mod ink;
pub(crate) mod marks;
mod message;
mod once;
mod parallel;
mod stamp;
#[cfg(test)]
mod tests;
mod world;

use comemo::Track;
use typst::World;
use typst::diag::{SourceDiagnostic, SourceResult};
use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{NativeElement, StyleChain};
use typst::introspection::{EmptyIntrospector, Introspector, MetadataElem};
use typst::utils::Protected;
use typst_layout::PagedDocument;

pub(crate) use check::check;
use world::Templates;

use crate::sheets::{DocumentData, Sheet};
use crate::{Error, Problem, Setting};

/// How many layouts a result may go unused before Typst forgets it. A kit has up to four documents, and a host
/// who undoes a change or two should still find the sheets of the kit before.
const MOST_AGE: usize = 9;

/// Returns the pages, checked against the print rules, and what each sheet is. Those of a document that
/// is too long are only counted.
pub(crate) fn lay_out(data: &DocumentData<'_>) -> Result<(PagedDocument, Vec<Sheet>), Error> {
    let laid_out = try_out(data);
    evict_unused();
    laid_out
}

/// The same for a trial, which does not age what Typst remembers of the kits that a host has seen.
pub(crate) fn try_out(data: &DocumentData<'_>) -> Result<(PagedDocument, Vec<Sheet>), Error> {
    let compiled = compile(&Templates::new(data)?);
    let mut document = compiled.map_err(|errors| Error::Layout(first_error(&errors)))?;
    // In a template the title would be a style of every page, and a new one would have all laid out anew.
    document.info_mut().title = Some(data.title.as_str().into());

    let (sheets, most) = (sheets(&document), data.style.most_sheets);
    if let Some(sheet) = sheets.iter().find(|sheet| sheet.lacks_room) {
        // `shorter_title::advise` adds how much shorter the title must be.
        let problem = Problem::new("problem-title-room").of(Setting::Title);
        let problem = problem.with("document", data.kind.file_stem()).with("sheet", &sheet.name);
        return Err(problem.into());
    }
    if sheets.len() > most {
        return Ok((document, sheets));
    }
    for (page, sheet) in document.pages().iter().zip(1..) {
        check(&page.frame, &data.style.theme).map_err(|fault| Error::WrongSheet {
            document: data.kind,
            sheet,
            fault,
        })?;
    }
    Ok((document, sheets))
}

/// Typst remembers all that it has done, without bound, until it is told to forget.
pub(crate) fn evict_unused() {
    comemo::evict(MOST_AGE);
}

/// Reads the note that `main.typ` leaves for each sheet.
fn sheets(document: &PagedDocument) -> Vec<Sheet> {
    let notes = document.introspector().query(&MetadataElem::ELEM.select());
    let values = notes.iter().filter_map(|note| Some(&note.to_packed::<MetadataElem>()?.value));
    serde_json::to_value(Vec::from_iter(values))
        .and_then(serde_json::from_value)
        .expect("main.typ writes the fields of a sheet")
}

/// Evaluates the templates and lays them out once.
///
/// `typst::compile` lays out again whenever something was measured, in case a counter or a query
/// has changed. The templates use neither, and number their own pages, so one pass is final.
fn compile(world: &dyn World) -> SourceResult<PagedDocument> {
    let (library, traced, mut sink) = (world.library(), Traced::default(), Sink::new());
    let main = world.source(world.main()).expect("main.typ is embedded");
    let route = Route::default();
    let module = typst_eval::eval(
        world.track(),
        library,
        traced.track(),
        sink.track_mut(),
        route.track(),
        &main,
    )?;
    let introspector: &dyn Introspector = &EmptyIntrospector;
    let mut engine = Engine {
        library,
        world: world.track(),
        introspector: Protected::new(introspector.track()),
        traced: traced.track(),
        sink: sink.track_mut(),
        route,
    };
    let styles = StyleChain::new(&library.styles);
    let document = typst_layout::layout_document(&mut engine, &module.content(), styles)?;
    // Typst holds back the errors of layout, and only warns of an unknown font. Both spoil a page.
    let mut errors = sink.delayed();
    errors.extend(sink.warnings());
    if errors.is_empty() { Ok(document) } else { Err(errors) }
}

/// The first of Typst's errors, with the line of the template that it is about.
pub(crate) fn first_error(errors: &[SourceDiagnostic]) -> String {
    let first = errors.first().map(|error| match world::locate(error.span) {
        Some(place) => format!("{} ({place})", error.message),
        None => error.message.to_string(),
    });
    first.unwrap_or_default()
}
