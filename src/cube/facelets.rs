//! A cube from its 54 stickers, or the exact reason that they make no cube.

use std::array::from_fn;
use std::fmt;
use std::ops::Range;

use super::cubies::{CORNER_FACELETS, Cubies, EDGE_FACELETS, is_odd};
use super::notation::is_invisible;
use super::state::identify;
use super::{Colour, Cube, Face};
use crate::support::text::printable;

const FACE_LETTERS: &str = "URFDLB";
const COLOUR_LETTERS: &str = "WRGYOB";

/// Why these stickers are not a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FaceletError {
    flaw: Flaw,
    marks: Vec<usize>,
    colours: Option<Box<[Colour; 54]>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Flaw {
    Length(usize),
    Letter { found: char, number: usize, alphabet: &'static str },
    Counts([usize; 6]),
    Centres,
    NoSuchPiece { place: Vec<usize>, mirrored: bool },
    Duplicate { place: Vec<usize> },
    Twist,
    Flip,
    Swap,
}

impl FaceletError {
    /// The facelets at fault. Empty where any piece could be the one, as for a twist in a scrambled cube.
    pub fn marks(&self) -> Vec<usize> {
        self.marks.clone()
    }

    /// The colours that were read, if there were 54.
    pub fn colours(&self) -> Option<[Colour; 54]> {
        self.colours.as_deref().copied()
    }
}

/// Reads 54 face letters or colour letters, with any spaces between. An error comes with its bytes.
pub(super) fn parse(text: &str) -> Result<Cube, (FaceletError, Range<usize>)> {
    let letters: Vec<_> =
        text.char_indices().filter(|&(_, c)| !c.is_whitespace() && !is_invisible(c)).collect();
    let bytes = |index: usize| letters.get(index).map_or(0..0, |&(at, c)| at..at + c.len_utf8());
    let whole = bytes(0).start..bytes(letters.len().saturating_sub(1)).end;
    let unread = |flaw, place| (FaceletError { flaw, marks: Vec::new(), colours: None }, place);
    let used =
        |alphabet: &str| letters.iter().filter(|(_, c)| alphabet.contains(c.to_ascii_uppercase())).count();
    let alphabet = if used(COLOUR_LETTERS) > used(FACE_LETTERS) { COLOUR_LETTERS } else { FACE_LETTERS };
    let colours = letters.iter().enumerate().map(|(index, &(_, found))| {
        let known = alphabet.find(found.to_ascii_uppercase()).map(|colour| Colour::ALL[colour]);
        known.ok_or_else(|| unread(Flaw::Letter { found, number: index + 1, alphabet }, bytes(index)))
    });
    let colours = colours.collect::<Result<Vec<_>, _>>()?;
    let colours = colours.try_into().map_err(|_| unread(Flaw::Length(letters.len()), whole.clone()))?;
    from_colours(&colours).map_err(|error| {
        let place = error.marks.iter().min().map_or(whole, |&facelet| bytes(facelet));
        (error, place)
    })
}

/// The cube that shows these colours, in the order of a facelet string, held any way up.
pub(crate) fn from_colours(colours: &[Colour; 54]) -> Result<Cube, FaceletError> {
    assemble(colours).map_err(|(flaw, marks)| FaceletError { flaw, marks, colours: Some(Box::new(*colours)) })
}

type Marked = (Flaw, Vec<usize>);

fn assemble(colours: &[Colour; 54]) -> Result<Cube, Marked> {
    let pieces = read_pieces(colours);
    let counts = Colour::ALL.map(|colour| colours.iter().filter(|&&found| found == colour).count());
    if counts != [9; 6] {
        // The wrong sticker is one of a colour in excess, on a piece that makes no sense.
        let in_excess = |facelet: &usize| counts[colours[*facelet] as usize] > 9;
        let suspects = pieces.err().map(|(_, marks)| marks).unwrap_or_default();
        let marks: Vec<_> = suspects.into_iter().filter(in_excess).collect();
        let marks = if marks.is_empty() { (0..54).filter(in_excess).collect() } else { marks };
        return Err((Flaw::Counts(counts), marks));
    }
    let (solved, cubies) = pieces?;
    let corners = Kind { places: &CORNER_FACELETS, pieces: &cubies.corners, turns: &cubies.twists };
    let edges = Kind { places: &EDGE_FACELETS, pieces: &cubies.edges, turns: &cubies.flips };
    if cubies.twists.iter().sum::<u8>() % 3 != 0 {
        return Err((Flaw::Twist, corners.turned_in_place()));
    }
    if cubies.flips.iter().sum::<u8>() % 2 != 0 {
        return Err((Flaw::Flip, edges.turned_in_place()));
    }
    if is_odd(&cubies.corners) != is_odd(&cubies.edges) {
        let misplaced = [corners.misplaced(), edges.misplaced()].concat();
        let only_two = misplaced.len() <= 6;
        return Err((Flaw::Swap, if only_two { misplaced } else { Vec::new() }));
    }
    Ok(solved.with_cubies(&cubies))
}

/// The solved cube with these centres, and the pieces relative to it.
fn read_pieces(colours: &[Colour; 54]) -> Result<(Cube, Cubies), Marked> {
    let centres = Face::ALL.map(Face::centre);
    let mut holds = Cube::holds().map(|rotations| Cube::SOLVED.after(&rotations));
    let solved =
        holds.find(|solved| centres.iter().all(|&centre| solved.colour_at(centre) == colours[centre]));
    let solved = solved.ok_or((Flaw::Centres, centres.to_vec()))?;
    let faces = colours.map(|colour| solved.face_of(colour));
    match (read_kind(&faces, &CORNER_FACELETS), read_kind(&faces, &EDGE_FACELETS)) {
        (Ok((corners, twists)), Ok((edges, flips))) => Ok((solved, Cubies { corners, twists, edges, flips })),
        (Err((flaw, marks)), Err((_, more))) => Err((flaw, [marks, more].concat())),
        (Err(marked), _) | (_, Err(marked)) => Err(marked),
    }
}

fn read_kind<const N: usize, const COUNT: usize>(
    faces: &[Face; 54],
    places: &[[usize; N]; COUNT],
) -> Result<([u8; COUNT], [u8; COUNT]), Marked> {
    let found = places.map(|place| identify(faces, place, places));
    let piece_at = |place: usize| found[place].map(|(piece, _)| piece);
    let repeated =
        |place: usize| (0..COUNT).any(|other| other != place && piece_at(other) == piece_at(place));
    let mut faulty: Vec<_> = (0..COUNT).filter(|&place| found[place].is_none() || repeated(place)).collect();
    faulty.sort_by_key(|&place| found[place].is_some());
    let Some(&first) = faulty.first() else {
        let found = found.map(Option::unwrap_or_default);
        return Ok((from_fn(|place| found[place].0), from_fn(|place| found[place].1)));
    };
    let place = places[first].to_vec();
    let flaw = if found[first].is_some() {
        Flaw::Duplicate { place }
    } else {
        let mut backwards = places[first];
        backwards.reverse();
        Flaw::NoSuchPiece { place, mirrored: identify(faces, backwards, places).is_some() }
    };
    Err((flaw, faulty.into_iter().flat_map(|place| places[place]).collect()))
}

/// The corners, or the edges.
struct Kind<'a, const N: usize> {
    places: &'a [[usize; N]],
    pieces: &'a [u8],
    turns: &'a [u8],
}

