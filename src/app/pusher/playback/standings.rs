//! Who holds which place, and who is next, by what has been seen so far.

use super::player::Playback;
use crate::draw::{self, CoinState, Win};

impl Playback {
    /// The holder of each place, if it has one yet.
    pub fn places(&self) -> Vec<Option<Win>> {
        draw::places(self.falls(), self.setup().lineup().winners(), &self.setup().absent)
    }

    /// The places that are taken, from 0, with their holders.
    pub fn winners(&self) -> impl Iterator<Item = (usize, Win)> + use<> {
        self.places().into_iter().enumerate().filter_map(|(place, win)| Some((place, win?)))
    }

    /// The falls that took a place, even one that was given up later.
    pub fn winning_falls(&self) -> &[Win] {
        let falls = self.falls();
        &falls[..falls.len().min(self.setup().falls_needed())]
    }

    /// The entrants who fell after the last winner. They are first in line for a vacated place.
    pub fn later_falls(&self) -> &[Win] {
        &self.falls()[self.winning_falls().len()..]
    }

    /// The winners who were not there, each with the place given up.
    pub fn absences(&self) -> impl Iterator<Item = (usize, &str)> {
        let absent = &self.setup().absent;
        let places = draw::vacated_places(self.falls(), self.setup().lineup().winners(), absent);
        let has_fallen = |entrant: usize| self.falls().iter().any(|fall| fall.entrant == entrant);
        let seen = places.into_iter().zip(absent).filter(move |&(_, &entrant)| has_fallen(entrant));
        seen.map(|(place, &entrant)| (place, &*self.labels()[entrant]))
    }

    /// Whether a winner may be marked absent: every place has been won once, and someone is left to take it.
    pub fn takes_absences(&self) -> bool {
        let setup = self.setup();
        self.falls().len() >= setup.lineup().winners()
            && setup.falls_needed() < self.labels().len()
            && self.fault().is_none()
    }

    /// The seats of the coins still in the race, nearest the edge first, one for each entrant.
    pub fn leaders(&self) -> Vec<usize> {
        let Some((layout, frame)) = self.current() else { return Vec::new() };
        let mut seats: Vec<usize> =
            (0..layout.owners.len()).filter(|&seat| frame.coins[seat].state == CoinState::OnBoard).collect();
        seats.sort_by(|&a, &b| frame.coins[a].position.y.total_cmp(&frame.coins[b].position.y));
        let mut listed = vec![false; self.labels().len()];
        self.falls().iter().for_each(|fall| listed[fall.entrant] = true);
        seats.retain(|&seat| !std::mem::replace(&mut listed[layout.owners[seat]], true));
        seats
    }

    pub fn name_of(&self, win: Win) -> &str {
        &self.labels()[win.entrant]
    }

    /// By its seat on the board on screen.
    pub fn name_in(&self, seat: usize) -> &str {
        self.current().map_or("", |(layout, _)| &self.labels()[layout.owners[seat]])
    }
}
