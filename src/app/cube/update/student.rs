//! Changes to what the trainer remembers.

use std::time::Duration;

use super::updater::Updater;
use crate::app::cube::action::StudentAction;
use crate::app::cube::state::CaseDialog;
use crate::clock;
use crate::draw::roster::clean;
use crate::solve::cfop::CaseGroup;
use crate::teach::training::drill::Drill;
use crate::teach::training::{
    Attempt, Exercise, MAX_NAME_CHARACTERS, Student, StudentProgress, Students, Subject,
};

pub(super) fn load(mut updater: Updater) {
    updater.trainer.students = updater.storage.load();
    let current = updater.trainer.students.current.clone();
    updater.become_student(current);
}

impl Updater<'_> {
    pub fn change_student(&mut self, change: impl Fn(&mut Student) + Send + Sync + 'static) {
        let name = self.trainer.name.clone();
        self.storage.update(&mut self.trainer.students, move |students: &mut Students| {
            students.current.clone_from(&name);
            change(students.by_name.entry(name.clone()).or_default());
        });
        if self.trainer.report.is_some() {
            self.show_progress();
        }
    }

    pub fn record(&mut self, drill: Drill, exercise: Exercise, began: Duration, missed: bool) -> Attempt {
        let millis =
            self.real_time.elapsed().saturating_sub(began).as_millis().try_into().unwrap_or(u32::MAX);
        let attempt = Attempt { at: clock::now(), exercise, millis, missed };
        self.change_student(move |student| student.record_mut(drill).attempts.push(attempt));
        attempt
    }

    /// Takes in what another window has stored.
    pub fn refresh_students(&mut self) {
        if self.storage.refresh(&mut self.trainer.students) {
            for name in self.trainer.students.by_name.keys() {
                self.fonts.cover(name);
            }
        }
    }

    pub fn edit_student(&mut self, action: StudentAction) {
        match action {
            StudentAction::Switch(name) => {
                self.become_student(clean(&name).chars().take(MAX_NAME_CHARACTERS).collect());
                self.change_student(|_| ());
            }
            StudentAction::TypeName(name) => {
                if let Some(name) = &name {
                    self.fonts.cover(name);
                }
                self.trainer.new_name = name;
            }
            StudentAction::Erase => {
                let name = self.trainer.name.clone();
                self.storage.update(&mut self.trainer.students, move |students: &mut Students| {
                    students.by_name.remove(&name);
                });
                self.edit_student(StudentAction::Switch(String::new()));
            }
            StudentAction::Subject(subject) => self.change_drill(move |student| student.subject = subject),
            StudentAction::Exercise(exercise) => {
                self.change_drill(move |student| student.exercise = exercise)
            }
            StudentAction::CrossLength(length) => {
                self.change_drill(move |student| student.cross_length = length)
            }
            StudentAction::Choose(cases, is_chosen) => self.change_drill(move |student| {
                for case in &cases {
                    _ = if is_chosen {
                        student.chosen.insert(case.id.clone())
                    } else {
                        student.chosen.remove(&case.id)
                    };
                }
            }),
            StudentAction::ShowProgress(true) => self.show_progress(),
            StudentAction::ShowProgress(false) => self.trainer.report = None,
            StudentAction::ExportCsv => {
                self.files.save("twistfall-training.csv", self.trainer.student().to_csv(&self.trainer.name));
            }
            StudentAction::OpenCase(case) => {
                self.trainer.case_dialog =
                    case.map(|case| CaseDialog { case, typed: String::new(), refusal: None });
            }
            StudentAction::TypeAlgorithm(text) => {
                if let Some(dialog) = &mut self.trainer.case_dialog {
                    (dialog.typed, dialog.refusal) = (text, None);
                }
            }
            StudentAction::UseAlgorithm(text) => self.use_algorithm(Some(&text)),
            StudentAction::UseUsualAlgorithm => self.use_algorithm(None),
            StudentAction::Mark(state) => {
                if let Some(CaseDialog { case, .. }) = self.trainer.case_dialog {
                    self.change_student(move |student| student.record_mut(Drill::Case(case)).mark(state));
                }
            }
        }
    }

    fn become_student(&mut self, name: String) {
        let trainer = &mut *self.trainer;
        for name in trainer.students.by_name.keys() {
            self.fonts.cover(name);
        }
        trainer.own = trainer.students.named(&name).own_algorithms();
        (trainer.name, trainer.new_name) = (name, None);
        (trainer.previous, trainer.timer, trainer.open_attempt) = (None, None, None);
        let student = trainer.students.named(&trainer.name);
        let has_chosen =
            |group: &CaseGroup| group.cases().iter().any(|case| student.chosen.contains(&case.id));
        self.form.case_group = CaseGroup::ALL.into_iter().find(has_chosen).unwrap_or(self.form.case_group);
    }

    /// The timer's scramble was dealt for the old choice.
    fn change_drill(&mut self, change: impl Fn(&mut Student) + Send + Sync + 'static) {
        (self.trainer.previous, self.trainer.timer) = (None, None);
        self.change_student(move |student| {
            change(student);
            // A cross has no name to ask for.
            if (student.subject, student.exercise) == (Subject::Cross, Exercise::Quiz) {
                student.exercise = Exercise::OnScreen;
            }
        });
    }

    fn show_progress(&mut self) {
        self.trainer.report = Some(StudentProgress::of(self.trainer.student(), clock::now()));
    }

    fn use_algorithm(&mut self, text: Option<&str>) {
        let Some(dialog) = &mut self.trainer.case_dialog else { return };
        let case = dialog.case;
        let fitted = match text.map(|text| case.fit(text)).transpose() {
            Ok(fitted) => fitted.map(|algorithm| algorithm.to_string()),
            Err(refusal) => return dialog.refusal = Some(refusal),
        };
        (dialog.typed, dialog.refusal) = (String::new(), None);
        self.change_student(move |student| match &fitted {
            Some(text) => _ = student.algorithms.insert(case.id.clone(), text.clone()),
            None => _ = student.algorithms.remove(&case.id),
        });
        self.trainer.own = self.trainer.student().own_algorithms();
        if self.state.shown_case.as_ref().is_some_and(|shown| shown.case == case) {
            self.show_case(case);
        }
    }
}
