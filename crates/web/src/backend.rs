//! What differs between the server and the static site: where the page finds things.

use frogswap_kit::FileName;

use crate::link::Link;

pub(crate) trait Backend: Send + Sync {
    /// Whether it is plain files, whose web server must never be sent the form.
    fn is_static(&self) -> bool;

    /// The folder of the page's script, style and fonts, without a slash at its end.
    fn assets(&self) -> &str;

    /// The address of the page for `link`.
    fn page(&self, link: &Link) -> String;

    /// Where a browser gets a PDF or a text without the page's script, if it can.
    fn file(&self, link: &Link, file: FileName) -> Option<String>;
}
