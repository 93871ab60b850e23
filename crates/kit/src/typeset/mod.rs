//! From sheet data to pages, through Typst.

mod art;
pub(crate) mod cache;
mod check;
mod functions;
pub(crate) mod marks;
mod once;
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
use crate::{Error, Problem};

/// Returns the pages, and what each sheet is. Past the limit in `data` no page is drawn.
pub(crate) fn lay_out(data: &DocumentData) -> Result<(PagedDocument, Vec<Sheet>), Error> {
    let document = run(data, true)?;
    let sheets = sheets(&document)?;
    if sheets.iter().any(|sheet| sheet.lacks_room) {
        return Err(Problem::new("problem-title-room").in_field("title").into());
    }
    Ok((document, sheets))
}

/// What each sheet would be, without drawing any.
pub(crate) fn count(data: &DocumentData) -> Result<Vec<Sheet>, Error> {
    sheets(&run(data, false)?)
}

fn run(data: &DocumentData, draws: bool) -> Result<PagedDocument, Error> {
    compile(&Templates::new(data, draws)?).map_err(|errors| first_error(&errors))
}

/// Reads the note that `main.typ` leaves for each sheet.
fn sheets(document: &PagedDocument) -> Result<Vec<Sheet>, Error> {
    let notes = document.introspector().query(&MetadataElem::ELEM.select());
    let values = notes.iter().filter_map(|note| Some(&note.to_packed::<MetadataElem>()?.value));
    serde_json::to_value(Vec::from_iter(values))
        .and_then(serde_json::from_value)
        .map_err(|error| Error::Failed(format!("a sheet's note could not be read: {error}")))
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
pub(crate) fn first_error(errors: &[SourceDiagnostic]) -> Error {
    let first = errors.first().map(|error| match world::locate(error.span) {
        Some(place) => format!("{} ({place})", error.message),
        None => error.message.to_string(),
    });
    Error::Failed(format!("the sheets could not be set: {}", first.unwrap_or_default()))
}