impl<const N: usize> Kind<'_, N> {
    fn facelets(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.places.len()).filter(|&place| wanted(place)).flat_map(|place| self.places[place]).collect()
    }

    fn misplaced(&self) -> Vec<usize> {
        self.facelets(|place| self.pieces[place] as usize != place)
    }

    /// The turned pieces, if all the pieces are at home: away from home, no piece is more turned than another.
    fn turned_in_place(&self) -> Vec<usize> {
        let at_home = self.misplaced().is_empty();
        self.facelets(|place| at_home && self.turns[place] != 0)
    }
}

impl fmt::Display for FaceletError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces =
            |place: &[usize]| place.iter().map(|facelet| Face::ALL[facelet / 9].letter()).collect::<String>();
        let colours = |place: &[usize]| {
            let shown =
                self.colours.iter().flat_map(|colours| place.iter().map(|&facelet| colours[facelet].label()));
            shown.collect::<Vec<_>>().join("-")
        };
        f.write_str(&match &self.flaw {
            Flaw::Length(length) => t!("facelets.length", length = length),
            Flaw::Letter { found, number, alphabet } => {
                t!(
                    "facelets.letter",
                    found = printable(&found.to_string()),
                    number = number,
                    alphabet = alphabet
                )
            }
            Flaw::Counts(counts) => {
                let wrong = Colour::ALL.iter().zip(counts).filter(|&(_, &count)| count != 9);
                let wrong: Vec<_> =
                    wrong.map(|(colour, count)| format!("{} {count}", colour.label())).collect();
                t!("facelets.counts", counts = wrong.join(", "))
            }
            Flaw::Centres => t!("facelets.centres"),
            Flaw::NoSuchPiece { place, mirrored } => {
                let key = match (place.len(), mirrored) {
                    (2, _) => "facelets.no_such_edge",
                    (_, false) => "facelets.no_such_corner",
                    (_, true) => "facelets.mirrored_corner",
                };
                t!(key, place = faces(place), colours = colours(place))
            }
            Flaw::Duplicate { place } => {
                t!("facelets.duplicate", place = faces(place), colours = colours(place))
            }
            Flaw::Twist => t!("facelets.twist"),
            Flaw::Flip => t!("facelets.flip"),
            Flaw::Swap => t!("facelets.swap"),
        })
    }
}

