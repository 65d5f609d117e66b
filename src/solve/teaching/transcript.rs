//! A whole lesson as text: notation, with all that a card would say in its comments.

use super::{explain, look};
use crate::cube::{Cube, format_moves};
use crate::solve::export::heading;
use crate::solve::{Solution, Step};

/// A paragraph for each step, with a line for each group of moves. It can be pasted back in.
pub(crate) fn transcript(start: &Cube, solution: &Solution) -> String {
    let mut cube = *start;
    let paragraphs = solution.steps.iter().map(|step| {
        let lines = lines(&cube, solution, step);
        cube = cube.after(&step.moves);
        lines.join("\n")
    });
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

fn lines(before: &Cube, solution: &Solution, step: &Step) -> Vec<String> {
    let mut comments = vec![heading(solution, step)];
    let mut groups = Vec::new();
    if let Some(cross) = solution.cross {
        let seen = look(before, cross, step).filter(|_| !step.moves.is_empty());
        comments.extend(seen.into_iter().flat_map(|look| [look.words].into_iter().chain(look.hold)));
        comments.extend(step.rule.map(|rule| rule.text(cross)));
        groups = explain(before, cross, step);
    }
    let mut lines: Vec<_> = comments.iter().map(|comment| format!("// {comment}")).collect();
    lines.extend(groups.iter().map(|group| {
        let names: Vec<_> = group.triggers.iter().map(|(_, trigger)| trigger.label()).collect();
        let names = if names.is_empty() { String::new() } else { format!(" ({})", names.join(", ")) };
        format!("{:<9} // {}{names}", format_moves(&step.moves[group.moves.clone()]), group.label())
    }));
    if groups.is_empty() && !step.moves.is_empty() {
        lines.push(format_moves(&step.moves));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::parse_moves;
    use crate::solve::{Method, Options, random_cube, solve};

    #[test]
    fn a_transcript_reads_back_as_its_solution() {
        for (index, language) in ["en", "ko"].into_iter().cycle().take(10).enumerate() {
            crate::language::set_for_thread(language);
            for method in [Method::Cfop, Method::CfopTwoLook, Method::Beginner, Method::Greedy] {
                let cube = random_cube("transcript", index);
                let solution = solve(&cube, &Options::new(method));
                assert_eq!(parse_moves(&transcript(&cube, &solution)).unwrap(), solution.moves());
            }
        }
    }
}
