//! The trainer with a long history, beside a short one.

use std::time::Instant;

use twistfall::bench::Trainee;

const REPEATS: u32 = 20;

/// Runs `training` if the filter takes it.
pub fn run(filter: &dyn Fn(&str) -> bool) {
    if !filter("training") {
        return;
    }
    let [short, long] = [1_000, 100_000].map(|attempts| {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let mut trainee = Trainee::new(attempts, folder.path());
        [
            millis(|repeat| trainee.attempt(attempts + repeat)),
            millis(|_| _ = std::hint::black_box(trainee.report())),
            millis(|_| trainee.store()),
        ]
    });
    println!("training: milliseconds with 1,000 attempts, with 100,000, and their ratio");
    for (index, name) in
        ["an attempt", "the progress view", "storing (its own thread)"].into_iter().enumerate()
    {
        println!("  {name:<26}{:>9.3}{:>9.3}{:>8.1}×", short[index], long[index], long[index] / short[index]);
    }
}

fn millis(work: impl FnMut(u32)) -> f64 {
    let started = Instant::now();
    (0..REPEATS).for_each(work);
    started.elapsed().as_secs_f64() * 1e3 / f64::from(REPEATS)
}
