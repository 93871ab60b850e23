//! The addresses, which saved links depend on, and the headers of every answer.

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use frogswap_kit::{Audience, Locale};

use crate::assets;
use crate::link::{Link, MOST_BYTES};
use crate::page::{self, Previews};
use crate::refusal::Refusal;
use crate::shelf::Shelf;
use crate::workers::Workers;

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

/// A browser shows a PDF as an embedded object, and a sheet's SVG holds its frogs as data.
const FILE_POLICY: &str =
    "default-src 'none'; object-src 'self'; img-src data:; frame-ancestors 'none'";

pub(crate) fn router(workers: Workers) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/{name}", get(file))
        .route("/assets/{*path}", get(asset))
        .fallback(|headers: HeaderMap| async move { Refusal::Missing.text(&link("", &headers)) })
        .layer(middleware::from_fn(guard))
        .with_state(workers)
}

async fn guard(request: Request, next: Next) -> Response {
    let length = request.uri().path_and_query().map_or(0, |address| address.as_str().len());
    let mut response = if length > MOST_BYTES {
        Refusal::TooLong.text(&link("", request.headers()))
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
    let languages = accept_language::parse_with_quality(text_of(headers, header::ACCEPT_LANGUAGE));
    let wanted = languages.into_iter().filter_map(|(tag, quality)| (quality > 0.0).then_some(tag));
    Link::parse(query, Locale::from_tags(&wanted.collect::<Vec<_>>()))
}

async fn front_page(State(workers): State<Workers>, uri: Uri, headers: HeaderMap) -> Response {
    let link = link(uri.query().unwrap_or_default(), &headers);
    match lay_out(&workers, &link, Previews::new).await {
        Ok(previews) => Html(page::render(&link, &previews, &[])).into_response(),
        Err(refusal) => refused_page(&link, &refusal),
    }
}

/// `players.pdf`, `host-key.pdf`, or one sheet of either, such as `players-01.svg`.
async fn file(State(workers): State<Workers>, uri: Uri, headers: HeaderMap) -> Response {
    let link = link(uri.query().unwrap_or_default(), &headers);
    let name = uri.path().trim_start_matches('/');
    let Some((audience, sheet)) = wanted(name) else { return Refusal::Missing.text(&link) };
    let bytes = lay_out(&workers, &link, move |link, shelf| {
        let document = shelf.get(&link.options()?, audience)?;
        match sheet {
            None => Ok(document.pdf()?),
            Some(sheet) if sheet < document.sheets().len() => Ok(document.svg(sheet)?),
            Some(_) => Err(Refusal::Missing),
        }
    });
    match bytes.await {
        Ok(bytes) => {
            let kind = if sheet.is_some() { "image/svg+xml" } else { "application/pdf" };
            let headers = [
                (header::CONTENT_TYPE, kind),
                (header::CONTENT_DISPOSITION, &format!("inline; filename=\"{name}\"")),
                (header::CONTENT_SECURITY_POLICY, FILE_POLICY),
            ];
            (headers, bytes).into_response()
        }
        Err(refusal) if text_of(&headers, header::ACCEPT).contains("text/html") => {
            refused_page(&link, &refusal)
        }
        Err(refusal) => refusal.text(&link),
    }
}

/// Whose document a file name asks for, and which sheet of it, counted from 0, unless it is the PDF.
fn wanted(name: &str) -> Option<(Audience, Option<usize>)> {
    Audience::BOTH.into_iter().find_map(|audience| {
        let rest = name.strip_prefix(audience.file_stem())?;
        if rest == ".pdf" {
            return Some((audience, None));
        }
        let number: usize = rest.strip_prefix('-')?.strip_suffix(".svg")?.parse().ok()?;
        Some((audience, Some(number.checked_sub(1)?)))
    })
}

async fn asset(Path(path): Path<String>, headers: HeaderMap) -> Response {
    assets::get(&path).unwrap_or_else(|| Refusal::Missing.text(&link("", &headers)))
}

/// Has a worker do `job`. A bad setting is refused without waiting in the queue.
async fn lay_out<T: Send + 'static>(
    workers: &Workers,
    link: &Link,
    job: impl FnOnce(&Link, &Shelf) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    link.options()?;
    let link = link.clone();
    workers.run(move |shelf| job(&link, shelf)).await
}

fn refused_page(link: &Link, refusal: &Refusal) -> Response {
    refusal.with_status(Html(page::render(link, &Previews::default(), &refusal.faults(link))))
}
