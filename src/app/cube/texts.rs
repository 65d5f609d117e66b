//! What the lesson says about steps and moves.

use super::state::Lesson;
use crate::cube::moves::Span;
use crate::cube::{Colour, Move, count_moves};
use crate::solve::cfop::CaseSet;
use crate::solve::survey::ScoreRule;
use crate::solve::{Method, Outcome, Stage, Step};

pub fn stage(stage: Stage) -> String {
    t!(format!("stage.{}", stage.name())).into_owned()
}

pub fn method(method: Method) -> String {
    t!(format!("method.{}", method.name())).into_owned()
}

pub fn method_note(method: Method) -> String {
    t!(format!("method_note.{}", method.name())).into_owned()
}

pub fn moves(count: usize) -> String {
    if count == 1 { t!("lesson.one_move") } else { t!("lesson.moves", count = count) }.into_owned()
}

/// The move count, or that the step was already done.
pub fn length(step: &Step) -> String {
    let count = count_moves(&step.moves);
    if count == 0 { t!("lesson.skipped").into_owned() } else { moves(count) }
}

/// The stage, numbered when it has several steps.
pub fn step_title(lesson: &Lesson, index: usize) -> String {
    let steps = &lesson.solution.steps;
    let alike =
        |steps: &[Step]| steps.iter().filter(|step| step.stage == lesson.solution.steps[index].stage).count();
    let name = if steps[index].pair.is_some() && alike(steps) > 1 {
        t!("lesson.pair").into_owned()
    } else {
        stage(steps[index].stage)
    };
    if alike(steps) > 1 { format!("{name} {}/{}", alike(&steps[..=index]), alike(steps)) } else { name }
}

/// The pair and the case.
pub fn step_subject(step: &Step) -> Option<String> {
    let parts: Vec<String> =
        step.pair.map(|pair| pair.label()).into_iter().chain(step.case.map(|case| case.title())).collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub fn goal(lesson: &Lesson, step: &Step) -> String {
    let solution = &lesson.solution;
    let kind = match (step.stage, step.case.map(|case| case.set)) {
        (_, Some(CaseSet::OllEdges)) => "oll_edges",
        (_, Some(CaseSet::OllCorners)) => "oll_corners",
        (_, Some(CaseSet::PllCorners)) => "pll_corners",
        (_, Some(CaseSet::PllEdges)) => "pll_edges",
        (Stage::Pll, None) if count_moves(&step.moves) == 1 => "auf",
        (Stage::F2l, _) if step.pair.is_none() => "f2l_by_score",
        (Stage::F2l, _) if step.pair.is_some_and(|pair| pair.stuck) => "f2l_stuck",
        (Stage::Finish, _) if solution.axes.is_none() => "finish_by_table",
        (Stage::Whole, _) if solution.method.is_none() => "pasted",
        (stage, _) => stage.name(),
    };
    stage_goal(kind, solution.cross.unwrap_or(Colour::White))
}

pub fn stage_goal(kind: &str, cross: Colour) -> String {
    t!(format!("goal.{kind}"), cross = cross.label(), top = cross.opposite().label()).into_owned()
}

/// The headline and the sentence for when every move has been played.
pub fn ending(lesson: &Lesson) -> (String, String) {
    let count = moves(lesson.solution.move_count());
    let (headline, detail) = match (lesson.solution.outcome, lesson.solution.method) {
        (Outcome::Solved, _) if lesson.solution.move_count() == 0 => {
            (t!("lesson.solved"), t!("lesson.nothing_to_do"))
        }
        (Outcome::Solved, _) => (t!("lesson.done"), t!("lesson.took", moves = count)),
        (_, None) => (t!("lesson.unsolved"), t!("lesson.unsolved_note")),
        (_, Some(_)) => (t!("lesson.stuck"), t!("lesson.stuck_note", moves = count)),
    };
    (headline.into_owned(), detail.into_owned())
}

/// A move in words.
pub fn describe(turn: Move) -> String {
    let side = t!(format!("side.{}", turn.face().letter()));
    let layer = match turn.span() {
        Span::Outer => t!("turn.outer", side = side),
        Span::Wide => t!("turn.wide", side = side),
        Span::Slice => t!("turn.slice", side = side),
        Span::Whole => t!("turn.whole", side = side),
    };
    let way = match turn.quarters() {
        1 => t!("turn.clockwise"),
        -1 => t!("turn.anticlockwise"),
        _ => t!("turn.half"),
    };
    format!("{layer}: {way}")
}

pub fn score_rule(rule: ScoreRule) -> String {
    t!(format!("score.{}", rule.name().replace('-', "_"))).into_owned()
}

/// What the search saw when it chose the current moves.
pub fn hop(lesson: &Lesson, cursor: usize) -> Option<String> {
    let (_, hop) = lesson.hop_at(cursor)?;
    let (before, after) = hop.score;
    let text = if hop.from_table {
        t!("lesson.hop_table", before = before, after = after, depth = hop.depth)
    } else {
        t!("lesson.hop", before = before, after = after, depth = hop.depth)
    };
    Some(text.into_owned())
}

/// The move as it is written, with the parentheses of a group that it opens or closes.
pub fn token(step: &Step, index: usize) -> String {
    let open = if step.groups.iter().any(|group| group.start == index) { "(" } else { "" };
    let close = if step.groups.iter().any(|group| group.end == index + 1) { ")" } else { "" };
    format!("{open}{}{close}", step.moves[index])
}

/// At most `most` places of `0..len`, as the page that holds `place`.
pub fn page_of(place: usize, len: usize, most: usize) -> std::ops::Range<usize> {
    let start = place.min(len.saturating_sub(1)) / most * most;
    start..len.min(start + most)
}
