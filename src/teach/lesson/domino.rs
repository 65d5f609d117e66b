//! What a domino reduction teaches: how to tell a bad edge, and the turns that are still allowed.

use super::reading::rank;
use crate::cube::piece::Piece;
use crate::cube::{Colour, Cube, Face};
use crate::solve::solution::DominoAxes;
use crate::solve::{Method, Solution, Stage};

/// Each stage gives up the quarter turns that would undo the one before. `None` if the solve has no such stages.
pub fn allows_quarter_turn(solution: &Solution, stage: Stage, cube: &Cube, face: Face) -> Option<bool> {
    let (axes, is_on) = (solution.axes?, |axis| [face, face.opposite()].contains(&cube.face_of(axis)));
    Some(match stage {
        Stage::Dr if solution.method == Some(Method::Domino) => !is_on(axes.edges),
        Stage::Finish => is_on(axes.domino),
        _ => true,
    })
}

/// The stickers that give the bad edges away, by the rule of [`bad_edge_rule`].
pub fn telling_stickers(cube: &Cube, axes: DominoAxes) -> Vec<usize> {
    let places = cube.sticker_places();
    let telling = |edge: &Piece| {
        let mut stickers = [edge.stickers[0], edge.stickers[1]];
        stickers.sort_by_key(|&sticker| rank(cube.centre(Face::ALL[places[sticker] / 9]), axes));
        let [looked_at, other] = stickers.map(|sticker| rank(Colour::of_sticker(sticker), axes));
        (looked_at == 2 || looked_at == 1 && other == 0).then_some(stickers[0])
    };
    Piece::all().iter().filter(|piece| piece.is_edge()).filter_map(telling).collect()
}

pub fn bad_edge_rule(axes: DominoAxes) -> String {
    let [caps, faces, sides] = [0, 1, 2].map(|wanted| {
        let colours = Colour::ALL.into_iter().filter(|&colour| rank(colour, axes) == wanted);
        colours.map(Colour::label).collect::<Vec<_>>().join("/")
    });
    t!("domino.bad_edge_rule", caps = caps, faces = faces, sides = sides).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::random_cube;

    #[test]
    fn the_rule_finds_exactly_the_flipped_edges_however_the_cube_is_held() {
        for (index, hold) in Cube::holds().enumerate() {
            let cube = random_cube("bad edges", index).after(&hold);
            let axes = DominoAxes { domino: cube.centre(Face::U), edges: cube.centre(Face::F) };
            let mut told: Vec<_> =
                telling_stickers(&cube, axes).into_iter().map(|sticker| cube.facelet_of(sticker)).collect();
            let places = crate::cube::cubies::EDGE_FACELETS.into_iter().zip(cube.cubies().flips);
            let mut flipped: Vec<_> =
                places.filter(|&(_, flip)| flip == 1).map(|(place, _)| place[0]).collect();
            told.sort();
            flipped.sort();
            assert_eq!(told, flipped);
        }
    }
}
