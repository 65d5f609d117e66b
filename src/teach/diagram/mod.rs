//! The flat pictures of cases, as shapes that the window paints and the sheets write as SVG.

mod last_layer;
mod pieces;
mod shape;
mod turn;

pub(crate) use shape::{Diagram, Ink, STICKER_COLOURS, Shape};

use crate::cube::Cube;
use crate::solve::cfop::CaseSet;
use crate::solve::{Stage, Step};

impl Diagram {
    /// What the step is about, as it lies on `cube`, which has its cross on the bottom.
    pub fn of_step(cube: &Cube, step: &Step) -> Diagram {
        match step.stage {
            Stage::Oll | Stage::Pll => {
                last_layer::diagram(cube, step.case_set().unwrap_or(CaseSet::Pll), step.case)
            }
            _ => pieces::diagram(cube, step),
        }
    }
}
