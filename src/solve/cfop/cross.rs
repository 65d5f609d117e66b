//! Shortest crosses, from a table of the distances of all 190,080 states of four edges.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cube::cubies::Cubies;
use crate::cube::{Colour, Cube, Face, Move};

/// How many of a cube's equally short crosses are compared; a few cubes have hundreds.
const MAX_CROSSES: usize = 32;
const UNREACHED: u8 = u8::MAX;

/// For DR, DF, DL and DB: twice the edge's place, plus its flip.
type Edges = [u8; 4];

struct Table {
    /// Where each face turn takes an edge.
    turns: [[u8; 24]; 18],
    distances: Vec<u8>,
}

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

impl Table {
    fn new() -> Table {
        let turns = Cubies::turns()
            .each_ref()
            .map(|turn| from_fn(|edge| locate(turn, edge as u8 / 2) ^ (edge as u8 % 2)));
        let mut table = Table { turns, distances: vec![UNREACHED; 24usize.pow(4)] };
        let mut reached = vec![edges_of(&Cubies::SOLVED)];
        table.distances[index(reached[0])] = 0;
        let mut visited = 0;
        while let Some(&edges) = reached.get(visited) {
            let distance = table.distances[index(edges)] + 1;
            for turn in 0..18 {
                let next = table.turned(edges, turn);
                if table.distances[index(next)] == UNREACHED {
                    table.distances[index(next)] = distance;
                    reached.push(next);
                }
            }
            visited += 1;
        }
        table
    }

    fn turned(&self, edges: Edges, turn: usize) -> Edges {
        edges.map(|edge| self.turns[turn][edge as usize])
    }

    fn collect(&self, edges: Edges, path: &mut Vec<usize>, found: &mut Vec<Vec<Move>>) {
        let distance = self.distances[index(edges)];
        if distance == 0 {
            found.push(path.iter().copied().map(Move::from_index).collect());
        }
        for turn in 0..18 {
            // Opposite faces commute, so one order is enough.
            let reordered = path.last().is_some_and(|last| last / 3 == turn / 3 + 3);
            let next = self.turned(edges, turn);
            if !reordered && found.len() < MAX_CROSSES && self.distances[index(next)] < distance {
                path.push(turn);
                self.collect(next, path, found);
                path.pop();
            }
        }
    }
}

fn locate(cubies: &Cubies, edge: u8) -> u8 {
    let place = cubies.edges.iter().position(|&found| found == edge).expect("every edge is somewhere");
    place as u8 * 2 + cubies.flips[place]
}

fn edges_of(cubies: &Cubies) -> Edges {
    [4, 5, 6, 7].map(|edge| locate(cubies, edge))
}

fn index(edges: Edges) -> usize {
    edges.iter().fold(0, |index, &edge| index * 24 + edge as usize)
}

/// The fewest face turns that solve this colour's cross.
fn length(cube: &Cube, colour: Colour) -> u8 {
    TABLE.distances[index(edges_of(&cube.after(&cube.rotation_to_bottom(colour)).cubies()))]
}

/// The colour with the shortest cross. White wins a tie.
pub(crate) fn best_colour(cube: &Cube) -> Colour {
    Colour::ALL.into_iter().min_by_key(|&colour| length(cube, colour)).unwrap_or(Colour::White)
}

/// Shortest crosses, each after rotations that put the colour down and leave the fewest turns at the back.
pub(super) fn shortest(cube: &Cube, colour: Colour) -> Vec<Vec<Move>> {
    let holds = Cube::holds().map(|rotations| (cube.after(&rotations), rotations));
    let holds: Vec<_> = holds.filter(|(held, _)| held.centre(Face::D) == colour).collect();
    let searched = holds[0].0;
    let mut crosses = Vec::new();
    TABLE.collect(edges_of(&searched.cubies()), &mut Vec::new(), &mut crosses);
    let best_held = |cross: Vec<Move>| {
        let ways = holds.iter().map(|(held, rotations)| {
            let renamed =
                |turn: &Move| Move::turn(held.face_of(searched.centre(turn.face())), turn.quarters());
            rotations.iter().copied().chain(cross.iter().map(renamed)).collect::<Vec<_>>()
        });
        ways.min_by_key(|moves| (moves.iter().filter(|turn| turn.face() == Face::B).count(), moves.len()))
    };
    crosses.into_iter().filter_map(best_held).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::count_moves;
    use crate::cube::tests::scrambled;
    use crate::solve::cfop::progress::Progress;

    #[test]
    fn states_by_depth_match_the_known_counts() {
        let count = |depth| TABLE.distances.iter().filter(|&&distance| distance == depth).count();
        let known = [1, 15, 158, 1_394, 9_809, 46_381, 97_254, 34_966, 102, 0];
        assert_eq!((0..10).map(count).collect::<Vec<_>>(), known);
    }

    #[test]
    fn every_cross_found_is_shortest_and_ends_on_the_bottom() {
        for (index, hold) in Cube::holds().enumerate() {
            let cube = scrambled(index).after(&hold);
            for colour in Colour::ALL {
                let crosses = shortest(&cube, colour);
                assert!(!crosses.is_empty());
                assert!(length(&cube, best_colour(&cube)) <= length(&cube, colour));
                for cross in crosses {
                    let crossed = cube.after(&cross);
                    assert!(crossed.centre(Face::D) == colour && Progress::of(&crossed, Face::D).cross);
                    assert_eq!(count_moves(&cross), length(&cube, colour) as usize);
                }
            }
        }
    }
}
