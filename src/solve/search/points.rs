//! A score taken apart: what each piece earns, and the best few lines from one cube.

use std::array::from_fn;

use super::lookahead::{Lookahead, Score, Sieve, TURN_COST};
use super::turns::to_moves;
use super::{cfop_search, greedy};
use crate::Cancel;
use crate::cube::Cube;
use crate::cube::cubies::{CORNER_FACELETS, EDGE_FACELETS};
use crate::cube::face::facelet_place;
use crate::cube::piece::Piece;
use crate::solve::solution::{PiecePoints, WeighedLine};
use crate::solve::{ScoreRules, Stage};

/// The points of each of [`Piece::all`] in this stage; `None` for one that the score does not look at.
/// The cube must be held as the solver holds it.
pub(crate) fn piece_points(cube: &Cube, stage: Stage, rules: ScoreRules) -> [Option<PiecePoints>; 26] {
    let cubies = cube.cubies();
    let by_place = match stage {
        Stage::Cross | Stage::F2l => cfop_search::points(&cubies, rules, false),
        Stage::Oll | Stage::Pll => cfop_search::points(&cubies, rules, true),
        _ => greedy::points(&cubies, stage != Stage::Orient),
    };
    let facelets = CORNER_FACELETS.iter().map(|place| place[0]).chain(EDGE_FACELETS.map(|place| place[0]));
    let places: Vec<_> = facelets.map(facelet_place).collect();
    from_fn(|piece| {
        let place = Piece::all()[piece].place(cube);
        by_place[places.iter().position(|&other| other == place)?]
    })
}

pub(crate) fn total_points(cube: &Cube, stage: Stage, rules: ScoreRules) -> i32 {
    piece_points(cube, stage, rules).iter().flatten().map(|piece| piece.points).sum()
}

/// The lines of at most `depth` turns that gain the most, each with a first turn of its own.
pub(crate) fn best_lines(
    cube: &Cube,
    (stage, rules): (Stage, ScoreRules),
    depth: usize,
    cancel: &Cancel,
) -> impl Iterator<Item = WeighedLine> {
    let (cubies, mut taken) = (cube.cubies(), Vec::new());
    std::iter::from_fn(move || {
        let line = with_score(stage, rules, |score| {
            Lookahead::new(score, &cubies, Sieve::fastest(), cancel)
                .not_beginning_with(&taken)
                .gain_within(depth)
        })?;
        taken.push(line.turns[0]);
        Some(WeighedLine {
            moves: to_moves(&line.turns),
            score: line.worth + TURN_COST * line.turns.len() as i32,
        })
    })
}

fn with_score<T>(stage: Stage, rules: ScoreRules, work: impl FnOnce(&Score) -> T) -> T {
    match stage {
        Stage::Cross | Stage::F2l => work(&cfop_search::f2l_score(rules)),
        Stage::Oll | Stage::Pll => work(&cfop_search::oll_score(rules)),
        Stage::Orient => work(&greedy::ORIENTING),
        _ => work(&greedy::PLACING),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Method, Options, random_cube, solve};

    #[test]
    fn the_pieces_points_add_up_to_the_score_that_the_search_climbs() {
        let naive =
            ScoreRules { corner_above_edge: false, flipped_edge_penalty: false, one_or_four_corners: false };
        let runs = [
            (Method::CfopSearch, ScoreRules::ALL),
            (Method::CfopSearch, naive),
            (Method::Greedy, ScoreRules::ALL),
        ];
        for (index, (method, rules)) in runs.into_iter().cycle().take(18).enumerate() {
            let mut cube = random_cube("points", index);
            for step in solve(&cube, &Options { score_rules: rules, ..Options::new(method) }).steps {
                for turn in step.moves {
                    cube.apply(turn);
                    let score = with_score(step.stage, rules, |score| score.of(&cube.cubies()));
                    assert_eq!(total_points(&cube, step.stage, rules), score, "{:?} {cube:?}", step.stage);
                }
            }
        }
    }
}
