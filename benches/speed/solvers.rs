//! The search solvers beside their yardsticks, on one thread, the rivals taking turns.

#[path = "../../tests/support/plain_search.rs"]
mod plain_search;

use std::time::Duration;

use twistfall::bench::{Scoring, decisions, look_ahead, prepare_two_phase};
use twistfall::cube::Cube;
use twistfall::solve::random_cube;
use twistfall::solve::{Method, Options, Outcome, solve};

const SEED: &str = "bench";
const CUBES: usize = 1000;

/// Runs the benchmarks whose names the filter takes: `lookahead` and `two-phase`.
pub fn run(filter: &dyn Fn(&str) -> bool) {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread starts");
    if filter("two-phase") {
        one_thread.install(two_phase);
    }
    if filter("lookahead") {
        one_thread.install(lookahead);
    }
}

/// Runs `work` and adds the milliseconds it took to `total`.
fn timed<T>(total: &mut f64, work: impl FnOnce() -> T) -> T {
    let started = clock();
    let result = work();
    *total += (clock() - started).as_secs_f64() * 1e3;
    result
}

/// This thread's CPU time, which leaves out whatever else the machine is doing.
#[cfg(target_os = "linux")]
fn clock() -> Duration {
    let mut time = libc::timespec::default();
    // SAFETY: `time` is ours to write.
    assert_eq!(unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) }, 0);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[cfg(not(target_os = "linux"))]
fn clock() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}

fn two_phase() {
    let cubes: Vec<Cube> = (0..CUBES).map(|index| random_cube(SEED, index)).collect();
    let (mut first, mut peer_first, mut building) = (0.0, 0.0, 0.0);
    timed(&mut first, || solve(&cubes[0], &Options::new(Method::TwoPhase)));
    timed(&mut peer_first, || min2phase::solve(&cubes[0].facelets(), 21));
    println!("two-phase: first solve {first:.0} ms (min2phase {peer_first:.0} ms)");
    race(&cubes, "quick tables");

    let bytes = timed(&mut building, || prepare_two_phase(None));
    println!("two-phase: full tables of {} MB built in {building:.0} ms", bytes / 1_000_000);
    race(&cubes, "full tables");

    for effort in [Some(1000), None, Some(60_000)] {
        let mut options = Options::new(Method::TwoPhase);
        options.effort = effort;
        let mut time = 0.0;
        let moves: usize =
            cubes.iter().map(|cube| timed(&mut time, || solve(cube, &options)).move_count()).sum();
        let effort = effort.map_or("default".to_owned(), |effort| effort.to_string());
        let (moves, time) = (moves as f64 / CUBES as f64, time / CUBES as f64);
        println!("two-phase, full tables, effort {effort}: {moves:.2} moves in {time:.1} ms");
    }
}

fn race(cubes: &[Cube], tables: &str) {
    /// Long enough for each solver to run with its own tables in the processor's cache.
    const CUBES_A_TURN: usize = 50;
    for bound in [21, 20] {
        let mut options = Options::new(Method::TwoPhase);
        options.max_moves = Some(bound.into());
        let (mut ours, mut theirs) = (0.0, 0.0);
        for cubes in cubes.chunks(CUBES_A_TURN) {
            for cube in cubes {
                assert_eq!(timed(&mut ours, || solve(cube, &options)).outcome(), Outcome::Solved);
            }
            for facelets in cubes.iter().map(Cube::facelets) {
                let answer = timed(&mut theirs, || min2phase::solve(&facelets, bound));
                assert!(!answer.starts_with("Error"), "min2phase on {facelets}: {answer}");
            }
        }
        let (ours, theirs) = (ours / cubes.len() as f64, theirs / cubes.len() as f64);
        let ratio = theirs / ours;
        println!(
            "two-phase, {tables}, first <= {bound}: {ours:.3} ms, min2phase {theirs:.3} ms: {ratio:.1}x"
        );
    }
}

fn lookahead() {
    let mut positions = Vec::new();
    for cube in (0..40).map(|index| random_cube(SEED, index)) {
        for method in [Method::CfopSearch, Method::Greedy] {
            positions.extend(decisions(&cube, &solve(&cube, &Options::new(method))));
        }
    }
    // Each score at the first depth that its solver uses, and at the next on fewer positions.
    for (scoring, first_depth) in
        [(Scoring::F2l, 6), (Scoring::Oll, 6), (Scoring::Orient, 6), (Scoring::Place, 7)]
    {
        for (depth, count) in [(first_depth, 40), (first_depth + 1, 8)] {
            let (mut plain, mut portable, mut fastest) = (0.0, 0.0, 0.0);
            let cubes: Vec<_> =
                positions.iter().filter(|position| position.1 == scoring).take(count).collect();
            for (number, (cube, _)) in cubes.iter().enumerate() {
                let expected = timed(&mut plain, || plain_search::look_ahead(cube, scoring, depth));
                // The path that runs second finds the first one's look-ups in the cache, so they alternate.
                for is_portable in [number % 2 == 0, number % 2 == 1] {
                    let total = if is_portable { &mut portable } else { &mut fastest };
                    assert_eq!(timed(total, || look_ahead(cube, scoring, depth, is_portable)), expected);
                }
            }
            let [plain, portable, fastest] =
                [plain, portable, fastest].map(|total| total / cubes.len() as f64);
            println!(
                "lookahead, {scoring:?}, depth {depth}: plain {plain:.1} ms, portable {portable:.3} ms: {:.0}x, \
                 fastest path {fastest:.3} ms: {:.0}x",
                plain / portable,
                plain / fastest,
            );
        }
    }
}
