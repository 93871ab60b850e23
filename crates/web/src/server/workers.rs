//! Lays out and exports documents, so that a quick job never waits behind a slow one.

use std::io;
use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Server;
use super::queue::Queue;
use crate::cache::DocumentCache;
use crate::error::Error;
use crate::routes::{Answer, Request};

/// One layout may take a few hundred MB, so no more run at once on a larger machine.
const LAYOUTS: usize = 2;
const EXPORTS: usize = 2;
pub(crate) const THREADS: usize = LAYOUTS + EXPORTS;

/// Typst recurses deeply, and was made for a main thread's stack.
pub(crate) const STACK_BYTES: usize = 8 << 20;

pub(crate) struct Workers {
    pub(crate) cache: DocumentCache,
    layouts: Queue,
    /// For jobs whose documents are in the cache.
    exports: Queue,
    /// A PDF is compressed on the current pool, and layouts keep the global one busy.
    export_pool: ThreadPool,
}

impl Workers {
    pub(crate) fn start() -> io::Result<Arc<Self>> {
        let pool = ThreadPoolBuilder::new().num_threads(EXPORTS).stack_size(STACK_BYTES);
        Ok(Arc::new(Self {
            cache: DocumentCache::default(),
            layouts: Queue::new(LAYOUTS),
            exports: Queue::new(EXPORTS),
            export_pool: pool.build().map_err(io::Error::other)?,
        }))
    }

    pub(crate) async fn answer(self: &Arc<Self>, request: Request) -> Result<Answer, Error> {
        let (kinds, options) = (request.documents()?, request.link.options()?);
        let is_cached = kinds.iter().all(|kind| self.cache.has(options, *kind));
        let workers = Arc::clone(self);
        let job = move |workers: &Self| request.answer(&Server, &workers.cache);
        if is_cached {
            self.exports.run(move || workers.export_pool.install(|| job(&workers))).await
        } else {
            self.layouts.run(move || job(&workers)).await
        }
    }
}
