//! The units, as `assets/course.txt` lists them.

use std::sync::LazyLock;

use rand_core::Rng;

use crate::cube::{Colour, Face, Move, parse_moves};
use crate::solve::beginner::Rule;
use crate::solve::cfop::{Case, CaseSet, F2lRule, OwnAlgorithms};
use crate::solve::{Method, Stage};
use crate::support::seed;
use crate::teach::training::drill::{DealtCube, Drill};
use crate::teach::training::goal::Goal;

/// The course's words name its colours.
pub(crate) const CROSS: Colour = Colour::White;

/// How much a learner is told. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Help {
    None,
    Piece,
    Rule,
    Moves,
}

impl Help {
    pub fn more(self) -> Help {
        [Help::Piece, Help::Rule, Help::Moves, Help::Moves][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PassMark {
    pub needed: usize,
    pub of: usize,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Unit {
    pub id: &'static str,
    pub part: &'static str,
    /// Never empty, and all with one goal.
    pub drills: Vec<Drill>,
    rule: Option<F2lRule>,
    /// The help that each of the first cubes comes with.
    guided: Vec<Help>,
    pub pass_mark: PassMark,
    /// How many more turns than the model's a cube of the test may take.
    pub spare_turns: Option<usize>,
    words: Vec<&'static str>,
}

impl Unit {
    /// In the order in which they are taught.
    pub fn all() -> &'static [Unit] {
        static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
            let (mut units, mut part) = (Vec::new(), "");
            for row in include_str!("../../../assets/course.txt").lines() {
                if row.starts_with('[') {
                    part = row.trim_matches(['[', ']']);
                } else if !row.is_empty() && !row.starts_with('#') {
                    units.push(Unit::from_row(part, row).unwrap_or_else(|| panic!("not a unit: {row}")));
                }
            }
            units
        });
        &UNITS
    }

    fn from_row(part: &'static str, row: &'static str) -> Option<Unit> {
        let fields: Vec<_> = row.split('|').map(str::trim).collect();
        let [id, dealt, guided, pass_mark, spare_turns, words] = fields[..] else { return None };
        let (kind, list) = dealt.split_once(' ')?;
        let rule = F2lRule::ALL.into_iter().find(|rule| kind == "rule" && rule.name() == list);
        let items = list.split(',').map(str::trim);
        let drills: Vec<_> = match kind {
            "letters" => vec![Drill::Letters(parse_moves(list).ok()?.leak())],
            "cross" => {
                items.map(|length| Some(Drill::Cross(Some(length.parse().ok()?)))).collect::<Option<_>>()?
            }
            "cases" => items.map(|id| Case::named(id).map(Drill::Case)).collect::<Option<_>>()?,
            "rule" => rule?.cases().into_iter().map(Drill::Case).collect(),
            _ => {
                let method = Method::ALL.into_iter().find(|method| method.name() == kind)?;
                let (from, to) = list.split_once(' ')?;
                vec![Drill::Stages { method, from: Goal::named(from)?, to: Goal::named(to)? }]
            }
        };
        let mut helps = Vec::new();
        for (cubes, help) in guided.split(' ').zip([Help::Moves, Help::Rule, Help::Piece]) {
            helps.extend(std::iter::repeat_n(help, cubes.parse().ok()?));
        }
        let (needed, of) = pass_mark.split_once('/')?;
        Some(Unit {
            id,
            part,
            drills,
            rule,
            guided: helps,
            pass_mark: PassMark { needed: needed.parse().ok()?, of: of.parse().ok()? },
            spare_turns: if spare_turns.is_empty() { None } else { Some(spare_turns.parse().ok()?) },
            words: words.split_whitespace().collect(),
        })
    }

    pub fn named(id: &str) -> Option<&'static Unit> {
        Unit::all().iter().find(|unit| unit.id == id)
    }

