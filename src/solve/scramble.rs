//! Random cubes from a seed, and the scrambles that give them.

use rand_core::Rng;

use super::cfop::solved_parts::SolvedParts;
use super::search::two_phase::moves_to_solve;
use crate::cube::cubies::{Cubies, is_odd};
use crate::cube::moves::invert;
use crate::cube::{Cube, Face, Move};
use crate::support::seed;

/// Every cube can be solved in 20 moves; allowing one more makes the search far quicker.
const SCRAMBLE_MOVES: usize = 21;
/// The two phases take at most 12 and 18 moves.
const LONGEST_TWO_PHASE: usize = 30;

/// The seed's cube number `index`, with every state equally likely; white up and green in front.
pub fn random_cube(seed: &str, index: usize) -> Cube {
    let mut rng = seed::chacha("scramble", seed, &(index as u64).to_le_bytes());
    let (corners, edges): (Vec<_>, Vec<_>) = ((0..8).collect(), (0..12).collect());
    Cube::SOLVED.with_cubies(&random_cubies(&mut rng, &corners, &edges))
}

/// Face turns that give this cube from the solved cube held the same way.
pub(crate) fn scramble_for(cube: &Cube) -> Vec<Move> {
    let cubies = cube.cubies();
    let solution =
        moves_to_solve(&cubies, SCRAMBLE_MOVES).or_else(|| moves_to_solve(&cubies, LONGEST_TWO_PHASE));
    let scramble = invert(&solution.expect("the two phases solve every cube"));
    // A scramble is written `R2`, never `R2'`.
    scramble.into_iter().map(|turn| Move::turn(turn.face(), turn.quarters().rem_euclid(4))).collect()
}

/// Like [`scramble_for`], but never just a short solution backward, which would give a drilled case away.
/// It ends in random turns that the rest does not simply undo.
pub(crate) fn disguised_scramble_for(cube: &Cube, rng: &mut impl Rng) -> Vec<Move> {
    let axis = |turn: &Move| turn.face() as usize % 3;
    // The search would undo a quarter turn of a side first of all, on a cube that needs none.
    let is_oriented = cube.cubies().twists == [0; 8] && cube.cubies().flips == [0; 12];
    let tries = (0..).map(|tried: usize| {
        let mut ending: Vec<Move> = Vec::new();
        while ending.len() < 2 + tried / 2 {
            let turn = Move::from_index(seed::below(rng, 18) as usize);
            let is_hidden = !is_oriented || axis(&turn) == 0 || turn.quarters() == 2;
            if is_hidden && ending.last().is_none_or(|last| axis(last) != axis(&turn)) {
                ending.push(turn);
            }
        }
        (scramble_for(&cube.after(&invert(&ending))), ending)
    });
    // Such a start is an algorithm backward, with the rest only mixing the last layer.
    let rests_midway = |start: &[Move]| {
        let cubes = (3..=start.len()).map(|played| cube.solved_as_held().after(&start[..played]));
        cubes
            .map(|cube| SolvedParts::of(&cube, Face::D))
            .any(|progress| progress.cross && progress.pairs >= 3)
    };
    let mut apart = tries.filter(|(start, ending)| {
        start.last().is_some_and(|last| axis(last) != axis(&ending[0])) && !rests_midway(start)
    });
    let (start, ending) = apart.next().expect("the tries never run out");
    [start, ending].concat()
}

/// At most 21 face turns that give [`random_cube`]. Index 0 is the first line of `twistfall scramble`.
/// A seed and an index give the same moves in every release.
pub fn scramble(seed: &str, index: usize) -> Vec<Move> {
    scramble_for(&random_cube(seed, index))
}

/// A uniform choice among the solvable states that leave all but these places solved.
pub(crate) fn random_cubies(rng: &mut impl Rng, corners: &[u8], edges: &[u8]) -> Cubies {
    let mut cubies = Cubies::SOLVED;
    mix(rng, corners, 3, &mut cubies.corners, &mut cubies.twists);
    mix(rng, edges, 2, &mut cubies.edges, &mut cubies.flips);
    // One fixed swap pairs each unsolvable arrangement with a solvable one, so the choice stays uniform.
    if is_odd(&cubies.corners) != is_odd(&cubies.edges) {
        cubies.edges.swap(edges[0] as usize, edges[1] as usize);
    }
    cubies
}

