//! The files that the page needs besides its sheets.

use include_dir::{Dir, include_dir};

use crate::routes::{Answer, TEXT, answer};

pub(super) const FOLDER: &str = "/assets";

static PAGE_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// One of the page's own files, or the kit's frog or a font.
pub(super) fn get(path: &str) -> Option<Answer> {
    let name = path.strip_prefix(FOLDER)?.strip_prefix('/')?;
    let of_page = PAGE_FILES.get_file(name).map(|file| file.contents());
    let bytes = of_page.or_else(|| frogswap_kit::asset(name))?;
    let kind = match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        _ => TEXT,
    };
    Some(answer(kind, bytes))
}
