//! The addresses, which saved links depend on, and the headers of every answer.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use frogswap_kit::{FileName, Format, Locale};

use crate::error::Error;
use crate::link::{Link, MOST_BYTES};
use crate::page::{self, Previews};
use crate::workers::Workers;
use crate::{assets, languages};

/// The headers of every answer that does not have its own.
const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-cache"),
    (header::VARY, "Accept, Accept-Language"),
];

/// A browser shows a PDF as an embedded object, which WebKit gives its size by an inline style.
const PDF_POLICY: &str =
    "default-src 'none'; object-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/// A sheet's SVG holds its frogs as data.
const SVG_POLICY: &str = "default-src 'none'; img-src data:; frame-ancestors 'none'";

pub(crate) fn router(workers: Arc<Workers>) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/{name}", get(file))
        .route("/assets/{*path}", get(asset))
        .fallback(|headers: HeaderMap| async move { Error::Missing.text(&link("", &headers)) })
        .layer(middleware::from_fn(guard))
        .with_state(workers)
}

async fn guard(request: Request, next: Next) -> Response {
    let length = request.uri().path_and_query().map_or(0, |address| address.as_str().len());
    let mut response = if length > MOST_BYTES {
        Error::TooLong.text(&link("", request.headers()))
    } else {
        next.run(request).await
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> &str {
    let value = headers.get(name).filter(|value| value.len() <= MOST_BYTES);
    value.and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn link(query: &str, headers: &HeaderMap) -> Link {
    let tags = languages::accepted(text_of(headers, header::ACCEPT_LANGUAGE));
    Link::parse(query, Locale::from_tags(&tags))
}

async fn front_page(State(workers): State<Arc<Workers>>, uri: Uri, headers: HeaderMap) -> Response {
    let link = link(uri.query().unwrap_or_default(), &headers);
    let previews = Previews::new(&link, &workers).await;
    match previews.and_then(|previews| page::render(&link, &previews, &[])) {
        Ok(page) => Html(page).into_response(),
        Err(error) => error_page(&link, &error),
    }
}

/// A document as PDF, or one of its sheets as SVG.
async fn file(State(workers): State<Arc<Workers>>, uri: Uri, headers: HeaderMap) -> Response {
    let link = link(uri.query().unwrap_or_default(), &headers);
    let (name, kind, policy) = match FileName::parse(uri.path().trim_start_matches('/')) {
        Some(name) if name.format == Format::Pdf => (name, "application/pdf", PDF_POLICY),
        Some(name) if name.format == Format::Svg => (name, "image/svg+xml", SVG_POLICY),
        _ => return Error::Missing.text(&link),
    };
    match export(&workers, &link, name).await {
        Ok(bytes) => {
            let headers = [
                (header::CONTENT_TYPE, kind),
                (header::CONTENT_DISPOSITION, &format!("inline; filename=\"{name}\"")),
                (header::CONTENT_SECURITY_POLICY, policy),
            ];
            (headers, bytes).into_response()
        }
        Err(error) if text_of(&headers, header::ACCEPT).contains("text/html") => {
            error_page(&link, &error)
        }
        Err(error) => error.text(&link),
    }
}

async fn export(workers: &Arc<Workers>, link: &Link, name: FileName) -> Result<Vec<u8>, Error> {
    let kinds = [name.document];
    let bytes = workers.run(link.options()?, &kinds, move |options, cache| {
        let document = cache.get(options, name.document)?;
        if name.sheet.is_some_and(|sheet| sheet >= document.sheets().len()) {
            return Err(Error::Missing);
        }
        Ok(document.export(name)?)
    });
    bytes.await
}

async fn asset(Path(path): Path<String>, headers: HeaderMap) -> Response {
    assets::get(&path).unwrap_or_else(|| Error::Missing.text(&link("", &headers)))
}

fn error_page(link: &Link, error: &Error) -> Response {
    match page::render(link, &Previews::default(), &error.explain(link)) {
        Ok(page) => error.with_status(Html(page)),
        Err(error) => error.text(link),
    }
}
