//! A student's progress in the present subject and exercise.

use super::drill::Drill;
use super::record::{CaseState, median};
use super::student::Student;

/// A longer history is told in this many points.
const MOST_POINTS: usize = 200;
/// The trend at a point is the median of at least this many attempts up to it.
const TREND_ATTEMPTS: usize = 12;

pub(crate) struct StudentProgress {
    /// The weakest first.
    pub standings: Vec<DrillProgress>,
    /// Each an attempt's number and its seconds; none when there are too many to tell apart.
    pub times: Vec<[f64; 2]>,
    pub trend: Vec<[f64; 2]>,
}

pub(crate) struct DrillProgress {
    pub drill: Drill,
    pub state: CaseState,
    pub need: f32,
    pub attempts: usize,
    pub misses: usize,
    pub usual_millis: Option<u32>,
}

impl StudentProgress {
    pub fn of(student: &Student, now: i64) -> StudentProgress {
        let drills = student.drills();
        let standing = |(&drill, need): (&Drill, f32)| {
            let record = student.record(drill);
            DrillProgress {
                drill,
                state: record.state(),
                need,
                attempts: record.attempts.len(),
                misses: record.attempts.iter().filter(|attempt| attempt.missed).count(),
                usual_millis: record.usual_millis(student.exercise),
            }
        };
        let mut standings: Vec<_> = drills.iter().zip(student.needs(&drills, now)).map(standing).collect();
        // A case that was never tried is not known to be weak.
        standings.sort_by(|a, b| (a.attempts == 0).cmp(&(b.attempts == 0)).then(b.need.total_cmp(&a.need)));

        let all = drills.iter().flat_map(|&drill| &student.record(drill).attempts);
        let mut clean: Vec<_> = all.filter(|it| it.exercise == student.exercise && !it.missed).collect();
        clean.sort_by_key(|attempt| attempt.at);
        let millis: Vec<u32> = clean.iter().map(|attempt| attempt.millis).collect();
        let point = |number: usize, millis: u32| [number as f64, f64::from(millis) / 1000.0];
        let stride = millis.len().div_ceil(MOST_POINTS).max(1);
        let trend = (stride..=millis.len()).step_by(stride).filter_map(|end| {
            Some(point(end, median(millis[end.saturating_sub(stride.max(TREND_ATTEMPTS))..end].to_vec())?))
        });
        let times = (1..).zip(&millis).filter(|_| stride == 1).map(|(number, &millis)| point(number, millis));
        StudentProgress { standings, times: times.collect(), trend: trend.collect() }
    }
}
