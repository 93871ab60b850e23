//! The addresses, which saved links depend on, and their answers.

use frogswap_kit::{DocumentKind, FileName, Format, Locale, SheetKind};
use http::{HeaderValue, Response, header};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::backend::Backend;
use crate::cache::DocumentCache;
use crate::error::Error;
use crate::link::{Link, MOST_BYTES};
use crate::preview::Previews;
use crate::thumbnail::Thumbnail;
use crate::{languages, page};

pub(crate) type Answer = Response<Vec<u8>>;

const HTML: &str = "text/html; charset=utf-8";
pub(crate) const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Debug, Clone, Copy, PartialEq)]
enum Route {
    /// `/`
    Page,
    /// `/preview`: the page without waiting for the key, which only its sheet count needs.
    Preview,
    /// A document as PDF or text, or one of its sheets as SVG.
    File(FileName),
    /// `/named/…`: a document that is saved under a name that says which kit it is.
    Named(FileName),
    /// `/thumbnails/…`: a sheet as the preview shows it.
    Thumbnail(Thumbnail),
}

#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) link: Link,
    route: Result<Route, Error>,
    /// Whether a person will see the answer, who needs the page to put a problem right.
    wants_page: bool,
}

impl Request {
    /// Reads a path with its query, and the headers `Accept-Language` and `Accept`.
    pub(crate) fn new(address: &str, languages: &str, accept: &str) -> Self {
        let readable = &address[..address.floor_char_boundary(MOST_BYTES)];
        let (path, query) = readable.split_once('?').unwrap_or((readable, ""));
        let is_whole = readable == address;
        let link = Link::parse(query, Locale::from_tags(&languages::accepted(languages)));
        let route = route(path, &link);
        let is_text = matches!(route, Some(Route::File(name) | Route::Named(name)) if name.format == Format::Txt);
        Self {
            link: if is_text { link.as_text() } else { link },
            wants_page: accept.contains("text/html")
                || route == Some(Route::Preview)
                || (route == Some(Route::Page) && is_whole),
            route: if is_whole { route.ok_or(Error::Missing) } else { Err(Error::TooLong) },
        }
    }

    /// The documents that its answer is made from.
    pub(crate) fn documents(&self) -> Result<Vec<DocumentKind>, Error> {
        let (route, options) = (self.route.clone()?, self.link.options()?);
        // Hint cards change only the key, and may make it too long to print.
        let needs_key = self.link.shows_key || options.has(SheetKind::HintCards);
        let is_shown = |kind: &DocumentKind| match kind {
            DocumentKind::Players | DocumentKind::Projector => true,
            DocumentKind::ClassSet => false,
            DocumentKind::Key => needs_key || route == Route::Page,
        };
        Ok(match route {
            Route::Page | Route::Preview => {
                options.documents().into_iter().filter(is_shown).collect()
            }
            Route::File(name) | Route::Named(name) => vec![name.document],
            Route::Thumbnail(thumbnail) => vec![thumbnail.file.document],
        })
    }

    pub(crate) fn answer(
        &self,
        backend: &dyn Backend,
        cache: &DocumentCache,
    ) -> Result<Answer, Error> {
        let (kinds, options) = (self.documents()?, self.link.options()?);
        let (name, disposition) = match self.route.clone()? {
            Route::Page | Route::Preview => {
                let previews = Previews::new(options, &kinds, cache)?;
                return Ok(answer(HTML, page::render(backend, &self.link, &previews, &[])));
            }
            Route::Thumbnail(Thumbnail { file, dots_per_inch }) => {
                let document = cache.get(options, file.document)?;
                let png = document.file(file).ok_or(Error::Missing)?.thumbnail(dots_per_inch)?;
                return Ok(answer("image/png", png.ok_or(Error::Missing)?));
            }
            Route::File(name) => (name, format!("inline; filename=\"{name}\"")),
            Route::Named(name) => {
                let saved = options.saved_name(name.document);
                let encoded = utf8_percent_encode(&saved, NON_ALPHANUMERIC);
                (name, format!("inline; filename*=UTF-8''{encoded}"))
            }
        };
        let document = cache.get(options, name.document)?;
        let file = document.file(name).ok_or(Error::Missing)?;
        let kind = match name.format {
            Format::Pdf => "application/pdf",
            Format::Txt => TEXT,
            _ => "image/svg+xml",
        };
        let mut answer = answer(kind, document.export(file)?);
        let disposition = HeaderValue::try_from(disposition).expect("the name is printable ASCII");
        answer.headers_mut().insert(header::CONTENT_DISPOSITION, disposition);
        Ok(answer)
    }

    /// The page with the problem beside its field, or else what the command line would say.
    pub(crate) fn refuse(&self, backend: &dyn Backend, error: &Error) -> Answer {
        let mut refusal = if self.wants_page {
            let problems = error.for_page(&self.link);
            answer(HTML, page::render(backend, &self.link, &Previews::default(), &problems))
        } else {
            answer(TEXT, error.text(&self.link))
        };
        *refusal.status_mut() = error.status();
        refusal
    }
}

fn route(path: &str, link: &Link) -> Option<Route> {
    let file = |name, format| FileName::parse(name).filter(|name| name.format == format);
    let whole = |name| file(name, Format::Pdf).or(file(name, Format::Txt));
    match path.strip_prefix('/')? {
        "" => Some(Route::Page),
        "preview" => Some(Route::Preview),
        "print" => Some(Route::Named(FileName::pdf(link.to_hand_out()))),
        name => match name.strip_prefix("named/") {
            Some(name) => whole(name).map(Route::Named),
            None => {
                let file = whole(name).or(file(name, Format::Svg)).map(Route::File);
                file.or_else(|| Thumbnail::parse(name).map(Route::Thumbnail))
            }
        },
    }
}

pub(crate) fn answer(kind: &'static str, body: impl Into<Vec<u8>>) -> Answer {
    let mut answer = Response::new(body.into());
    answer.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    answer
}
