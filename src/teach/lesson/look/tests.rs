//! Reads the English words back, and checks each claim in them against the cube and its diagram.

use std::collections::{HashMap, HashSet};

use super::{look, look_at_case};
use crate::cube::tests::{facelets_of, moves, place_of, shown};
use crate::cube::{Colour, Cube, Face};
use crate::solve::cfop::{Case, CaseSet, case_start};
use crate::solve::{Stage, Step};
use crate::support::language;
use crate::teach::lesson::case_picture::shows_colour_for;
use crate::teach::lesson::testing::{assert_is_text, steps};

/// The top face, row by row, that each opening stands for: turned or mirrored in any way, `?` for either.
const SHAPES: &[(&str, &[&str])] = &[
    ("A dot: ", &["....#....", "#...#...."]),
    ("A dot with two corners", &["#.#.#...."]),
    ("A diagonal line", &["#...#...#"]),
    ("An X", &["#.#.#.#.#"]),
    ("A square", &["##.##...."]),
    ("A small lightning", &[".#.##.#.."]),
    ("A big lightning", &["..#####.."]),
    ("A fish, with no cross", &[".#.##...#", "##.##...#"]),
    ("A knight's move", &["...####.."]),
    ("The awkward shape", &[".#.##.#.#"]),
    ("A letter P", &["##.##.#.."]),
    ("A letter T", &["..####..#"]),
    ("A letter C", &["...####.#"]),
    ("A letter W", &["##..##..#"]),
    ("A small L", &[".#.##...."]),
    ("A line", &["...###..."]),
    ("A letter H", &["#.#####.#"]),
    ("An arrow", &["#####.#.#"]),
    ("A cross with no corners", &[".#.###.#."]),
    ("A fish: the cross", &["##.###.#."]),
    ("A bow tie", &["##.###.##"]),
    ("A cross with two corners", &["######.#."]),
    ("Leave the corners aside: the top shows a dot", &["?.?.#.?.?"]),
    ("Leave the corners aside: the top shows a line", &["?.?###?.?"]),
    ("Leave the corners aside: the top shows an L", &["?#?##.?.?"]),
    ("No corner is", &[".#.###.#."]),
    ("Two corners are", &["##.###.##", "######.#."]),
];

const FEATURES: [&str; 12] = [
    "bar of three",
    "bars of three",
    "headlights",
    "block of two",
    "blocks of two",
    "2×2 block",
    "lone",
    "its one",
    "its ends",
    "flipped edges",
    "opposite colour",
    "to swap",
];

fn has_shape(cube: &Cube, shape: &str) -> bool {
    let turned = ["", "U", "U2", "U'"].map(|turn| cube.after(&moves(turn)));
    let fits = |cube: &Cube, mirrored: bool| {
        shape.chars().enumerate().all(|(at, wanted)| {
            let at = if mirrored { at / 3 * 3 + 2 - at % 3 } else { at };
            wanted == '?' || (wanted == '#') == (cube.colour_at(at) == cube.centre(Face::U))
        })
    };
    turned.iter().any(|cube| fits(cube, false) || fits(cube, true))
}

/// The faces that a text names, in order, as letters.
fn faces_in(text: &str) -> String {
    if text.contains("every side") {
        return "FRBL".to_owned();
    }
    let letter = |word| match word {
        "front" | "you" => Some('F'),
        "back" | "away" => Some('B'),
        "left" => Some('L'),
        "right" => Some('R'),
        "up" => Some('U'),
        "down" => Some('D'),
        _ => None,
    };
    text.split(|letter: char| !letter.is_alphabetic()).filter_map(letter).collect()
}

/// The places of a side's top row, from its left to its right, that side's facelet first.
fn row(side: char) -> [String; 3] {
    let at = "FRBL".find(side).unwrap();
    let [left, right] = [3, 1].map(|step| &"FRBL"[(at + step) % 4..][..1]);
    [format!("{side}U{left}"), format!("{side}U"), format!("{side}U{right}")]
}

