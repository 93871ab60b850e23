//! The files that the page needs besides its sheets.

use axum::http::header;
use axum::response::{IntoResponse, Response};

const OWN: [(&str, &str); 3] = [
    ("page.css", include_str!("../assets/page.css")),
    ("page.js", include_str!("../assets/page.js")),
    ("morph.js", include_str!("../assets/morph.js")),
];

/// One of the page's own files, or the kit's frog or a font.
pub(crate) fn get(path: &str) -> Option<Response> {
    let own = OWN.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes());
    let bytes = own.or_else(|| frogswap_kit::asset(path))?;
    let kind = match path.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        _ => "text/plain; charset=utf-8",
    };
    Some(([(header::CONTENT_TYPE, kind)], bytes).into_response())
}