/// Shuffles and turns the pieces at `places`. The first piece's turn makes up for the others'.
fn mix(rng: &mut impl Rng, places: &[u8], sides: u8, pieces: &mut [u8], turns: &mut [u8]) {
    let mut shuffled = places.to_vec();
    seed::shuffle(rng, &mut shuffled);
    for (&place, piece) in places.iter().zip(shuffled) {
        pieces[place as usize] = piece;
    }
    for &place in &places[1..] {
        turns[place as usize] = seed::below(rng, sides.into()) as u8;
    }
    turns[places[0] as usize] = (sides - turns.iter().sum::<u8>() % sides) % sides;
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ChiSquared, ContinuousCDF};

    use super::*;
    use crate::cube::moves::Span;

    #[test]
    fn a_disguised_scramble_gives_its_case_and_holds_no_algorithm_of_it_backward() {
        use crate::solve::cfop::Case;
        let rng = &mut seed::chacha("test", "disguise", &[]);
        for case in ["T", "H", "Ua", "Aa", "OLL 45", "OLL 27", "F2L 4"].map(|id| Case::named(id).unwrap()) {
            let cube = case.cube(crate::cube::Colour::White);
            let scrambles = [(); 2].map(|()| disguised_scramble_for(&cube, rng));
            assert_ne!(scrambles[0], scrambles[1]);
            println!("{} {:?}", case.id, scrambles.each_ref().map(Vec::len));
            for scramble in scrambles {
                assert_eq!(cube.solved_as_held().after(&scramble), cube);
                for backward in case.algorithms().iter().map(|algorithm| invert(&algorithm.moves)) {
                    assert!(!scramble.windows(backward.len()).any(|run| run == backward), "{scramble:?}");
                }
            }
        }
    }

    #[test]
    fn a_scramble_gives_its_cube_in_face_turns() {
        for (index, hold) in Cube::holds().step_by(5).enumerate() {
            let cube = random_cube("scramble", index).after(&hold);
            let scramble = scramble_for(&cube);
            assert_eq!(cube.solved_as_held().after(&scramble), cube);
            assert!(scramble.len() <= SCRAMBLE_MOVES);
            assert!(scramble.iter().all(|turn| turn.span() == Span::Outer && turn.quarters() != -2));
        }
        assert_eq!(scramble_for(&Cube::SOLVED), []);
    }

    /// If this fails, a release's seeded scrambles have changed. Leave the moves, and mend the code.
    #[test]
    fn a_seeds_scrambles_are_those_of_release_1() {
        for (seed, index, moves) in [
            ("docs", 0, "D' R D' B L U L' B' D L2 F R2 F B2 L2 F U2 B U2 F2 U"),
            ("docs", 1, "F' U2 B2 D R' U' F' R2 U F L2 F' L2 D2 R2 F U2 F B2 D2 R2"),
            ("하늘", 0, "R' D2 L2 B' L2 F2 D2 L2 F' R2 D2 L2 B D' L R2 F' D R2 U B2"),
        ] {
            assert_eq!(crate::cube::format_moves(&scramble(seed, index)), moves);
        }
    }

    #[test]
    fn the_seed_and_the_index_decide_the_cube() {
        assert_eq!(Cube::SOLVED.after(&scramble("a", 1)), random_cube("a", 1));
        assert_ne!(random_cube("a", 1), random_cube("a", 2));
        assert_ne!(random_cube("a", 1), random_cube("b", 1));
    }

    #[test]
    fn random_cubes_are_solvable_and_put_every_sticker_everywhere_equally_often() {
        const CUBES: usize = 12_000;
        let mut counts = vec![[0.0; 54]; 54];
        for cube in (0..CUBES).map(|index| random_cube("uniform", index)) {
            assert_eq!(cube.facelets().parse(), Ok(cube));
            for facelet in 0..54 {
                counts[facelet][cube.sticker_at(facelet)] += 1.0;
            }
        }
        let expected = CUBES as f64 / 24.0;
        for facelet in (0..54).filter(|facelet| facelet % 9 != 4) {
            let seen: Vec<f64> = counts[facelet].iter().copied().filter(|&count| count > 0.0).collect();
            let chi_square: f64 = seen.iter().map(|count| (count - expected).powi(2) / expected).sum();
            assert_eq!(seen.len(), 24);
            assert!(ChiSquared::new(23.0).unwrap().sf(chi_square) > 1e-5, "facelet {facelet}: {chi_square}");
        }
    }
}