/// The facelets that one phrase speaks of, if it is true.
fn check_feature(cube: &Cube, stage: Stage, feature: &str, rest: &str) -> Option<Vec<usize>> {
    let (places, aside) = rest.split_once('(').unwrap_or((rest, ""));
    let (sides, top) = (faces_in(places), cube.centre(Face::U));
    let colour = |place: &str| shown(cube, place)[0];
    let facelets = |places: &[&str]| places.iter().map(|place| facelets_of(place)[0]).collect::<Vec<_>>();
    // In OLL only the top colour counts.
    let are_alike = |places: &[&str]| {
        let wanted = if stage == Stage::Oll { top } else { colour(places[0]) };
        places.iter().all(|place| colour(place) == wanted)
    };
    let on_side = |side: char| {
        let [left, middle, right] = row(side);
        let (left, middle, right) = (&*left, &*middle, &*right);
        let is_at_left = match aside.contains("as you face it") {
            true => faces_in(aside).starts_with('L'),
            false if aside.is_empty() => are_alike(&[left, middle]),
            false => left.ends_with(&faces_in(aside)[..1]),
        };
        let (end, other_end) = if is_at_left { (left, right) } else { (right, left) };
        let (holds, places): (bool, &[&str]) = match feature {
            "bar of three" | "bars of three" => (are_alike(&[left, middle, right]), &[left, middle, right]),
            "headlights" => (are_alike(&[left, right]), &[left, right]),
            "block of two" | "blocks of two" => {
                (are_alike(&[end, middle]) && !are_alike(&[end, other_end]), &[end, middle])
            }
            "lone" => (colour(end) == top && colour(middle) != top && colour(other_end) != top, &[end]),
            "flipped edges" => (colour(middle) == top, &[middle]),
            "opposite colour" => {
                (are_alike(&[left, right]) && colour(middle) == colour(left).opposite(), &[middle])
            }
            "its ends" => {
                let up = format!("U{side}");
                return (colour(&up) == top).then(|| facelets(&[&up]));
            }
            _ if sides.len() == 2 && rest.starts_with(" at") => {
                let mut partners = sides.chars().filter(|&other| other != side);
                (partners.all(|other| colour(&row(other)[0]) == colour(middle)), &[middle])
            }
            // Two corners to swap: both have the colour of the edge between them, but not on this side.
            _ => ([left, right].iter().all(|it| shown(cube, it)[2] == colour(middle)), &[left, right]),
        };
        holds.then(|| facelets(places))
    };
    match feature {
        "its one" => (colour(&format!("U{sides}")) == top).then(|| facelets(&[&format!("U{sides}")])),
        "2×2 block" => {
            let (one, other) = sides.split_at(1);
            let [a, b, c, d] = [[one, "U", other], [one, "U", ""], [other, "U", one], [other, "U", ""]]
                .map(|it| it.concat());
            (are_alike(&[&a, &b]) && are_alike(&[&c, &d])).then(|| facelets(&[&a, &b, &c, &d]))
        }
        _ => sides
            .chars()
            .map(on_side)
            .collect::<Option<Vec<_>>>()
            .map(|all| all.concat())
            .filter(|it| !it.is_empty()),
    }
}

/// The facelets that a sentence such as "Look for …" speaks of, if all of it is true.
fn check_features(cube: &Cube, stage: Stage, sentence: &str) -> Option<Vec<usize>> {
    let sentence = sentence.replace("between the headlights", "");
    let mut found: Vec<_> = FEATURES.iter().flat_map(|feature| sentence.match_indices(feature)).collect();
    found.sort_unstable();
    assert!(!found.is_empty(), "{sentence}");
    let ends = found.iter().skip(1).map(|&(at, _)| at).chain([sentence.len()]);
    let checked = found
        .iter()
        .zip(ends)
        .map(|(&(at, feature), end)| check_feature(cube, stage, feature, &sentence[at + feature.len()..end]));
    Some(checked.collect::<Option<Vec<_>>>()?.concat())
}

fn check_summary(cube: &Cube, sentence: &str) -> bool {
    let sides_with = |has: fn([Colour; 3]) -> bool| {
        "FRBL".chars().filter(|&side| has(row(side).map(|place| shown(cube, &place)[0]))).count()
    };
    let said = usize::from(sentence.starts_with("One side"));
    match SHAPES.iter().find(|(opening, _)| sentence.starts_with(opening)) {
        Some((_, shapes)) => shapes.iter().any(|shape| has_shape(cube, shape)),
        None if sentence.contains("or a block") => sides_with(|[a, b, c]| a == b || b == c || a == c) == 0,
        None if sentence.contains("side has headlights") => sides_with(|[a, _, c]| a == c) == said,
        None if sentence.contains("top row of one colour") => {
            sides_with(|[a, b, c]| a == b && b == c) == said
        }
        None => false,
    }
}

