//! Lays out kits away from the thread that serves the sockets, behind a bounded queue.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::refusal::Refusal;
use crate::shelf::Shelf;

/// One layout may take a few hundred MB, so there are no more workers on a larger machine.
const WORKERS: usize = 2;

/// How many jobs may wait. A browser asks for six things at a time.
const MOST_WAITING: usize = 32;

/// How often an idle worker clears the shelf of old documents.
const TIDY_EVERY: Duration = Duration::from_secs(5);

/// Typst recurses deeply, and was made for a main thread's stack.
const STACK_BYTES: usize = 8 << 20;

type Job = Box<dyn FnOnce(&Shelf) + Send>;

#[derive(Clone)]
pub(crate) struct Workers {
    queue: SyncSender<Job>,
}

impl Workers {
    pub(crate) fn start() -> Self {
        let (queue, jobs) = mpsc::sync_channel(MOST_WAITING);
        let shared = Arc::new((Mutex::new(jobs), Shelf::default()));
        for _ in 0..WORKERS {
            let shared = Arc::clone(&shared);
            let worker = thread::Builder::new().stack_size(STACK_BYTES);
            worker.spawn(move || work(&shared.0, &shared.1)).expect("two threads can be started");
        }
        Self { queue }
    }

    /// Queues `job` at once, or refuses it. The job is skipped if nobody waits for it any more.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Shelf) -> Result<T, Refusal> + Send + 'static,
    ) -> impl Future<Output = Result<T, Refusal>> {
        let (answer, answered) = oneshot::channel();
        let queued = self.queue.try_send(Box::new(move |shelf| {
            if !answer.is_closed() {
                let _ = answer.send(job(shelf));
            }
        }));
        let queued = queued.map_err(|_| Refusal::Busy);
        async move {
            queued?;
            answered.await.unwrap_or_else(|_| Err(Refusal::Failed("panic".into())))
        }
    }
}

fn work(jobs: &Mutex<Receiver<Job>>, shelf: &Shelf) {
    loop {
        let next = jobs.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(TIDY_EVERY);
        match next {
            // A panic fails its own request, and the worker goes on.
            Ok(job) => drop(panic::catch_unwind(AssertUnwindSafe(|| job(shelf)))),
            Err(RecvTimeoutError::Timeout) => shelf.tidy(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_work_and_an_abandoned_job_is_skipped() {
        let workers = Workers::start();
        let (gate, (started, starts)) = (Arc::new(Barrier::new(WORKERS + 1)), mpsc::channel());
        let block = |_| {
            let (gate, started) = (Arc::clone(&gate), started.clone());
            workers.run(move |_| Ok((started.send(()), gate.wait())))
        };
        let _running: Vec<_> = (0..WORKERS).map(block).collect();
        assert_eq!(starts.iter().take(WORKERS).count(), WORKERS);

        drop(workers.run(move |_| Ok(started.send(()))));
        let waiting: Vec<_> = (1..MOST_WAITING).map(|n| workers.run(move |_| Ok(n))).collect();
        assert_eq!(workers.run(|_| Ok(0)).await, Err(Refusal::Busy));
        gate.wait();
        for (job, number) in waiting.into_iter().zip(1..) {
            assert_eq!(job.await, Ok(number));
        }
        assert!(starts.recv().is_err());
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_job() {
        let workers = Workers::start();
        for _ in 0..=WORKERS {
            assert!(matches!(workers.run::<()>(|_| panic!()).await, Err(Refusal::Failed(_))));
        }
        assert_eq!(workers.run(|_| Ok(1)).await, Ok(1));
    }
}
