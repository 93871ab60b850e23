//! The fonts for Arabic and Chinese, which the engine asks for when a kit needs them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use http::StatusCode;

use crate::routes::{Answer, TEXT, answer};

thread_local! {
    static KEPT: RefCell<BTreeMap<String, &'static [u8]>> = const { RefCell::new(BTreeMap::new()) };
    static MISSING: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn find(name: &str) -> Option<&'static [u8]> {
    let found = KEPT.with_borrow(|kept| kept.get(name).copied());
    if found.is_none() {
        MISSING.set(Some(name.to_owned()));
    }
    found
}

/// The answer of `work`, or status 424 and the name of a font that it lacked.
pub(super) fn or_name_of_missing(work: impl FnOnce() -> Answer) -> Answer {
    #[cfg(target_family = "wasm")]
    frogswap_kit::set_font_source(find);
    MISSING.set(None);
    let own = work();
    let Some(name) = MISSING.with_borrow(Clone::clone) else { return own };
    let mut request = answer(TEXT, name);
    *request.status_mut() = StatusCode::FAILED_DEPENDENCY;
    request
}

/// Keeps the font that was named last, for as long as the engine runs.
pub(super) fn keep(bytes: Vec<u8>) {
    KEPT.with_borrow_mut(|kept| kept.extend(MISSING.take().map(|name| (name, &*bytes.leak()))));
}

#[test]
fn a_missing_font_is_asked_for_once() {
    let ask = || or_name_of_missing(|| answer(TEXT, find("One.ttf").unwrap_or_default()));
    assert_eq!((ask().status().as_u16(), ask().into_body()), (424, b"One.ttf".into()));
    keep(b"font".into());
    assert_eq!((ask().status().as_u16(), ask().into_body()), (200, b"font".into()));
}
