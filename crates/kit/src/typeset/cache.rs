//! Typst remembers all that it has laid out, without bound, until it is told to forget.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Longer than a usual kit takes, so that only a long one pays for clearing.
const CLEAR_EVERY: Duration = Duration::from_millis(200);

pub(crate) fn clear() {
    comemo::evict(0);
}

/// Does `work`, and clears the cache before it and meanwhile.
///
/// Clearing before bounds the cache however the last layout ended, and costs nothing to a program
/// that is about to exit. Clearing meanwhile saves a long kit a third of its memory.
pub(crate) fn while_clearing<T>(work: impl FnOnce() -> T) -> T {
    clear();
    let (working, done) = mpsc::channel::<()>();
    // Without this thread the work only takes more memory.
    let _ = thread::Builder::new().spawn(move || {
        while done.recv_timeout(CLEAR_EVERY) == Err(RecvTimeoutError::Timeout) {
            clear();
        }
    });
    let result = work();
    drop(working);
    result
}
