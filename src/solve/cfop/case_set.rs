//! The looks of CFOP.

use crate::solve::stage::Stage;

/// The cases that one look at the cube tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CaseSet {
    F2l,
    Oll,
    Pll,
    OllEdges,
    OllCorners,
    PllCorners,
    PllEdges,
}

impl CaseSet {
    pub const ALL: [CaseSet; 7] = [
        CaseSet::F2l,
        CaseSet::Oll,
        CaseSet::Pll,
        CaseSet::OllEdges,
        CaseSet::OllCorners,
        CaseSet::PllCorners,
        CaseSet::PllEdges,
    ];

    pub fn stage(self) -> Stage {
        match self {
            CaseSet::F2l => Stage::F2l,
            CaseSet::Oll | CaseSet::OllEdges | CaseSet::OllCorners => Stage::Oll,
            CaseSet::Pll | CaseSet::PllCorners | CaseSet::PllEdges => Stage::Pll,
        }
    }

    pub(super) fn is_two_look(self) -> bool {
        !matches!(self, CaseSet::F2l | CaseSet::Oll | CaseSet::Pll)
    }
}
