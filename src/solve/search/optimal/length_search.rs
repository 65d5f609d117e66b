//! One round of the proof: all sequences of one length, shared among the threads by their openings.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::super::symmetry::{THIRDS, UPRIGHT};
use super::super::turns::{ALL_TURNS, Turn, after_turns, in_standard_order};
#[cfg(target_arch = "x86_64")]
use super::packed::Avx2;
use super::packed::{Instructions, Portable};
use super::search::Search;
use super::table::Table;
use super::threads::on_each_thread;
use crate::Cancel;
use crate::cube::cubies::Cubies;

pub(super) struct LengthSearch<'a> {
    pub table: &'a Table,
    pub cubies: &'a Cubies,
    /// The cube must have no shorter solution.
    pub length: usize,
    /// Whether to do without vector instructions.
    pub portable: bool,
    pub cancel: &'a Cancel,
    /// Is told the share of the openings that are done.
    pub report: &'a (dyn Fn(f32) + Sync),
}

/// What the threads of a round share.
struct Tasks {
    openings: Vec<Vec<Turn>>,
    next: AtomicUsize,
    /// The first opening that is known to have a solution. Later ones no longer matter.
    first_solved: AtomicUsize,
    solutions: Mutex<Vec<Vec<Turn>>>,
    done: AtomicUsize,
    positions: AtomicU64,
}

impl LengthSearch<'_> {
    /// The solution of this length that comes first in the order of the turns. That makes it the same
    /// with any table and any number of threads. Means nothing once cancelled.
    /// Beside it is the number of positions that were looked up.
    pub fn first_solution(&self) -> (Option<Vec<Turn>>, u64) {
        let tasks = Tasks {
            openings: distinct_openings(self.cubies, opening_length(self.length)),
            next: 0.into(),
            first_solved: usize::MAX.into(),
            solutions: Mutex::default(),
            done: 0.into(),
            positions: 0.into(),
        };
        on_each_thread(|| {
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = Avx2::detect().filter(|_| !self.portable) {
                // SAFETY: `avx2` shows that the processor has these instructions.
                return unsafe { self.work_with_avx2(avx2, &tasks) };
            }
            let _ = self.portable;
            self.work(Portable, &tasks)
        });
        let solutions = tasks.solutions.into_inner().expect("a thread that panicked has ended the round");
        (solutions.into_iter().min(), tasks.positions.into_inner())
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn work_with_avx2(&self, avx2: Avx2, tasks: &Tasks) {
        self.work(avx2, tasks)
    }

    #[inline(always)]
    fn work(&self, instructions: impl Instructions, tasks: &Tasks) {
        let mut search = Search::new(self.table);
        loop {
            let number = tasks.next.fetch_add(1, Relaxed);
            let should_stop = || self.cancel.is_cancelled() || tasks.first_solved.load(Relaxed) < number;
            let Some(opening) = tasks.openings.get(number).filter(|_| !should_stop()) else { return };
            let start = (&after_turns(self.cubies, opening), opening[opening.len() - 1]);
            for rest in search.solutions(instructions, start, self.length - opening.len(), &should_stop) {
                tasks.first_solved.fetch_min(number, Relaxed);
                let solution = in_standard_order([opening.clone(), rest].concat());
                tasks.solutions.lock().expect("pushing does not panic").push(solution);
            }
            tasks.positions.fetch_add(std::mem::take(&mut search.positions), Relaxed);
            (self.report)((tasks.done.fetch_add(1, Relaxed) + 1) as f32 / tasks.openings.len() as f32);
        }
    }
}

/// Long enough to share the work out, and short enough that an opening's search fills its batches.
fn opening_length(length: usize) -> usize {
    match length {
        ..=13 => 1,
        14..=16 => 2,
        _ => 3,
    }
}

/// The openings in order, less those that a symmetry of the cube maps to an earlier one.
pub(super) fn distinct_openings(cubies: &Cubies, length: usize) -> Vec<Vec<Turn>> {
    let all = THIRDS.iter().flat_map(|third| UPRIGHT.iter().map(move |upright| (third, upright)));
    let symmetries: Vec<_> =
        all.filter(|(third, upright)| upright.cubies(&third.cubies(cubies)) == *cubies).skip(1).collect();
    let mut openings = vec![Vec::new()];
    for _ in 0..length {
        let longer = openings.iter().flat_map(|opening: &Vec<Turn>| {
            let turns = ALL_TURNS.after(opening.last().copied());
            turns.map(move |column| [opening.as_slice(), &[ALL_TURNS.turn(column)]].concat())
        });
        openings = longer.collect();
    }
    openings.retain(|opening| {
        symmetries.iter().all(|(third, upright)| {
            in_standard_order(opening.iter().map(|&turn| upright.turn(third.turn(turn))).collect())
                >= *opening
        })
    });
    openings
}
