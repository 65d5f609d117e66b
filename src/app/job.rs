//! Work on other threads, which the window polls and never waits for.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use thread_priority::{ThreadPriority, set_current_thread_priority};

use crate::Cancel;

/// Running work and what it has reported. Dropping it cancels the work, so no result can come late.
pub(super) struct Job<T> {
    reports: Mutex<Receiver<T>>,
    cancel: Cancel,
    running: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Work with one result.
    pub fn spawn(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Job<T> {
        Job::start(Haste::Awaited, |cancel, report| report(work(cancel)))
    }

    /// Long work that reports as it goes.
    pub fn streaming(work: impl FnOnce(&Cancel, &(dyn Fn(T) + Sync)) + Send + 'static) -> Job<T> {
        Job::start(Haste::Spare, work)
    }

    pub fn start(haste: Haste, work: impl FnOnce(&Cancel, &(dyn Fn(T) + Sync)) + Send + 'static) -> Job<T> {
        let (sender, reports) = channel();
        let cancel = Cancel::default();
        let flag = cancel.clone();
        std::thread::spawn(move || {
            let run = || work(&flag, &|report| drop(sender.send(report)));
            // A pool of its own, so that a solve never queues behind the lab.
            match rayon::ThreadPoolBuilder::new().start_handler(move |_| haste.give_way()).build() {
                Ok(pool) => pool.install(run),
                Err(_) => run(),
            }
        });
        Job { reports: Mutex::new(reports), cancel, running: true }
    }

    /// The next report, if one has come.
    pub fn poll(&mut self) -> Option<T> {
        let report = self.reports.get_mut().ok()?.try_recv();
        self.running = !matches!(report, Err(TryRecvError::Disconnected));
        report.ok()
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Asks the work to stop, and goes on listening to it.
    pub fn cancel(&self) {
        self.cancel.cancel();
    }

    /// Cancels the work and waits until it has cleaned up.
    pub fn finish(&mut self) {
        self.cancel();
        if let Ok(reports) = self.reports.get_mut() {
            reports.iter().for_each(drop);
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Takes the result of a one-result job, and with it the job.
pub(super) fn take_result<T: Send + 'static>(slot: &mut Option<Job<T>>) -> Option<T> {
    let job = slot.as_mut()?;
    let result = job.poll();
    if result.is_some() || !job.is_running() {
        *slot = None;
    }
    result
}

/// All work has every core, but gives way to the threads that draw.
#[derive(Clone, Copy)]
pub(super) enum Haste {
    /// Someone is waiting, so it must also get its turn while a stream is being encoded.
    Awaited,
    /// It takes what time is left over.
    Spare,
}

impl Haste {
    fn give_way(self) {
        /// A little below the usual priority on Linux, macOS and Windows alike.
        const BELOW_USUAL: u8 = 30;
        let below = BELOW_USUAL.try_into().ok().filter(|_| matches!(self, Haste::Awaited));
        // Where the system refuses, the work merely runs at the usual priority.
        let _ = set_current_thread_priority(below.map_or(ThreadPriority::Min, ThreadPriority::Crossplatform));
    }
}
