//! Who holds which place, and who is nearest the edge, by what has been seen so far.

use super::player::Playback;
use crate::draw::{CoinState, Win};

impl Playback {
    /// The holder of each place, if it has one yet.
    pub fn places(&self) -> Vec<Option<Win>> {
        self.setup().absences.holders(self.falls(), self.setup().lineup().winners())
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

    /// The winners who were not there, each with the place given up.
    pub fn absences(&self) -> impl Iterator<Item = (usize, &str)> {
        let vacated = self.setup().absences.vacated(self.falls(), self.setup().lineup().winners());
        vacated.into_iter().map(|vacated| (vacated.place, &*self.labels()[vacated.entrant]))
    }

    /// Whether a winner may be marked absent: every place has been won once, and someone is left to take it.
    pub fn takes_absences(&self) -> bool {
        let setup = self.setup();
        self.falls().len() >= setup.lineup().winners()
            && setup.falls_needed() < self.labels().len()
            && self.fault().is_none()
    }

    /// The seats of the coins still in the race, nearest the edge first, one for each entrant. There are none once
    /// the places are taken, or a host could see who gains by an absence.
    pub fn leaders(&self) -> Vec<usize> {
        let Some((layout, frame)) = self.current().filter(|_| !self.is_decided()) else { return Vec::new() };
        let mut seats: Vec<usize> =
            (0..layout.owners.len()).filter(|&seat| frame.coins[seat].state == CoinState::OnBoard).collect();
        seats.sort_by(|&a, &b| frame.coins[a].position.y.total_cmp(&frame.coins[b].position.y));
        let mut listed = vec![false; self.labels().len()];
        for fall in self.falls() {
            listed[fall.entrant] = true;
        }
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