impl std::error::Error for FaceletError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::tests::{cube, scrambled};

    fn colours_of(cube: &Cube) -> [Colour; 54] {
        from_fn(|facelet| cube.colour_at(facelet))
    }

    fn flaw_after(cube: &Cube, swaps: &[(usize, usize)]) -> Marked {
        let mut colours = colours_of(cube);
        for &(a, b) in swaps {
            colours.swap(a, b);
        }
        let error = from_colours(&colours).unwrap_err();
        assert_eq!(error.colours(), Some(colours));
        let mut marks = error.marks();
        marks.sort();
        (error.flaw, marks)
    }

    #[test]
    fn any_cube_reads_back_however_it_is_held() {
        for (index, hold) in Cube::holds().enumerate() {
            let cube = scrambled(index).after(&hold);
            assert_eq!(from_colours(&colours_of(&cube)), Ok(cube));
            for alphabet in [FACE_LETTERS, COLOUR_LETTERS, "wrgyob"] {
                let letters = colours_of(&cube).map(|colour| &alphabet[colour as usize..][..1]).concat();
                assert_eq!(parse(&letters), Ok(cube));
            }
            assert_eq!(parse(&cube.facelets()).unwrap().facelets(), cube.facelets());
        }
    }

    #[test]
    fn each_impossible_cube_gets_its_own_cause_and_marks() {
        let solved = cube("x y");
        assert_eq!(flaw_after(&solved, &[(8, 9), (9, 20)]), (Flaw::Twist, vec![8, 9, 20]));
        assert_eq!(flaw_after(&solved, &[(7, 19)]), (Flaw::Flip, vec![7, 19]));
        assert_eq!(flaw_after(&solved, &[(10, 19)]), (Flaw::Swap, vec![5, 7, 10, 19]));
        assert_eq!(flaw_after(&solved, &[(4, 31)]).0, Flaw::Centres);
        let mirrored = Flaw::NoSuchPiece { place: vec![8, 9, 20], mirrored: true };
        assert_eq!(flaw_after(&solved, &[(9, 20)]), (mirrored, vec![8, 9, 20]));
        assert_eq!(
            flaw_after(&solved, &[(7, 10)]).0,
            Flaw::NoSuchPiece { place: vec![5, 10], mirrored: false }
        );
        assert!(matches!(flaw_after(&solved, &[(10, 25)]).0, Flaw::Duplicate { .. }));
    }

    #[test]
    fn a_scrambled_cube_gets_the_cause_but_no_piece_is_blamed() {
        let cube = scrambled(0);
        assert_eq!(flaw_after(&cube, &[(8, 9), (9, 20)]), (Flaw::Twist, vec![]));
        assert_eq!(flaw_after(&cube, &[(7, 19)]), (Flaw::Flip, vec![]));
        assert_eq!(flaw_after(&cube, &[(5, 7), (10, 19)]), (Flaw::Swap, vec![]));
    }

    #[test]
    fn one_mispainted_sticker_is_among_few_marks() {
        let cube = scrambled(1);
        for (facelet, colour) in (0..54).flat_map(|facelet| Colour::ALL.map(|colour| (facelet, colour))) {
            let mut colours = colours_of(&cube);
            if std::mem::replace(&mut colours[facelet], colour) != colour {
                let error = from_colours(&colours).unwrap_err();
                assert!(error.to_string().contains(&format!("{} 10", colour.name())), "{error}");
                assert!(error.marks.contains(&facelet) && error.marks.len() <= 2, "{facelet}: {error:?}");
            }
        }
    }

    #[test]
    fn a_wrong_length_or_letter_is_named() {
        let solved = Cube::SOLVED.facelets();
        assert_eq!(parse(&solved[1..]).unwrap_err().0.flaw, Flaw::Length(53));
        let (error, place) = parse(&solved.replacen('F', "G", 1)).unwrap_err();
        assert_eq!(
            (error.flaw, place),
            (Flaw::Letter { found: 'G', number: 19, alphabet: FACE_LETTERS }, 18..19)
        );
    }
}
