//! Slips made at random, and how often the suggestion finds them.

use rand_core::Rng;

use super::*;
use crate::cube::Cube;
use crate::cube::tests::{cube, facelets_of, scrambled};
use crate::support::{language, seed};

const CUBES: usize = 300;

fn painted(cube: &Cube) -> Colours {
    std::array::from_fn(|facelet| cube.colour_at(facelet))
}

fn below(rng: &mut impl Rng, bound: usize) -> usize {
    seed::below(rng, bound as u32) as usize
}

/// Any but a centre, since those are given.
fn any_facelet(rng: &mut impl Rng) -> usize {
    below(rng, 6) * 9 + [0, 1, 2, 3, 5, 6, 7, 8][below(rng, 8)]
}

fn repaint(colours: &mut Colours, rng: &mut impl Rng) {
    let facelet = any_facelet(rng);
    colours[facelet] = Colour::ALL[(colours[facelet] as usize + 1 + below(rng, 5)) % 6];
}

fn turn_face(colours: &mut Colours, rng: &mut impl Rng) {
    let first = below(rng, 6) * 9;
    for _ in 0..=below(rng, 3) {
        let face = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| colours[first + from]);
        colours[first..first + 9].copy_from_slice(&face);
    }
}

/// Of the slips that leave no cube: the percentage in which the first suggestion is a wrong sticker,
/// that in which every wrong sticker is suggested, and the mean number of suggestions.
fn hit_rates<R: Rng>(name: &str, rng: &mut R, slip: impl Fn(&mut Colours, &mut R)) -> (f64, f64, f64) {
    let (mut slips, mut first, mut all, mut suggested) = (0.0, 0.0, 0.0, 0.0);
    for right in (0..CUBES).map(|index| painted(&scrambled(index))) {
        let entered = changed(&right, |colours| slip(colours, rng));
        let Some(Mistake { facelets, .. }) = likeliest_mistake(&entered) else { continue };
        let wrong: Vec<_> = (0..54).filter(|&facelet| entered[facelet] != right[facelet]).collect();
        slips += 1.0;
        first += f64::from(facelets.first().is_some_and(|facelet| wrong.contains(facelet)));
        all += f64::from(wrong.iter().all(|facelet| facelets.contains(facelet)));
        suggested += facelets.len() as f64;
    }
    let rates = (100.0 * first / slips, 100.0 * all / slips, suggested / slips);
    println!("{name}: {slips} slips, first {:.0}%, all {:.0}%, {:.1} suggested", rates.0, rates.1, rates.2);
    rates
}

#[test]
fn the_stickers_suggested_are_the_wrong_ones() {
    let rng = &mut seed::chacha("test", "slips", &[]);
    let (first, all, suggested) = hit_rates("one sticker", rng, repaint);
    assert!(first > 80.0 && all == 100.0 && suggested < 1.5);
    let (first, all, suggested) = hit_rates("two stickers", rng, |colours, rng| {
        for _ in 0..2 {
            repaint(colours, rng);
        }
    });
    assert!(first > 60.0 && all > 80.0 && suggested < 5.0);
    let (first, all, suggested) = hit_rates("two stickers swapped", rng, |colours, rng| {
        colours.swap(any_facelet(rng), any_facelet(rng))
    });
    assert!(first > 60.0 && all > 90.0 && suggested < 6.0);
    let (first, all, _) = hit_rates("one face turned", rng, turn_face);
    assert!(first > 95.0 && all > 95.0);
    let (first, all, _) = hit_rates("two faces turned", rng, |colours, rng| {
        for _ in 0..2 {
            turn_face(colours, rng);
        }
    });
    assert!(first > 95.0 && all > 95.0);
    let (first, ..) = hit_rates("three stickers", rng, |colours, rng| {
        for _ in 0..3 {
            repaint(colours, rng);
        }
    });
    assert!(first > 50.0);
}

#[test]
fn a_cube_has_no_mistake() {
    assert!((0..20).all(|index| likeliest_mistake(&painted(&scrambled(index))).is_none()));
}

#[test]
fn a_piece_turned_in_place_is_found_on_a_cube_that_is_nearly_solved() {
    let right = painted(&cube("R U R' U R U2 R'"));
    for (place, kind) in [("DFR", MistakeKind::TwistedCorner), ("FL", MistakeKind::FlippedEdge)] {
        let mut facelets = facelets_of(place);
        let entered = changed(&right, |colours| {
            for two in facelets.windows(2) {
                colours.swap(two[0], two[1]);
            }
        });
        facelets.sort_unstable();
        let mistake = likeliest_mistake(&entered).unwrap();
        assert_eq!((mistake.kind, mistake.facelets), (kind, facelets));
    }
}

#[test]
fn any_painting_gets_advice_in_both_languages() {
    let rng = &mut seed::chacha("test", "paintings", &[]);
    let one_colour = Colour::ALL.map(|colour| [colour; 54]);
    let spoilt = (1..40).map(|slips| {
        changed(&painted(&scrambled(slips)), |it| {
            for _ in 0..slips {
                repaint(it, rng);
            }
        })
    });
    for mistake in spoilt.chain(one_colour).filter_map(|colours| likeliest_mistake(&colours)) {
        assert!(!mistake.facelets.is_empty());
        for language in ["en", "ko"] {
            language::set_for_thread(language);
            assert!(!mistake.to_string().contains("mistake."));
        }
    }
}
