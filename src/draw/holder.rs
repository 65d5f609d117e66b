//! A receipt's result as people read it: place by place.

use super::receipt::Receipt;

/// Who holds a place in the end. Namesakes are numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holder {
    pub label: String,
    pub prize: Option<String>,
    /// Those who held the place before and were absent, in that order.
    pub in_place_of: Vec<String>,
}

impl Receipt {
    /// The entrants' names, with namesakes numbered if the list is a possible one.
    pub(crate) fn labels(&self) -> Vec<String> {
        let names = |_| self.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        self.lineup().map_or_else(names, |lineup| lineup.roster().labels())
    }

    pub(crate) fn holders(&self) -> Vec<Holder> {
        let labels = self.labels();
        let label = |&index: &usize| labels.get(index).cloned().unwrap_or_default();
        let holder = |(place, winner)| {
            let absences = self.absent_indices().iter().zip(self.absent_places());
            Holder {
                label: label(winner),
                prize: self.prizes().get(place).filter(|prize: &&String| !prize.is_empty()).cloned(),
                in_place_of: absences
                    .filter(|&(_, &at)| at == place)
                    .map(|(index, _)| label(index))
                    .collect(),
            }
        };
        self.winner_indices().iter().enumerate().map(holder).collect()
    }
}
