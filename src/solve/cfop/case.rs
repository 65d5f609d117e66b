//! The F2L, OLL and PLL cases. An algorithm is all that is written down; the rest is derived from it.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::case_set::CaseSet;
use super::patterns::{Pattern, cycles, pattern};
use super::progress::Progress;
use crate::cube::cubies::Cubies;
use crate::cube::moves::invert;
use crate::cube::{Cube, Face, Move, parse_moves};
use crate::solve::stage::Stage;
use crate::solve::top_turns::{QUARTERS, auf};

/// A case and its algorithm.
#[derive(Debug, PartialEq)]
pub(crate) struct Case {
    /// Unique among all the sets.
    pub id: String,
    pub set: CaseSet,
    /// For F2L, the listed algorithm that defines the case; the solver finds its own for each slot.
    pub moves: Vec<Move>,
    /// Ranges of `moves` that are written in parentheses.
    pub groups: Vec<Range<usize>>,
    /// A key under `case.family`.
    pub(in crate::solve) family: &'static str,
    name: &'static str,
    /// The case as the algorithm starts.
    pub(in crate::solve) state: Cubies,
}

struct Catalogue {
    cases: Vec<Case>,
    /// Every pattern of the set: its case's index and the top's turn before the algorithm, or `None` if done.
    patterns: HashMap<Pattern, Option<(usize, i8)>>,
}

impl CaseSet {
    pub fn cases(self) -> &'static [Case] {
        &self.catalogue().cases
    }

    /// The case on a cube with its cross down, and the quarter turns of the top that line it up.
    /// `None` if this look is done, or if the cube is not ready for it.
    pub fn recognise(self, cube: &Cube) -> Option<(&'static Case, i8)> {
        let (index, quarters) = (*self.catalogue().patterns.get(&pattern(self, cube))?)?;
        Some((&self.cases()[index], quarters))
    }

    fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; 7] = [const { OnceLock::new() }; 7];
        CATALOGUES[self as usize].get_or_init(|| Catalogue::new(self))
    }

    fn algorithms(self) -> &'static str {
        match self {
            CaseSet::F2l => include_str!("../../../assets/algorithms/f2l.txt"),
            CaseSet::Oll => include_str!("../../../assets/algorithms/oll.txt"),
            CaseSet::Pll => include_str!("../../../assets/algorithms/pll.txt"),
            CaseSet::OllEdges => include_str!("../../../assets/algorithms/oll-edges.txt"),
            CaseSet::OllCorners => include_str!("../../../assets/algorithms/oll-corners.txt"),
            CaseSet::PllCorners => include_str!("../../../assets/algorithms/pll-corners.txt"),
            CaseSet::PllEdges => include_str!("../../../assets/algorithms/pll-edges.txt"),
        }
    }
}

impl Catalogue {
    fn new(set: CaseSet) -> Catalogue {
        let rows = set.algorithms().lines().filter(|line| !line.starts_with('#'));
        let cases: Vec<_> = rows.map(|row| Case::from_row(set, row)).collect();
        let done = QUARTERS.map(|quarters| (pattern(set, &Cube::SOLVED.after(&auf(quarters))), None));
        let mut patterns = HashMap::from(done);
        // A symmetric case can be met in several ways: the one with the fewest turns of the top comes first.
        let mut turns: Vec<_> =
            QUARTERS.iter().flat_map(|&before| QUARTERS.map(|after| (before, after))).collect();
        turns.sort_by_key(|&(before, after)| u8::from(before != 0) + u8::from(after != 0));
        for (index, case) in cases.iter().enumerate() {
            for &(before, after) in &turns {
                let undone =
                    Cube::SOLVED.after(&invert(&[auf(before), case.moves.clone(), auf(after)].concat()));
                patterns.entry(pattern(set, &undone)).or_insert(Some((index, before)));
            }
        }
        Catalogue { cases, patterns }
    }
}

impl Case {
    fn from_row(set: CaseSet, row: &'static str) -> Case {
        let fields: Vec<_> = row.split('|').map(str::trim).collect();
        let [id, family, name, algorithm] = fields[..] else { panic!("a case has four fields: {row}") };
        let (mut moves, mut groups) = (Vec::new(), Vec::new());
        for (index, part) in algorithm.split(['(', ')']).enumerate() {
            let start = moves.len();
            moves.extend(parse_moves(part).expect("the algorithms are notation"));
            if index % 2 == 1 {
                groups.push(start..moves.len());
            }
        }
        // A PLL is pictured with the top turned so that the fewest pieces move, in the shortest cycles,
        // and so that a G perm's block stays put.
        let endings = if set.stage() == Stage::Pll { &QUARTERS[..] } else { &QUARTERS[..1] };
        let states =
            endings.iter().map(|&last| Cube::SOLVED.after(&auf(last)).after(&invert(&moves)).cubies());
        let state = states.min_by_key(|state| {
            let corners = cycles(&state.corners);
            let all = [corners.clone(), cycles(&state.edges)].concat();
            let stays = |pieces: &[u8], place: usize| pieces[place % 4] as usize == place % 4;
            let is_block =
                |at| stays(&state.corners, at) && (stays(&state.edges, at) || stays(&state.edges, at + 1));
            (all.concat().len(), all.iter().map(Vec::len).max(), corners.len(), !(0..4).any(is_block))
        });
        Case {
            id: id.to_owned(),
            set,
            moves,
            groups,
            family,
            name,
            state: state.expect("there is an ending"),
        }
    }

    /// Its heading, such as "OLL 27 · Sune" or "T perm".
    pub fn title(&self) -> String {
        let name = || t!(format!("case.name.{}", self.name)).into_owned();
        match self.set {
            CaseSet::F2l => self.id.clone(),
            CaseSet::Oll if self.name.is_empty() => format!("{} · {}", self.id, self.family()),
            CaseSet::Oll => format!("{} · {}", self.id, name()),
            CaseSet::Pll | CaseSet::PllEdges => {
                t!("case.perm", letter = self.id.trim_start_matches("2-look ")).into_owned()
            }
            CaseSet::OllEdges | CaseSet::OllCorners | CaseSet::PllCorners => name(),
        }
    }

    /// The heading that it goes under in a list of cases.
    pub fn family(&self) -> String {
        t!(format!("case.family.{}", self.family)).into_owned()
    }

    /// The share of its set's equally likely patterns that are this case, in lowest terms.
    pub fn odds(&self) -> (u32, u32) {
        let patterns = &self.set.catalogue().patterns;
        let cases = patterns.values().flatten().map(|&(index, _)| &self.set.cases()[index]);
        let (count, total) = (cases.filter(|case| case.id == self.id).count() as u32, patterns.len() as u32);
        let divisor = (1..=count).rfind(|divisor| count % divisor == 0 && total % divisor == 0).unwrap_or(1);
        (count / divisor, total / divisor)
    }

    /// Whether the algorithm, played from here, does its job.
    pub(in crate::solve) fn is_ready(&self, cube: &Cube) -> bool {
        let progress = Progress::of(cube, Face::D);
        let reached = if self.set == CaseSet::F2l { progress.cross } else { progress.has_two_layers() };
        let is_this_case = self.set.recognise(cube).is_some_and(|(case, _)| case.id == self.id);
        let after = pattern(self.set, &cube.after(&self.moves));
        reached && is_this_case && self.set.catalogue().patterns.get(&after) == Some(&None)
    }
}
