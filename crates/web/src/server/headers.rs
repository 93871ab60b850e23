//! The headers of every answer to a GET.

use http::{HeaderValue, StatusCode, header};

use crate::routes::Answer;

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";

/// A browser shows a PDF as an embedded object, which WebKit gives its size by an inline style.
const PDF_POLICY: &str =
    "default-src 'none'; object-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

pub(super) fn complete(mut answer: Answer) -> Answer {
    let is_pdf = answer.headers()[header::CONTENT_TYPE] == "application/pdf";
    let always = [
        (header::CONTENT_SECURITY_POLICY, if is_pdf { PDF_POLICY } else { PAGE_POLICY }),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "Accept, Accept-Language"),
    ];
    let is_busy = answer.status() == StatusCode::SERVICE_UNAVAILABLE;
    for (name, value) in always.into_iter().chain(is_busy.then_some((header::RETRY_AFTER, "1"))) {
        answer.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    answer
}
