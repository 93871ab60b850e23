//! The kit maker: one page on which a host picks options, sees the real sheets, and prints.
//!
//! Everything that it serves is inside the crate. It writes no file and logs nothing.

mod assets;
mod form;
mod link;
mod page;
mod refusal;
mod routes;
mod shelf;
mod starts;
mod workers;

use std::io;
use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::sync::oneshot;

#[cfg(fuzzing)]
pub use link::check_link;

/// How long answers that are under way get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);

/// Serves the kit maker on `listener` until `wait`, which runs on a thread of its own, returns.
pub fn serve(listener: TcpListener, wait: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let ((stop, stopped), (give_up, given_up)) = (oneshot::channel(), oneshot::channel());
    thread::spawn(move || {
        wait();
        let _ = stop.send(());
        thread::sleep(GRACE);
        let _ = give_up.send(());
    });
    listener.set_nonblocking(true)?;
    // One thread is enough for the sockets, since all layout is done by the workers.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            // Without this, the end of an answer may wait 40 ms for an acknowledgment.
            let _ = stream.set_nodelay(true);
        });
        let server = axum::serve(listener, routes::router(workers::Workers::start()));
        tokio::select! {
            result = server.with_graceful_shutdown(async { stopped.await.unwrap_or(()) }) => result,
            _ = given_up => Ok(()),
        }
    })
}
