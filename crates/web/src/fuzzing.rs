//! What must hold for any link.

use frogswap_kit::Locale;

use crate::error::Error;
use crate::link::Link;
use crate::remedy;

/// Any query is refused with its causes and their remedies, or has a short form that means the same in any browser.
pub fn check_link(query: &str) {
    let link = Link::parse(query, Locale::default());
    let elsewhere = Link::parse(&link.query(), Locale::from_tags(&["es-MX"]));
    match link.options() {
        Ok(options) => assert_eq!(elsewhere.options(), Ok(options)),
        Err(problems) => {
            let (found, error) = (problems.len(), Error::from(problems));
            let (texts, lines) = (error.for_page(&link), error.text(&link));
            let is_a_line = |text: &str| !text.is_empty() && !text.contains(char::is_control);
            assert!(!texts.is_empty() && texts.iter().all(|problem| is_a_line(&problem.text)));
            assert!(lines.lines().all(is_a_line) && lines.lines().count() == 2 * found);
            let mended = link.with(&remedy::changes(texts.iter().flat_map(|text| &text.cause)));
            assert_eq!(mended.refusals(), []);
        }
    }
}