/// The facelets of the piece that the sentence is about, if it is true.
fn check_piece(cube: &Cube, colours: &[Colour], sentence: &str) -> Option<Vec<usize>> {
    let (position, facing) = sentence.split_once(", with ")?;
    let layer = match () {
        _ if position.contains("on top") => "U",
        _ if position.contains("bottom") || position.contains("slot") && colours.len() == 3 => "D",
        _ => "",
    };
    let sides = faces_in(position);
    let place = format!("{layer}{sides}");
    let colour = colours.iter().position(|colour| facing.starts_with(colour.name()))?;
    let is_own = sides.chars().all(|side| colours.contains(&shown(cube, &side.to_string())[0]));
    let holds = place.len() == colours.len()
        && shown(cube, &place).iter().all(|colour| colours.contains(colour))
        && place_of(cube, colours)[colour..=colour] == faces_in(facing)
        && (!position.contains("slot") || position.contains("its own") == is_own);
    holds.then(|| facelets_of(&place))
}

/// The facelets that a sentence of this step speaks of, if it is true.
fn check(cube: &Cube, cross: Colour, step: &Step, sentence: &str) -> Option<Vec<usize>> {
    let edge = step.pair.map(|pair| pair.colours.to_vec()).unwrap_or_default();
    let corner = [&edge[..], &[cross]].concat();
    match step.piece {
        Some(piece) => {
            let colours: Vec<_> = piece.colours().collect();
            let is_named =
                colours.iter().all(|colour| sentence.split(" is ").next().unwrap().contains(colour.name()));
            check_piece(cube, &colours, sentence).filter(|_| is_named)
        }
        _ if sentence.starts_with("They are paired") => {
            place_of(cube, &corner).starts_with(&place_of(cube, &edge)).then(Vec::new)
        }
        _ if sentence.starts_with("The edge is not oriented") => {
            let mut turned = ["", "U", "U2", "U'"].into_iter().flat_map(|top| {
                ["", "R U R'", "R' U R", "L U L'", "L' U L"]
                    .map(|out| cube.after(&moves(&[out, top].join(" "))))
            });
            // Once it is on top by those turns, the colour of the front or back centre is on its side.
            let on_top = turned.find(|cube| place_of(cube, &edge).contains('U'))?;
            let up = edge[place_of(&on_top, &edge).find('U')?];
            matches!(cube.face_of(up), Face::R | Face::L).then(Vec::new)
        }
        _ if sentence.starts_with("The corner") => check_piece(cube, &corner, sentence),
        _ if sentence.starts_with("The edge") => check_piece(cube, &edge, sentence),
        _ if sentence.starts_with("Look for") => check_features(cube, step.stage, sentence),
        _ => check_summary(cube, sentence).then(Vec::new),
    }
}

/// Whether there was anything to say.
fn assert_agree(cube: &Cube, cross: Colour, step: &Step) -> bool {
    let Some(look) = look(cube, cross, step) else { return false };
    let marked: Vec<_> = look.marks.iter().map(|&sticker| cube.facelet_of(sticker)).collect();
    let mut spoken_of = Vec::new();
    for sentence in look.words.split_inclusive(". ") {
        let facelets = check(cube, cross, step, sentence);
        spoken_of.extend(facelets.unwrap_or_else(|| panic!("{sentence:?} is false of {cube:?}")));
    }
    let is_shape = |facelet: usize| {
        step.stage == Stage::Oll && facelet < 9 && cube.colour_at(facelet) == cube.centre(Face::U)
    };
    assert!(spoken_of.iter().all(|facelet| marked.contains(facelet)), "{look:?} on {cube:?}");
    assert!(marked.iter().all(|&at| spoken_of.contains(&at) || is_shape(at)), "{look:?} on {cube:?}");
    if let Some(set) = step.case_set() {
        let is_drawn = |&facelet: &usize| shows_colour_for(cube, set, step.pair, facelet);
        assert!(marked.iter().all(is_drawn), "the diagram leaves out some of {look:?} on {cube:?}");
    }
    true
}

#[test]
fn words_marks_and_diagram_agree_with_the_cube_at_every_move() {
    for (before, cross, step) in steps(100) {
        let opening =
            step.moves.iter().take_while(|turn| step.stage == Stage::Cross && turn.cost() == 0).count();
        let has_words = (0..=step.moves.len())
            .map(|played| assert_agree(&before.after(&step.moves[..played]), cross, &step));
        let has_words: Vec<_> = has_words.collect();
        let is_silent = step.stage == Stage::Cross && step.rule.is_none()
            || step.case_set().is_none() && step.stage == Stage::Pll;
        assert!(has_words[opening] || is_silent, "{step:?}");
    }
}

