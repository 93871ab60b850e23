//! Typst's cache belongs to the whole process, so this test has a process of its own.

use std::sync::atomic::{AtomicUsize, Ordering};

use frogswap_kit::{Document, DocumentKind, Error, Locale, Options};

static CALLS: AtomicUsize = AtomicUsize::new(0);

/// Gives another number only if the cache has forgotten it since the last call.
#[comemo::memoize]
fn cached() -> usize {
    CALLS.fetch_add(1, Ordering::Relaxed)
}

#[test]
fn the_cache_outlasts_one_kit_and_not_many_even_if_they_are_refused() {
    let title = "ǄǄǄǄǄǄ\u{301}\u{302}\u{303}\u{304}".repeat(8);
    let options = Options::parse([("sheets", "rules"), ("title", &*title)], Locale::default());
    let options = options.unwrap();
    let before = cached();
    for (layouts, is_kept) in [(9, true), (10, false)] {
        for _ in 0..layouts {
            assert!(matches!(
                Document::of_kind(&options, DocumentKind::Players),
                Err(Error::Refused(_))
            ));
        }
        assert_eq!(cached() == before, is_kept);
    }
}
