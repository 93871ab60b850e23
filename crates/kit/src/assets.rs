//! The frog and the fonts, which are inside the crate.

use include_dir::{Dir, include_dir};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// A bundled file, such as `frog.svg` or `fonts/AtkinsonHyperlegibleNext-Bold.ttf`.
pub fn asset(path: &str) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(|file| file.contents())
}

/// Each bundled font's name, and its copyright notice and license.
pub fn font_notices() -> impl Iterator<Item = (&'static str, &'static str)> {
    ASSETS.dirs().flat_map(Dir::files).filter_map(|file| {
        let font = file.path().file_name()?.to_str()?.strip_suffix("-OFL.txt")?;
        Some((font, file.contents_utf8()?))
    })
}
