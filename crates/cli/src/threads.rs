//! The pool of threads on which Typst lays out pages.

use rayon::ThreadPoolBuilder;

use crate::error::Error;

/// Each thread brings a heap of its own, so there are no more on a larger machine.
const THREADS: usize = 2;

/// Starts the pool with this thread as one of its own, for a command that only lays out.
pub(crate) fn start_with_this_one() -> Result<(), Error> {
    start(ThreadPoolBuilder::new().use_current_thread())
}

/// Starts the pool, and leaves this thread free for other work.
pub(crate) fn start_beside_this_one() -> Result<(), Error> {
    start(ThreadPoolBuilder::new())
}

fn start(pool: ThreadPoolBuilder) -> Result<(), Error> {
    pool.num_threads(THREADS).build_global().map_err(|error| {
        let hint = "close other programs, and try again";
        Error::work(format!("cannot start a thread: {error}"), hint)
    })
}
