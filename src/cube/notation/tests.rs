//! Notation by example, and by property.

use proptest::prelude::*;

use super::parser::MAX_DEPTH;
use super::scanner::MAX_MOVES;
use super::*;
use crate::cube::format_moves;
use crate::cube::moves::invert;
use crate::cube::tests::{any_moves, seeded};

#[track_caller]
fn assert_means(examples: &[(&str, &str)]) {
    for &(written, plain) in examples {
        assert_eq!(
            parse_moves(written).map(|moves| format_moves(&moves)),
            Ok(plain.to_owned()),
            "{written:?}"
        );
    }
}

#[test]
fn single_moves() {
    assert_means(&[
        ("L2' D'2 B3 F3' U4 R6 Di", "L2' D2' B' F R2 D'"),
        ("Lw Dw2 b' FW X Y2", "l d2 b' f x y2"),
        ("2L 2U 3F 3Lw 1-2D 2-3Fw Bv", "M E' B' x' d b' z'"),
        ("L’ D′ B´ F² Ｒ＇ U\u{200b}'", "L' D' B' F2 R' U'"),
        ("LD'B2xM'", "L D' B2 x M'"),
        ("L,\u{a0}D;\r\nB … F", "L D B F"),
    ]);
}

#[test]
fn groups() {
    assert_means(&[
        ("(L D)2 (B F)' {U}3", "L D L D F' B' U U U"),
        ("(L D)x2 (B) * 2 (F)×2 (U) x3", "L D L D B B F F U U U"),
        ("(L D) x2 (B)x' (F)x2'", "L D x2 B x' F x2'"),
        ("(L) x 3 (D) X 2 (B)x 2", "L L L D D B B"),
        ("(L) x 2R (D) x F", "L x M' D x F"),
        ("(L D)0 ()100000 B", "B"),
        ("[L, D2] [B F: U]", "L D2 L' D2' B F U F' B'"),
        ("[L: B: D, F]", "L B D F D' F' B' L'"),
        ("[L\n: D]", "L D L'"),
        ("F\nL D': [B, U]\nR", "F L D' B U B' U' D L' R"),
        ("[r] [u'] [r U]", "x y' r U"),
    ]);
}

#[test]
fn what_surrounds_the_moves() {
    assert_means(&[
        ("L // D [\nB /* F\n( */ U # R", "L B U"),
        ("FB: L\nF2L #2: D\nU perm: B\nOLL (Sune): F\n십자：U", "L D B F U"),
        ("Cross: L D OLL: B", "L D B"),
        ("y F2L: L\nTime: 9.87", "y L"),
        ("Time: 1:09.42s\nTPS: 5,5\nL D\nMove count: 52 STM | ETM: 55", "L D"),
        ("52 HTM / 9.42 = 5.52 TPS\n9.42 seconds\n기록: 9.42초\nL D", "L D"),
        ("Solver: Ada L Lovelace\nDate: 2026-03-08\nMethod: CFOP\nCube: L D\nMoves: 2R", "L D M'"),
        ("Step 1: LD2\nF2L 2: B", "L D2 B"),
        ("E1. L D", "L D"),
        ("“L D'”", "L D'"),
        ("```\nL D\n```", "L D"),
        ("'L D'", "L D"),
        ("7) DNF(8.20)[pop] L D @2025-01-02 03:04:05", "L D"),
        ("3. (1:11.00+) L D", "L D"),
        ("L D (2f*) B (1 HTM) F (4/20) (2U)", "L D B F E'"),
    ]);
}

#[test]
fn an_error_names_its_cause_and_points_at_it() {
    let examples = [
        ("L // é\nD K", "K", "unknown move K"),
        ("Scramble: L K Solution: D", "K", "unknown move K"),
        ("Cube: L D K", "K", "unknown move K"),
        ("L ? D", "?", "unexpected character"),
        ("L D\" B", "\"", "unexpected character"),
        ("L \u{1b}", "\u{1b}", "\\u{1b}"),
        ("L \u{41c}", "\u{41c}", "Cyrillic lookalike of M"),
        ("(L D]", "]", "unmatched closing bracket"),
        ("L (D", "(", "unclosed parenthesis"),
        ("L /* D", "/*", "unclosed comment"),
        ("L ’D", "’", "prime without a move"),
        ("L'2'", "'", "doubled prime"),
        ("L 13 D", "13", "number without a move"),
        ("L Ew", "Ew", "slice cannot be wide"),
        ("L 4Dw2", "4Dw", "no such layer"),
        ("[L, D, B]", ",", "one comma"),
        ("U D-- L", "D--", "Megaminx"),
        ("(-2, 3) /", "(", "Square-1"),
    ];
    for (text, fault, cause) in examples {
        let error = parse_moves(text).unwrap_err();
        assert_eq!(&text[error.position()], fault, "{text:?}");
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth: usize| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(parse_moves("(R U)50000").unwrap().len(), MAX_MOVES);
    assert_eq!(parse_moves(&nested(MAX_DEPTH)).unwrap().len(), 1);
    assert_eq!(parse_moves(&nested(MAX_DEPTH + 1)).unwrap_err().fault, Fault::TooDeep);
    let doubling = format!("{}R{}", "[".repeat(60), ", U]".repeat(60));
    let discarding = "((R)100000)0 ".repeat(1000);
    for text in ["(R U)50000 F", "((R)9999)9999", "R99999999999999999999999", &doubling, &discarding] {
        assert_eq!(parse_moves(text).unwrap_err().fault, Fault::TooLong);
    }
}

/// Nested notation, and the moves that it stands for.
fn expression() -> impl Strategy<Value = (String, Vec<Move>)> {
    let plain = any_moves(3).prop_map(|moves| (format_moves(&moves), moves));
    plain.prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), inner, 0..5usize, 0..4usize).prop_map(
            |((a, one), (b, other), form, times)| match form {
                0 => (format!("{a} /* ] */ {b}"), [one, other].concat()),
                1 => (format!("({a}){times} "), one.repeat(times)),
                2 => (format!("({a}){times}' "), invert(&one).repeat(times)),
                3 => (format!("[{a} . :{b}] ."), [one.clone(), other, invert(&one)].concat()),
                _ => (
                    format!("[{a},{b}] ."),
                    [one.clone(), other.clone(), invert(&one), invert(&other)].concat(),
                ),
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn written_moves_read_back(moves in any_moves(40), gap in "(| |\t|\r\n|, |\u{3000}| // x\n)", prime in "['’`′]") {
        let written: Vec<_> = moves.iter().map(|turn| turn.to_string().replace('\'', &prime)).collect();
        prop_assert_eq!(parse_moves(&written.join(&gap)), Ok(moves));
    }

    #[test]
    fn nested_groups_mean_what_they_say((text, moves) in expression()) {
        prop_assert_eq!(parse_moves(&text), Ok(moves));
    }

    #[test]
    fn a_stray_letter_is_found_wherever_it_is(moves in any_moves(20), at in any::<prop::sample::Index>()) {
        let (before, after) = moves.split_at(at.index(moves.len() + 1));
        let before = format_moves(before) + " ";
        let error = parse_moves(&format!("{before}Ж {}", format_moves(after))).unwrap_err();
        prop_assert_eq!(error.position(), before.len()..before.len() + 2);
    }
}
