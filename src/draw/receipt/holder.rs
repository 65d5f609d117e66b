//! A receipt's result as people read it: place by place.

use super::Receipt;
use crate::draw::announcement::{Announcement, Award};

/// Who holds a place in the end. Namesakes are numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holder<'a> {
    pub label: String,
    pub award: Award<'a>,
    /// Those to whom the place would have gone, had they been there.
    pub in_place_of: Vec<String>,
}

impl Receipt {
    /// `announcement` is the receipt's own.
    pub(crate) fn holders<'a>(&self, announcement: &'a Announcement) -> Vec<Holder<'a>> {
        let labels = announcement.lineup().roster().labels();
        let label = |&index: &usize| labels.get(index).cloned().unwrap_or_default();
        let holder = |(place, winner)| {
            let absences = self.absent_indices().iter().zip(self.absent_places());
            let gave_it_up = absences.filter(|&(_, &at)| at == place);
            Holder {
                label: label(winner),
                award: announcement.award(place),
                in_place_of: gave_it_up.map(|(index, _)| label(index)).collect(),
            }
        };
        self.winner_indices().iter().enumerate().map(holder).collect()
    }

    /// Those who won, which nobody does by joining a team or by not losing. The names are as they were listed,
    /// without the numbers that tell namesakes apart.
    pub(crate) fn winner_names(&self) -> impl Iterator<Item = &str> {
        let announcement = self.announcement().ok();
        let is_win = move |place: usize| announcement.as_ref().is_none_or(|it| it.award(place).is_win());
        let won = self.winner_indices().iter().enumerate().filter(move |&(place, _)| is_win(place));
        won.filter_map(|(_, &index)| Some(self.entrants.get(index)?.name.as_str()))
    }
}
