//! Jobs shared among threads.
//!
//! The threads last for one call. A pool would outlive a `fork` in name only, and hang the child.

use core::{
    convert::Infallible,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};
use std::{
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

use super::engine::{Engine, Stop};
use crate::Error;

const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(10);

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does `jobs` on `threads` threads like `engine`'s, and asks `stop` only on the calling thread.
///
/// Jobs start in order, and of several errors the earliest job's is returned.
pub(super) fn run<J, E: From<Error> + Send>(
    engine: &mut Engine,
    threads: usize,
    stop: Stop<'_>,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut Engine, Stop<'_>, J) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let jobs = Mutex::new(jobs.enumerate());
    let failure = Mutex::new(None);
    let serve = |engine: &mut Engine, stop: Stop<'_>| {
        while lock(&failure).is_none() {
            let Some((number, job)) = lock(&jobs).next() else { break };
            let outcome =
                if stop() { Err(Error::Interrupted.into()) } else { work(engine, stop, job) };
            let mut failure = lock(&failure);
            if let Err(error) = outcome
                && failure.as_ref().is_none_or(|&(earliest, _)| number < earliest)
            {
                *failure = Some((number, error));
            }
        }
    };

    let stopped = AtomicBool::new(false);
    if threads > 1 {
        thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<Infallible>();
            for _ in 0..threads {
                let (running, mut engine) = (running.clone(), engine.fresh());
                let (serve, stopped) = (&serve, &stopped);
                // If the system has no more threads, the jobs fall to the others or to the caller.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    let _running = running;
                    serve(&mut engine, &mut || stopped.load(Ordering::Relaxed));
                });
            }
            drop(running);
            while finished.recv_timeout(TIME_BETWEEN_CHECKS) == Err(mpsc::RecvTimeoutError::Timeout)
            {
                if !stopped.load(Ordering::Relaxed) && stop() {
                    stopped.store(true, Ordering::Relaxed);
                }
            }
        });
    }
    if stopped.into_inner() {
        return Err(Error::Interrupted.into());
    }
    serve(engine, stop);
    lock(&failure).take().map_or(Ok(()), |(_, error)| Err(error))
}
