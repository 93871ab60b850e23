//! The kit maker: one page on which a host picks options, sees the real sheets, and prints.
//!
//! Everything that it serves is inside the crate. It writes no file and logs nothing.

mod assets;
mod cache;
mod connections;
mod error;
mod form;
#[cfg(any(test, fuzzing))]
mod fuzzing;
mod languages;
mod link;
mod page;
mod queue;
mod routes;
mod starts;
mod workers;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use tokio::sync::oneshot;

#[cfg(fuzzing)]
pub use fuzzing::check_link;
use workers::Workers;

/// How often old documents are cleared from the cache.
const TIDY_EVERY: Duration = Duration::from_secs(5);

/// Serves the kit maker on `listener` until `wait`, which runs on a thread of its own, returns.
pub fn serve(listener: TcpListener, wait: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let (stop, stopped) = oneshot::channel();
    thread::spawn(move || {
        wait();
        stop.send(())
    });
    listener.set_nonblocking(true)?;
    let workers = Workers::start()?;
    // One thread is enough for the sockets, since all layout is done by the workers.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(workers::THREADS)
        .thread_stack_size(workers::STACK_BYTES)
        .enable_all()
        .build()?;
    let result = runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        tokio::spawn(keep_tidy(Arc::clone(&workers)));
        connections::serve(listener, routes::router(workers), stopped).await;
        Ok(())
    });
    // Nobody waits for a layout that is still running.
    runtime.shutdown_background();
    result
}

async fn keep_tidy(workers: Arc<Workers>) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        workers.cache.tidy();
    }
}
