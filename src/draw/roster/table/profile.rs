//! What each column holds, from one pass over the rows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::draw::roster::cells::{is_data, is_email, is_like_full_name, whole_number};
use crate::draw::roster::grid::Row;
use crate::draw::roster::limits::MAX_COINS;

/// Longer cells are taken to be all different.
const MAX_VALUE_BYTES: usize = 120;

/// By column, for those that have anything.
pub(in crate::draw::roster) struct Profiles<'a>(BTreeMap<usize, Profile<'a>>);

#[derive(Default)]
pub(in crate::draw::roster) struct Profile<'a> {
    pub filled: usize,
    emails: usize,
    data: usize,
    full_names: usize,
    numbers: usize,
    least: Option<u32>,
    greatest: u32,
    /// How many numbers are one more than the one above.
    steps: usize,
    last_number: Option<u32>,
    long_values: usize,
    /// When each first came, and how often it does.
    values: HashMap<&'a str, (usize, usize)>,
}

impl<'a> Profiles<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row>) -> Profiles<'a> {
        let mut profiles: BTreeMap<usize, Profile> = BTreeMap::new();
        for cell in rows.into_iter().flat_map(|row| &row.cells) {
            let (profile, text) = (profiles.entry(cell.column).or_default(), &*cell.text);
            profile.filled += 1;
            if text.len() > MAX_VALUE_BYTES {
                profile.long_values += 1;
                continue;
            }
            profile.emails += usize::from(is_email(text));
            profile.data += usize::from(is_data(text));
            profile.full_names += usize::from(is_like_full_name(text));
            profile.values.entry(text).or_insert((profile.filled, 0)).1 += 1;
            if let Some(number) = whole_number(text.trim_end_matches(['.', ')'])) {
                profile.numbers += 1;
                profile.least = Some(profile.least.unwrap_or(number).min(number));
                profile.greatest = profile.greatest.max(number);
                profile.steps += usize::from(profile.last_number.replace(number) == number.checked_sub(1));
            }
        }
        Profiles(profiles)
    }

    pub fn get(&self, column: usize) -> Option<&Profile<'a>> {
        self.0.get(&column)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Profile<'a>)> {
        self.0.iter().map(|(column, profile)| (*column, profile))
    }
}

impl<'a> Profile<'a> {
    pub fn is_emails(&self) -> bool {
        2 * self.emails > self.filled
    }

    pub fn is_data(&self) -> bool {
        2 * self.data > self.filled
    }

    pub fn is_numbers(&self) -> bool {
        self.numbers == self.filled
    }

    pub fn is_full_names(&self) -> bool {
        2 * self.full_names > self.filled && 2 * self.different() > self.filled
    }

    pub fn is_row_numbers(&self) -> bool {
        self.is_numbers() && self.steps + 1 >= self.filled
    }

    /// Whole numbers that one entrant could have as tickets, and that would change the draw.
    pub fn may_be_counts(&self) -> bool {
        let are_years = self.least >= Some(1900) && self.greatest <= 2100;
        self.is_numbers() && self.greatest as usize <= MAX_COINS && self.different() > 1 && !are_years
    }

    /// Numbers that are all different and lie close together, as the numbers printed on tickets do.
    pub fn may_be_serial_numbers(&self) -> bool {
        let least = self.least.unwrap_or(0) as usize;
        let is_dense = self.greatest as usize - least < 2 * self.filled;
        self.is_numbers() && self.different() == self.filled && is_dense && (self.filled > 4 || least > 9)
    }

    pub fn different(&self) -> usize {
        self.values.len() + self.long_values
    }

    /// With how often each comes, the commonest first.
    pub fn values(&self) -> Vec<(&'a str, usize)> {
        let mut values: Vec<_> = self.values.iter().map(|(text, seen)| (*text, *seen)).collect();
        values.sort_by_key(|&(_, (first, count))| (Reverse(count), first));
        values.into_iter().map(|(text, (_, count))| (text, count)).collect()
    }
}
