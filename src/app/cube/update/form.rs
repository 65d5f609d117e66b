//! Changes to the panels' fields and to the settings.

use super::updater::Updater;
use crate::app::cube::action::Choice;
use crate::solve::cfop::CaseSet;

impl Updater<'_> {
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Tab(tab) => self.form.tab = tab,
            Choice::Seed(seed) => self.form.seed = seed,
            Choice::Method(method) => self.settings.method = method,
            Choice::Cross(cross) => self.settings.cross = cross,
            Choice::ScoreRules(rules) => self.form.score_rules = rules,
            Choice::Table(size) => self.form.table = size,
            Choice::Aids(aids) => self.settings.aids = aids,
            Choice::Speed(speed) => self.settings.cube_speed = speed,
            Choice::CaseGroup(group) => self.form.case_group = group,
            Choice::Slot(slot) => {
                self.form.slot = slot;
                let shown = self.state.shown_case.as_ref().map(|shown| shown.case);
                if let Some(case) = shown.filter(|case| case.set == CaseSet::F2l) {
                    self.show_case(case);
                }
            }
            Choice::LabPlan(plan) => self.form.lab_plan = plan,
        }
    }
}
