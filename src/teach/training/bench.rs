//! What [`crate::bench`] shows of this module.

use std::path::Path;

use super::progress::StudentProgress;
use super::record::{Attempt, Exercise};
use super::student::{Student, Students, Subject};
use crate::solve::cfop::CaseGroup;
use crate::support::seed;
use crate::support::store::Store;

/// A student of OLL, stored in a folder.
pub struct Trainee(Student, Store);

impl Trainee {
    /// With this many attempts behind them.
    pub fn new(attempts: u32, folder: &Path) -> Trainee {
        let student = Student { subject: Subject::Group(CaseGroup::Oll), ..Student::default() };
        let mut trainee = Trainee(student, Store::at(folder.into()));
        for number in 0..attempts {
            trainee.attempt(number);
        }
        let students =
            Students { by_name: [(String::new(), trainee.0.clone())].into(), ..Students::default() };
        trainee.1.save(&students).expect("the folder can be written");
        trainee
    }

    /// What a frame does for an attempt: picks the case, and notes the time.
    pub fn attempt(&mut self, number: u32) {
        let (at, rng) = (i64::from(number) * 10, &mut seed::chacha("bench", "", &number.to_le_bytes()));
        let drill = self.0.next_drill(self.0.drills().pop(), at, rng).expect("OLL has cases");
        let attempt = Attempt {
            at,
            exercise: Exercise::OnScreen,
            millis: 1500 + number % 999,
            missed: number.is_multiple_of(9),
        };
        self.0.record_mut(drill).attempts.push(attempt);
    }

    /// What opening the progress view does.
    pub fn report(&self) -> usize {
        StudentProgress::of(&self.0, 0).trend.len()
    }

    /// What the storing thread does for an attempt.
    pub fn store(&self) {
        assert!(self.1.update(|_: &mut Students| ()).0.is_some());
    }
}