    /// The unit that teaches this case.
    pub fn for_case(case: &Case) -> Option<&'static Unit> {
        Unit::all().iter().find(|unit| unit.cases().any(|own| own.id == case.id))
    }

    /// The unit for getting better at this stage as a whole. The searches' stages have none.
    pub fn for_stage(stage: Stage) -> Option<&'static Unit> {
        Unit::named(match stage {
            Stage::Cross => "planned-cross",
            Stage::Corners => "first-layer",
            Stage::Middle => "middle-layer",
            Stage::F2l => "all-pairs",
            Stage::Oll => "oll-edges",
            Stage::Pll => "pll-corners",
            _ => return None,
        })
    }

    /// What to do with its cubes, in one line.
    pub fn task(&self) -> String {
        let key = match self.drills[0] {
            Drill::Letters(_) => "letters",
            Drill::Case(case) if case.set == CaseSet::F2l => "pair",
            Drill::Stages { from: Goal::Cross, to: Goal::TwoLayers, .. } => "pairs",
            drill => drill.goal().name(),
        };
        t!(format!("course.task.{key}")).into_owned()
    }

    pub fn title(&self) -> String {
        self.rule.map_or_else(|| t!(format!("unit.{}.title", self.id)).into_owned(), F2lRule::title)
    }

    pub fn idea(&self) -> String {
        match self.rule {
            Some(rule) => format!("{}\n\n{}", rule.text(CROSS), rule.reason(CROSS)),
            None => t!(format!("unit.{}.idea", self.id)).into_owned(),
        }
    }

    /// The rules of the beginner's method that it teaches.
    pub fn beginners_rules(&self) -> &'static [Rule] {
        use Rule::*;
        match self.drills[0] {
            _ if self.is_whole_solve() => &[],
            Drill::Stages { method: Method::Beginner, to, .. } => match to {
                Goal::Mixed => &[],
                Goal::Daisy => &[DaisyFromMiddle, DaisyFromBottom, DaisyFlipped],
                Goal::Cross => &[PetalDown],
                Goal::FirstLayer => &[CornerDown, CornerStuck],
                Goal::TwoLayers => &[EdgeToRight, EdgeToLeft, EdgeStuck],
                Goal::TopCross => &[Dot, LShape, Line],
                Goal::TopFace => &[NoCornerUp, TwoCornersUp, Fish],
                Goal::TopCorners => &[NoHeadlights, Headlights],
                Goal::Solved => &[NoBar, Bar],
            },
            _ => &[],
        }
    }

    /// A cube that begins with the rule after `last`, so that a few cubes meet them all.
    pub fn deal_after(
        &self,
        last: Option<Rule>,
        drill: Drill,
        own: &OwnAlgorithms,
        rng: &mut impl Rng,
    ) -> DealtCube {
        /// Some rules seldom or never come first.
        const TRIES: usize = 20;
        let rules = self.beginners_rules();
        let wanted =
            rules.iter().position(|&rule| Some(rule) == last).map(|at| rules[(at + 1) % rules.len()]);
        let mut dealt = Unit::deal(drill, own, rng);
        for _ in 0..TRIES {
            if wanted.is_none() || dealt.model.steps[0].rule == wanted {
                break;
            }
            dealt = Unit::deal(drill, own, rng);
        }
        dealt
    }

    /// The words that it is the first to use, each with its meaning.
    pub fn new_words(&self) -> impl Iterator<Item = [String; 2]> {
        self.words
            .iter()
            .map(|word| ["name", "is"].map(|part| t!(format!("word.{word}.{part}")).into_owned()))
    }

    pub fn goal(&self) -> Goal {
        self.drills[0].goal()
    }

    /// How far a real cube must be solved before the scramble. No more of it is known.
    pub fn needed_on_real_cube(&self) -> Goal {
        self.goal().max(Goal::Cross)
    }

    pub fn cases(&self) -> impl Iterator<Item = &'static Case> {
        self.drills.iter().filter_map(|drill| drill.case())
    }

    /// The letters that it teaches, if that is what it does.
    pub fn letters(&self) -> Option<&'static [Move]> {
        if let Drill::Letters(letters) = self.drills[0] { Some(letters) } else { None }
    }

    /// The letters that it teaches or may need. The same for each of its cubes, so that they give none away.
    pub fn letters_in_use(&self) -> Vec<Move> {
        let mut letters = Unit::all()[0].letters().unwrap_or_default().to_vec();
        letters.extend(self.letters().unwrap_or_default());
        if self.part != Unit::all()[0].part {
            letters.push(Move::turn(Face::B, 1));
        }
        letters.extend(self.cases().flat_map(|case| &case.moves));
        letters
    }

    pub fn is_whole_solve(&self) -> bool {
        matches!(self.drills[0], Drill::Stages { from: Goal::Mixed, to: Goal::Solved, .. })
    }

    /// Turns are counted only on screen, and a daisy has too few colours to check.
    pub fn has_real_cube_test(&self) -> bool {
        self.spare_turns.is_none() && self.letters().is_none() && self.goal() != Goal::Daisy
    }

    /// What to deal after so many cubes were solved with no more help than they came with, and its help.
    pub fn next_try(&self, tries: usize) -> (Drill, Help) {
        (self.drills[tries % self.drills.len()], self.guided.get(tries).copied().unwrap_or(Help::None))
    }

    /// F2L is learnt by its rules, so only the student's algorithms for the last layer are used.
    pub fn deal(drill: Drill, own: &OwnAlgorithms, rng: &mut impl Rng) -> DealtCube {
        let mut own = own.clone();
        own.retain(|id, _| Case::named(id).is_some_and(|case| case.set != CaseSet::F2l));
        drill.deal(CROSS, false, &own, rng)
    }

    /// The same cube every time, so that a coach can prepare it.
    pub fn example(&self, drill: Drill, own: &OwnAlgorithms) -> DealtCube {
        match self.letters() {
            Some(letters) => {
                let marked = [letters[0].inverse(), Move::new(letters[1].face(), letters[1].span(), 2)];
                DealtCube::of_letters(drill, CROSS, &[letters, &marked].concat())
            }
            None => Unit::deal(drill, own, &mut seed::chacha("example", self.id, &[])),
        }
    }
}
