//! Shortest crosses, from a table of the distances of all 190,080 states of four edges.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cube::cubies::Cubies;
use crate::cube::{Colour, Cube, Face, Move};
use crate::solve::top_turns::{QUARTERS, spin};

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
            if !reordered && self.distances[index(next)] < distance {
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
pub(crate) fn length(cube: &Cube, colour: Colour) -> u8 {
    TABLE.distances[index(edges_of(&cube.after(&cube.rotation_to_bottom(colour)).cubies()))]
}

/// The shortest crosses that turn best, each after the rotations that put the colour down and hold it so.
pub(super) fn easiest(cube: &Cube, colour: Colour) -> Vec<Vec<Move>> {
    if length(cube, colour) == 0 {
        return vec![cube.rotation_to_bottom(colour)];
    }
    let mut crosses = shortest(cube, colour);
    let least = crosses.iter().map(|cross| awkwardness(cross)).min();
    crosses.retain(|cross| Some(awkwardness(cross)) == least);
    crosses
}

/// Every shortest cross, from each of the four holds with the colour down.
fn shortest(cube: &Cube, colour: Colour) -> Vec<Vec<Move>> {
    let down = cube.after(&cube.rotation_to_bottom(colour));
    let mut crosses = Vec::new();
    TABLE.collect(edges_of(&down.cubies()), &mut Vec::new(), &mut crosses);
    let held = QUARTERS.into_iter().flat_map(|quarters| {
        let held = down.after(&spin(quarters));
        let rotations = cube.rotations_to(&held);
        let faces = Face::ALL.map(|face| held.face_of(down.centre(face)));
        crosses.iter().map(move |cross| {
            let renamed = cross.iter().map(|turn| Move::turn(faces[turn.face() as usize], turn.quarters()));
            rotations.iter().copied().chain(renamed).collect()
        })
    });
    held.collect()
}

/// What hands dislike in a cross: the back most, then the front, half turns, and a side that is
/// wound so far from where the hand took hold that it must let go.
fn awkwardness(cross: &[Move]) -> u32 {
    const REGRIP: u32 = 3;
    let mut wrists = [0_i8; 2];
    let turns = cross.iter().filter(|turn| turn.cost() > 0).map(|turn| {
        let quarters = turn.quarters();
        let by_quarter = match turn.face() {
            Face::B => 6,
            Face::F => 2,
            _ => 0,
        };
        let mut cost = by_quarter * u32::from(quarters.unsigned_abs()) + u32::from(quarters == 2);
        if let Some(hand) = [Face::R, Face::L].iter().position(|&side| side == turn.face()) {
            // A half turn goes whichever way unwinds the wrist.
            wrists[hand] += if quarters == 2 && wrists[hand] > 0 { -2 } else { quarters };
            if wrists[hand].abs() > 1 {
                wrists[hand] = 0;
                cost += REGRIP;
            }
        }
        cost
    });
    turns.sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::count_moves;
    use crate::cube::tests::{cube, scrambled};
    use crate::solve::cfop::solved_parts::SolvedParts;

    #[test]
    fn states_by_depth_match_the_known_counts() {
        let count = |depth| TABLE.distances.iter().filter(|&&distance| distance == depth).count();
        let known = [1, 15, 158, 1_394, 9_809, 46_381, 97_254, 34_966, 102, 0];
        assert_eq!((0..10).map(count).collect::<Vec<_>>(), known);
    }

    #[test]
    fn the_cube_is_held_so_that_the_cross_turns_best() {
        for scramble in ["z2 B", "z2 F2", "z2 B' D", "z2 F B", "z2 B2 U F'"] {
            for cross in easiest(&cube(scramble), Colour::White) {
                assert!(
                    cross.iter().all(|turn| turn.cost() == 0 || !matches!(turn.face(), Face::F | Face::B))
                );
            }
        }
    }

    #[test]
    fn every_cross_found_is_shortest_and_ends_on_the_bottom() {
        for (index, hold) in Cube::holds().enumerate() {
            let cube = scrambled(index).after(&hold);
            for colour in Colour::ALL {
                let crosses = shortest(&cube, colour);
                assert!(!crosses.is_empty());
                for cross in crosses {
                    let crossed = cube.after(&cross);
                    assert!(crossed.centre(Face::D) == colour && SolvedParts::of(&crossed, Face::D).cross);
                    assert_eq!(count_moves(&cross), length(&cube, colour) as usize);
                }
            }
        }
    }
}
