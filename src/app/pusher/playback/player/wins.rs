//! When the clock slows down for a winner, tells of one, and stops for one.

use super::{Playback, TAIL_TICKS};
use crate::app::camera::ease;
use crate::app::pusher::playback::ceremony::{Ceremony, Moment};
use crate::app::pusher::playback::events::PlaybackEvent;
use crate::draw::Win;

impl Playback {
    /// The place that the fall with this index holds, unless its entrant is absent.
    fn place_of(&self, fall: usize) -> Option<usize> {
        let (absences, places) = (&self.setup.absences, self.setup.lineup().winners());
        if fall < places {
            return (!absences.entrants().contains(&self.falls[fall].entrant)).then_some(fall);
        }
        absences.holders(&self.falls, places).iter().position(|&holder| holder == Some(self.falls[fall]))
    }

    pub(super) fn moment_of(&self, fall: usize) -> Option<Moment> {
        let (win, place) = (self.falls[fall], self.place_of(fall)?);
        Some(Moment { win, place, seconds: 0.0, length: self.ceremony.moment_seconds(place)? })
    }

    /// The next winner whose coin is in the tray and has yet to have its moment, with the fall's index.
    pub(super) fn due_moment(&self) -> Option<(usize, Moment)> {
        let in_tray = self.falls.partition_point(|fall| fall.tick + TAIL_TICKS <= self.whole_tick());
        let waiting = self.falls_honoured..in_tray.min(self.setup.falls_needed());
        waiting.into_iter().find_map(|fall| Some((fall, self.moment_of(fall)?)))
    }

    pub(super) fn tell_wins(&mut self, events: &mut Vec<PlaybackEvent>) {
        let seen = self.winning_falls().len();
        for fall in std::mem::replace(&mut self.falls_told, seen)..seen {
            let entrant = self.falls[fall].entrant;
            events.extend(self.place_of(fall).map(|place| PlaybackEvent::Won { entrant, place }));
        }
    }

    /// The win that the clock is slowing down for, and how near it is, from 0 to 1.
    /// With many winners, only the first, the last and replacements get that.
    pub fn slow_motion(&self) -> Option<(Win, f32)> {
        let count = self.setup.lineup().winners();
        let nearness = |(number, win): (usize, &Win)| {
            let ahead = win.tick as f32 - self.tick();
            let near = if ahead > 0.0 { ease((50.0 - ahead) / 30.0) } else { ease((36.0 + ahead) / 20.0) };
            let matters = count <= 3 || number == 0 || number + 1 >= count;
            (near > 0.0 && matters && self.is_from_this_board(win)).then_some((*win, near))
        };
        let wins = self.falls.iter().take(self.setup.falls_needed());
        wins.enumerate().filter_map(nearness).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The winner who is in the spotlight.
    pub fn moment(&self) -> Option<Moment> {
        let last = || {
            let Ceremony::Spotlight { place } = self.ceremony else { return None };
            let seconds = self.celebration().filter(|_| self.is_decided())?;
            Some(Moment { win: self.places()[place]?, place, seconds, length: f32::INFINITY })
        };
        self.moment.or_else(last)
    }
}
