//! Typst's cache belongs to the whole process, so this test has a process of its own.

use std::sync::atomic::{AtomicUsize, Ordering};

use frogswap_kit::{Audience, Document, Error, Locale, Options};

static CALLS: AtomicUsize = AtomicUsize::new(0);

/// Gives another number only if the cache has been cleared since the last call.
#[comemo::memoize]
fn cached() -> usize {
    CALLS.fetch_add(1, Ordering::Relaxed)
}

#[test]
fn layouts_that_are_refused_do_not_pile_up_in_the_cache() {
    let title = "ǄǄǄǄǄǄ\u{301}\u{302}\u{303}\u{304}".repeat(8);
    let options = Options::parse([("sheets", "rules"), ("title", &*title)], Locale::default());
    let options = options.unwrap();
    for _ in 0..5 {
        let before = cached();
        assert_eq!(cached(), before);
        assert!(matches!(Document::new(&options, Audience::Players), Err(Error::Refused(_))));
        assert_ne!(cached(), before);
    }
}
