//! A bounded queue for work that must not run on the thread that serves the sockets.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::error::Error;

/// How many jobs may wait. A browser asks for six things at a time.
const MOST_WAITING: usize = 32;

pub(crate) struct Queue {
    waiting: Semaphore,
    running: Arc<Semaphore>,
}

impl Queue {
    pub(crate) fn new(at_once: usize) -> Self {
        Self { waiting: Semaphore::new(MOST_WAITING), running: Arc::new(Semaphore::new(at_once)) }
    }

    /// Runs `job` in its turn, or refuses it at once. A client that leaves drops this future, and
    /// so gives up its place. A panic fails only its own job.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let place = self.waiting.try_acquire().map_err(|_| Error::Busy)?;
        let turn = Arc::clone(&self.running).acquire_owned().await;
        drop(place);
        let result = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            job()
        });
        result.await.unwrap_or_else(|_| Err(Error::Panic))
    }
}

#[cfg(test)]
mod tests {
    use std::pin::Pin;
    use std::sync::mpsc;
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn poll<F: Future>(job: &mut Pin<Box<F>>) -> Poll<F::Output> {
        job.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }

    #[tokio::test]
    async fn a_full_queue_refuses_work_until_a_client_leaves() {
        let (queue, (open, gate)) = (Queue::new(1), mpsc::channel::<()>());
        let mut running = Box::pin(queue.run(move || Ok(gate.recv())));
        assert!(poll(&mut running).is_pending());
        let (ran, runs) = mpsc::channel();
        let job = |number: usize| {
            let ran = ran.clone();
            Box::pin(queue.run(move || Ok(ran.send(number))))
        };
        let mut waiting: Vec<_> = (0..MOST_WAITING).map(job).collect();
        assert!(waiting.iter_mut().all(|job| poll(job).is_pending()));
        assert_eq!(job(MOST_WAITING).await, Err(Error::Busy));

        drop(waiting.remove(0));
        waiting.push(job(MOST_WAITING));
        assert!(waiting.iter_mut().all(|job| poll(job).is_pending()));
        drop(open);
        for job in waiting {
            assert!(job.await.is_ok());
        }
        assert_eq!(Vec::from_iter(runs.try_iter()), Vec::from_iter(1..=MOST_WAITING));
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_job() {
        let queue = Queue::new(1);
        assert!(matches!(queue.run::<()>(|| panic!()).await, Err(Error::Panic)));
        assert_eq!(queue.run(|| Ok(1)).await, Ok(1));
    }
}
