//! Where the bytes of a font come from.

use crate::{Error, asset};

pub(super) fn read(name: &str) -> Result<&'static [u8], Error> {
    let bytes = asset(&format!("fonts/{name}")).or_else(|| of_another_script(name));
    bytes.ok_or_else(|| Error::Failed(format!("the font {name} is missing")))
}

#[cfg(not(feature = "fonts-on-demand"))]
fn of_another_script(name: &str) -> Option<&'static [u8]> {
    use include_dir::{Dir, include_dir};

    static FONTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/script-fonts");
    FONTS.get_file(name).map(|file| file.contents())
}

#[cfg(feature = "fonts-on-demand")]
type Source = fn(&str) -> Option<&'static [u8]>;

#[cfg(feature = "fonts-on-demand")]
static SOURCE: std::sync::OnceLock<Source> = std::sync::OnceLock::new();

/// Says who has the files of this crate's folder `script-fonts`, by name. Only the first call counts.
/// Work for which `source` lacks a file goes wrong, and can be done again once it has it.
#[cfg(feature = "fonts-on-demand")]
pub fn set_font_source(source: Source) {
    SOURCE.get_or_init(|| source);
}

#[cfg(feature = "fonts-on-demand")]
fn of_another_script(name: &str) -> Option<&'static [u8]> {
    SOURCE.get()?(name)
}
