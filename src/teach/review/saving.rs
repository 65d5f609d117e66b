//! The things that would have made a solve shorter, in a coach's words.

use std::fmt;

use crate::solve::{Stage, Step};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saving {
    /// In moves. A rotation counts as one, though the move count leaves it out.
    pub moves: usize,
    pub kind: SavingKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SavingKind {
    Cancelled,
    Rotations {
        made: usize,
    },
    /// The solver's way for a step, which takes `needed` moves.
    Step {
        step: Box<Step>,
        needed: usize,
    },
}

impl fmt::Display for Saving {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let saved =
            if self.moves == 1 { t!("lesson.one_move") } else { t!("lesson.moves", count = self.moves) };
        f.write_str(&match &self.kind {
            SavingKind::Cancelled => t!("saving.cancelled", saved = saved),
            SavingKind::Rotations { made } => t!("saving.rotations", made = made, needed = made - self.moves),
            SavingKind::Step { step, needed } => {
                let pairs: Vec<_> =
                    step.pair.iter().chain(&step.pairs_at_once).map(|pair| pair.label()).collect();
                match (step.stage, step.case) {
                    (Stage::Cross, _) => t!("saving.cross", needed = needed, saved = saved),
                    (Stage::F2l, _) => {
                        t!("saving.pair", pair = pairs.join(" + "), needed = needed, saved = saved)
                    }
                    (_, Some(case)) => {
                        t!("saving.algorithm", case = case.title(), needed = needed, saved = saved)
                    }
                    (_, None) => t!("saving.last_turn", saved = saved),
                }
            }
        })
    }
}
