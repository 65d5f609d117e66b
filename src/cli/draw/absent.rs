//! `draw --absent`: plays on past each absent winner.

use crate::cli::report::Failure;
use crate::draw::{Absences, DrawError, Game, Lineup};
use crate::support::seed;
use crate::support::text::excerpt;

/// A name given with `--absent`, and the entrants that it could mean.
pub(crate) struct AbsentName {
    name: String,
    entrants: Vec<usize>,
}

/// Finds the names in the list, which needs no game. A label such as `Ada (2)` picks one of several namesakes.
pub(crate) fn find(lineup: &Lineup, names: &[String]) -> Result<Vec<AbsentName>, Failure> {
    let (entrants, labels) = (lineup.roster().entrants(), lineup.roster().labels());
    if lineup.winners() + names.len() > entrants.len() {
        return Err(Failure::BadInput(format!(
            "--absent: with {} absent, {} entrants are too few to fill {} places",
            names.len(),
            entrants.len(),
            lineup.winners()
        )));
    }
    let find = |name: &String| {
        let matching = |is_same: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..labels.len()).filter(|&at| is_same(&entrants[at].name) || is_same(&labels[at])).collect()
        };
        let mut entrants = matching(&|other| other == name);
        if entrants.is_empty() {
            entrants = matching(&|other| as_seen(other) == as_seen(name));
        }
        match entrants.is_empty() {
            true => Err(Failure::BadInput(format!("--absent: \"{}\" is not on the list", excerpt(name)))),
            false => Ok(AbsentName { name: excerpt(name), entrants }),
        }
    };
    names.iter().map(find).collect()
}

fn as_seen(name: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(seed::clean(name).seed.as_str()).collect()
}

/// Plays until every place is held after all the absences, in whatever order they were given.
pub(crate) fn play_past(
    game: &mut Game,
    lineup: &Lineup,
    mut names: Vec<AbsentName>,
) -> Result<Absences, Failure> {
    let labels = lineup.roster().labels();
    let list = |entrants: &[usize]| entrants.iter().map(|&at| &*labels[at]).collect::<Vec<_>>().join(", ");
    let mut absences = Absences::default();
    loop {
        while game.is_playing_for(absences.entrants().len()) {
            game.step();
        }
        let holders = absences.holders(game.falls(), lineup.winners()).into_iter();
        let holders: Option<Vec<usize>> = holders.map(|holder| Some(holder?.entrant)).collect();
        let holders = holders.ok_or_else(|| Failure::Unmet(DrawError::TimedOut.to_string()))?;
        let meant = |absent: &AbsentName| -> Vec<usize> {
            absent.entrants.iter().copied().filter(|entrant| holders.contains(entrant)).collect()
        };
        if let Some(next) = names.iter().position(|absent| meant(absent).len() == 1) {
            absences.add(meant(&names.remove(next))[0]);
            continue;
        }
        let Some(absent) = names.first() else { return Ok(absences) };
        let problem = match &meant(absent)[..] {
            [] => format!("holds no place. The winners are: {}", list(&holders)),
            several => format!("is the name of several winners. Give one of: {}", list(several)),
        };
        return Err(Failure::BadInput(format!("--absent: \"{}\" {problem}", absent.name)));
    }
}
