//! The short runs of moves that cubers know by name.

use std::sync::LazyLock;

use crate::cube::{Move, parse_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Sune,
    Antisune,
    SexyMove,
    LeftSexyMove,
    InverseSexyMove,
    LeftInverseSexyMove,
    WideSexyMove,
    Sledgehammer,
    LeftSledgehammer,
    Hedgeslammer,
    LeftHedgeslammer,
    /// A side, any turn of the top, and the side back again. Their moves are one example.
    RightHand,
    LeftHand,
    Front,
    /// The beginner's name for the sexy move.
    Righty,
    Lefty,
    TopCross,
    CornerSwap,
    EdgeCycle,
}

/// In the order of the variants: the key under `trigger`, and the moves.
const TABLE: [(&str, &str); 19] = [
    ("sune", "R U R' U R U2 R'"),
    ("antisune", "R U2 R' U' R U' R'"),
    ("sexy", "R U R' U'"),
    ("left_sexy", "L' U' L U"),
    ("inverse_sexy", "U R U' R'"),
    ("left_inverse_sexy", "U' L' U L"),
    ("wide_sexy", "r U R' U'"),
    ("sledgehammer", "R' F R F'"),
    ("left_sledgehammer", "L F' L' F"),
    ("hedgeslammer", "F R' F' R"),
    ("left_hedgeslammer", "F' L F L'"),
    ("right_hand", "R U R'"),
    ("left_hand", "L' U' L"),
    ("front", "F' U' F"),
    ("righty", "R U R' U'"),
    ("lefty", "L' U' L U"),
    ("top_cross", "F R U R' U' F'"),
    ("corner_swap", "R U2 R' U' R U2 L' U R' U' L"),
    ("edge_cycle", "R U' R U R U R U' R' U' R2"),
];

impl Trigger {
    /// Those that a speedcuber names, in the order to look for them.
    pub const OF_CFOP: [Trigger; 11] = [
        Trigger::Sune,
        Trigger::Antisune,
        Trigger::SexyMove,
        Trigger::LeftSexyMove,
        Trigger::WideSexyMove,
        Trigger::Sledgehammer,
        Trigger::LeftSledgehammer,
        Trigger::Hedgeslammer,
        Trigger::LeftHedgeslammer,
        Trigger::InverseSexyMove,
        Trigger::LeftInverseSexyMove,
    ];

    pub fn moves(self) -> &'static [Move] {
        static MOVES: LazyLock<[Vec<Move>; TABLE.len()]> =
            LazyLock::new(|| TABLE.map(|(_, notation)| parse_moves(notation).expect("it is notation")));
        &MOVES[self as usize]
    }

    /// Its name in the user's language.
    pub fn label(self) -> String {
        t!(format!("trigger.{}", TABLE[self as usize].0)).into_owned()
    }
}
