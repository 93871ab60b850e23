//! From sheet data to pages, through Typst.

pub(crate) mod cache;
mod check;
pub(crate) mod fonts;
pub(crate) mod marks;
mod once;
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

use crate::sheets::DocumentData;
use crate::{Error, Problem};

/// The label that `title.typ` leaves in place of a title that is too large even in the least type.
const NO_ROOM: &str = "title-does-not-fit";

/// Returns the pages, and the name of each sheet. Past the limit in `data` there are only names.
pub(crate) fn lay_out(data: &DocumentData) -> Result<(PagedDocument, Vec<String>), Error> {
    let world = Templates::new(serde_json::to_string(data).expect("the data has only plain types"));
    let document =
        cache::while_clearing(|| compile(&world)).map_err(|errors| first_error(&errors))?;
    let notes = document.introspector().query(&MetadataElem::ELEM.select());
    if notes
        .iter()
        .any(|note| note.label().is_some_and(|label| label.resolve().as_str() == NO_ROOM))
    {
        return Err(Problem::new("problem-title-room").in_field("title").into());
    }
    let name = |note: &typst::foundations::Content| {
        note.to_packed::<MetadataElem>()?.value.clone().cast().ok()
    };
    let names = notes.iter().filter_map(name).collect();
    Ok((document, names))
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
