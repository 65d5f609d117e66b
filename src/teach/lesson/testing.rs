//! Lessons for the tests to read.

use crate::cube::tests::cube;
use crate::cube::{Colour, Cube};
use crate::solve::{Method, Options, Step, random_cube, solve};

/// In two-look, a piece of its second pair and its OLL were once told as they are after a turn.
const ONCE_MISTOLD: &str = "R2 B2 D2 L U2 R2 B2 R' F2 D2 B U F L B D' L2 U2 R D'";

/// Each step that has moves, with the cube before it and its cross, for the three methods that teach.
pub(super) fn steps(cubes: usize) -> Vec<(Cube, Colour, Step)> {
    let random = (0..cubes).map(|index| (random_cube("lessons", index), Colour::ALL[index % 6]));
    let mut steps = Vec::new();
    for (start, cross) in random.chain([(cube(ONCE_MISTOLD), Colour::White)]) {
        for method in [Method::Cfop, Method::CfopTwoLook, Method::Beginner] {
            let mut cube = start;
            for step in solve(&start, &Options { cross: Some(cross), ..Options::new(method) }).steps {
                let after = cube.after(&step.moves);
                steps.extend((!step.moves.is_empty()).then_some((cube, cross, step)));
                cube = after;
            }
        }
    }
    steps
}

/// No key or placeholder is left in it, and it is Korean exactly if that was asked for.
pub(super) fn assert_is_text(text: &str, language: &str) {
    let has_key = text.as_bytes().windows(2).any(|two| two[0] == b'.' && two[1].is_ascii_alphabetic());
    let is_korean = text.contains(|letter| ('가'..='힣').contains(&letter));
    assert!(!has_key && !text.contains(['%', '_']) && is_korean == (language == "ko"), "{text}");
}