/// Each last-layer case as it may be met: from every side, and with the top turned every way.
fn last_layer_cases() -> impl Iterator<Item = (&'static Case, Cube)> {
    let cases = CaseSet::ALL[1..].iter().flat_map(|set| set.cases());
    cases.flat_map(|case| {
        let ways = ["", "U", "U2", "U'", "y", "y U", "y U2", "y U'"];
        ways.map(|way| (case, case.cube(Colour::White).after(&moves(way))))
    })
}

#[test]
fn the_words_are_true_of_every_case_from_every_side_and_fit_no_other() {
    let mut cases = HashMap::new();
    for (case, cube) in last_layer_cases() {
        assert!(assert_agree(&cube, Colour::White, &case.solution(Colour::White).steps[0]), "{}", case.id);
        let words = look_at_case(&cube, case).unwrap().words;
        assert_eq!(*cases.entry((case.set, words.clone())).or_insert(&case.id), &case.id, "{words}");
    }
}

#[test]
fn wherever_the_top_is_held_as_told_the_algorithm_works() {
    for (case, cube) in last_layer_cases() {
        let Some(hold) = look_at_case(&cube, case).unwrap().hold else {
            assert!(case.is_ready(&cube), "{}", case.id);
            continue;
        };
        let turned = ["", "U", "U2", "U'"].map(|turn| cube.after(&moves(turn)));
        let held: Vec<_> =
            turned.iter().filter(|cube| check_features(cube, case.set.stage(), &hold).is_some()).collect();
        assert!(!held.contains(&&cube), "{}: {hold}", case.id);
        assert!(!held.is_empty() && held.iter().all(|cube| case.is_ready(cube)), "{}: {hold}", case.id);
    }
}

#[test]
fn the_top_is_to_be_turned_exactly_when_the_step_turns_it() {
    for (before, cross, step) in
        steps(60).into_iter().filter(|(.., step)| step.case.is_some() && step.pair.is_none())
    {
        assert_eq!(look(&before, cross, &step).unwrap().hold.is_some(), case_start(&before, &step) > 0);
    }
}

#[test]
fn every_look_has_words_in_both_languages() {
    for language in ["en", "ko"] {
        language::set_for_thread(language);
        let of_steps = steps(30).into_iter().filter_map(|(before, cross, step)| look(&before, cross, &step));
        for look in of_steps.chain(last_layer_cases().filter_map(|(case, cube)| look_at_case(&cube, case))) {
            for text in [look.words].iter().chain(&look.hold) {
                assert_is_text(text, language);
            }
        }
    }
}

fn recognition(case: &'static Case) -> String {
    case.recognition(&case.cube(Colour::White))
}

#[test]
fn every_case_has_words_of_its_own() {
    let all: Vec<_> = CaseSet::ALL.iter().flat_map(|set| set.cases()).collect();
    assert_eq!(all.iter().map(|case| &case.id).collect::<HashSet<_>>().len(), all.len());
    for set in CaseSet::ALL {
        let texts: HashSet<_> = set.cases().iter().map(recognition).collect();
        assert_eq!(texts.len(), set.cases().len(), "{set:?}");
    }
    for text in all.iter().flat_map(|case| [case.title(), case.family(), recognition(case)]) {
        assert!(!text.contains("case.") && !text.contains('%'), "{text}");
    }
    assert_eq!(
        [Case::named("OLL 27").unwrap().title(), Case::named("T").unwrap().title()],
        ["OLL 27 · Sune", "T perm"]
    );
}

#[test]
fn recognition_says_what_the_textbooks_say() {
    let facts = [
        ("T", "headlights at the left"),
        ("T", "swaps two adjacent corners and swaps two opposite edges"),
        ("Ua", "a bar of three at the back"),
        ("Ua", "three edges anticlockwise"),
        ("Ub", "three edges clockwise"),
        ("Aa", "three corners clockwise"),
        ("H", "both pairs of opposite edges"),
        ("Ga", "three corners clockwise"),
        ("Gb", "three corners anticlockwise"),
        ("Y", "two diagonal corners"),
        ("OLL 27", "its one yellow corner at the front left"),
        ("OLL 45", "A letter T"),
        ("2-look adjacent", "at the left"),
        ("F2L 4", "front right, with white facing right"),
    ];
    for (id, fact) in facts {
        assert!(
            recognition(Case::named(id).unwrap()).contains(fact),
            "{id}: {}",
            recognition(Case::named(id).unwrap())
        );
    }
}
