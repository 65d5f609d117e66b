//! Sharing numbered tasks among threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::Cancel;

/// Runs `work` once on each of as many threads as the current rayon pool has. They are not the pool's
/// own: one of those, while it waited here, could be handed a cube that waits for this very table.
pub(super) fn on_each_thread(work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..rayon::current_num_threads() {
            scope.spawn(&work);
        }
        work();
    });
}

/// Does the tasks `0..count`, unless cancelled.
pub(super) fn share_out(count: usize, cancel: &Cancel, task: impl Fn(usize) + Sync) {
    let next = AtomicUsize::new(0);
    on_each_thread(|| {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count && !cancel.is_cancelled()).for_each(&task);
    });
}
