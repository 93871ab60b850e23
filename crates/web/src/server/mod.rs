//! The server behind `frogswap serve`.

mod assets;
mod connections;
mod headers;
mod queue;
mod workers;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use frogswap_kit::FileName;
use http::{HeaderMap, Uri, header};
use tokio::sync::oneshot;

use crate::backend::Backend;
use crate::link::{Link, MOST_BYTES};
use crate::routes::Request;
use workers::Workers;

const TICK: Duration = Duration::from_secs(5);

/// A document that has not been used for so many ticks, a minute, leaves the cache.
const MOST_IDLE_TICKS: usize = 12;

pub(crate) struct Server;

impl Backend for Server {
    fn is_static(&self) -> bool {
        false
    }

    fn assets(&self) -> &str {
        assets::FOLDER
    }

    fn page(&self, link: &Link) -> String {
        format!("/?{}", link.query())
    }

    fn file(&self, link: &Link, file: FileName) -> Option<String> {
        Some(format!("/named/{file}?{}", link.query()))
    }
}

/// Serves the kit maker on `listener` until `wait`, which runs on a thread of its own, returns.
///
/// # Errors
///
/// If the system will not start its threads, or the socket cannot be used.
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
        let router = Router::new().fallback(get(respond)).with_state(workers);
        connections::serve(listener, router, stopped).await;
        Ok(())
    });
    // Nobody waits for a layout that is still running.
    runtime.shutdown_background();
    result
}

async fn respond(State(workers): State<Arc<Workers>>, uri: Uri, sent: HeaderMap) -> Response {
    let text_of = |name| {
        let value = sent.get(name).filter(|value| value.len() <= MOST_BYTES);
        value.and_then(|value| value.to_str().ok()).unwrap_or_default()
    };
    let address = uri.path_and_query().map_or("/", |address| address.as_str());
    let answer = match assets::get(uri.path()) {
        Some(asset) => asset,
        None => {
            let (languages, accept) = (text_of(header::ACCEPT_LANGUAGE), text_of(header::ACCEPT));
            let request = Request::new(address, languages, accept);
            let answer = workers.answer(request.clone()).await;
            answer.unwrap_or_else(|error| request.refuse(&Server, &error))
        }
    };
    headers::complete(answer).map(Body::from)
}

async fn keep_tidy(workers: Arc<Workers>) {
    loop {
        tokio::time::sleep(TICK).await;
        workers.cache.tick(MOST_IDLE_TICKS);
    }
}
