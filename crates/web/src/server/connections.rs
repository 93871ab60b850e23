//! Accepts connections, and closes those that stall.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

/// How long a client may take to send a request, or to take any more of an answer.
const STALL_TIMEOUT: Duration = Duration::from_secs(15);

/// How long answers that are under way get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);

/// `axum::serve` would do the same, but gives hyper no timer, and so waits for ever.
pub(crate) async fn serve(mut listener: TcpListener, router: Router, stop: impl Future) {
    let (mut http, open, mut stop) = (http1::Builder::new(), GracefulShutdown::new(), pin!(stop));
    http.timer(TokioTimer::new()).header_read_timeout(STALL_TIMEOUT);
    loop {
        let (stream, _) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            _ = &mut stop => break,
        };
        // Without this, the end of an answer may wait 40 ms for an acknowledgment.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(STALL_TIMEOUT));
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(open.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service)));
    }
    drop(listener);
    let _ = tokio::time::timeout(GRACE, open.shutdown()).await;
}
