//! Where the bytes of a font come from.

use unicode_normalization::UnicodeNormalization;

use crate::script::{LATIN, Script};
use crate::{Language, asset};

/// The files of this crate's folder `script-fonts` that a kit in `language` with this title needs.
pub fn fonts_for(language: Language, title: &str) -> Vec<&'static str> {
    let title: String = title.nfc().collect();
    let scripts = Script::in_text(&title)
        .filter(|script| *script != language.script())
        .chain([language.script()]);
    scripts.filter(|script| **script != LATIN).flat_map(|script| script.files).copied().collect()
}

pub(super) fn read(name: &str) -> Option<&'static [u8]> {
    asset(&format!("fonts/{name}")).or_else(|| of_another_script(name))
}

#[cfg(not(feature = "fonts-on-demand"))]
fn of_another_script(name: &str) -> Option<&'static [u8]> {
    use include_dir::{Dir, include_dir};

    static FONTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/script-fonts");
    FONTS.get_file(name).map(|file| file.contents())
}

#[cfg(feature = "fonts-on-demand")]
static ADDED: std::sync::Mutex<Vec<(String, &[u8])>> = std::sync::Mutex::new(Vec::new());

/// Hands in a font that [`fonts_for`] has named, before the options that need it are read.
#[cfg(feature = "fonts-on-demand")]
pub fn add_font(name: String, bytes: Vec<u8>) {
    ADDED.lock().unwrap_or_else(std::sync::PoisonError::into_inner).push((name, bytes.leak()));
}

#[cfg(feature = "fonts-on-demand")]
fn of_another_script(name: &str) -> Option<&'static [u8]> {
    ADDED.lock().ok()?.iter().find(|(added, _)| added == name).map(|(_, bytes)| *bytes)
}
