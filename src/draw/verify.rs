//! Checking a receipt by playing its game again.

use std::fmt;

use super::game::play;
use super::receipt::{Receipt, ReceiptError};
use crate::text::excerpt;

/// Plays the receipt's game again and lists what differs. The list is empty if the receipt is true to its game.
pub fn verify(receipt: &Receipt) -> Result<Vec<Difference>, ReceiptError> {
    let replay = play(&receipt.lineup()?, receipt.seed()).map_err(ReceiptError::Draw)?;
    let names =
        |receipt: &Receipt| receipt.entrants.iter().map(|entrant| entrant.name.clone()).collect::<Vec<_>>();
    let differences = [
        // Names are tidied on their way into a game, which must not hide an edit to them.
        in_list(Field::Entrants, &names(receipt), &names(&replay)),
        in_value(Field::Fingerprint, receipt.fingerprint(), replay.fingerprint()),
        in_list(Field::Seating, &receipt.seating, &replay.seating),
        in_list(Field::Winners, receipt.winners(), replay.winners()),
        in_list(Field::WinnerIndices, receipt.winner_indices(), replay.winner_indices()),
        in_value(Field::Duration, &receipt.duration().to_string(), &replay.duration().to_string()),
        in_value(Field::PathsDigest, &receipt.paths_digest, &replay.paths_digest),
    ];
    Ok(differences.into_iter().flatten().collect())
}

/// A field in which a receipt and its replay disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    field: Field,
    /// In a list, the first item that differs.
    index: Option<usize>,
    recorded: Option<String>,
    replayed: Option<String>,
}

impl Difference {
    /// The field's name in the receipt's JSON.
    pub fn field(&self) -> &'static str {
        match self.field {
            Field::Entrants => "entrants",
            Field::Fingerprint => "fingerprint",
            Field::Seating => "seating",
            Field::Winners => "winners",
            Field::WinnerIndices => "winner_indices",
            Field::Duration => "duration",
            Field::PathsDigest => "paths_digest",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Entrants,
    Fingerprint,
    Seating,
    Winners,
    WinnerIndices,
    Duration,
    PathsDigest,
}

fn in_value(field: Field, recorded: &str, replayed: &str) -> Option<Difference> {
    let difference = in_list(field, &[recorded], &[replayed])?;
    Some(Difference { index: None, ..difference })
}

fn in_list<T: PartialEq + ToString>(field: Field, recorded: &[T], replayed: &[T]) -> Option<Difference> {
    let index = (0..recorded.len().max(replayed.len())).find(|&at| recorded.get(at) != replayed.get(at))?;
    let item = |list: &[T]| list.get(index).map(T::to_string);
    Some(Difference { field, index: Some(index), recorded: item(recorded), replayed: item(replayed) })
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let what = match self.field {
            Field::Entrants => t!("receipt.differs.entrants"),
            Field::Fingerprint => t!("receipt.differs.fingerprint"),
            Field::Seating => t!("receipt.differs.seating"),
            Field::Winners => t!("receipt.differs.winners"),
            Field::WinnerIndices => t!("receipt.differs.winner_indices"),
            Field::Duration => t!("receipt.differs.duration"),
            Field::PathsDigest => t!("receipt.differs.paths_digest"),
        };
        let place = self.index.map_or(self.field().to_owned(), |index| format!("{}[{index}]", self.field()));
        let show = |value: &Option<String>| match value {
            Some(value) => format!("\"{}\"", excerpt(value)),
            None => t!("receipt.nothing").into_owned(),
        };
        let (recorded, replayed) = (show(&self.recorded), show(&self.replayed));
        f.write_str(&t!(
            "receipt.difference",
            what = what,
            place = place,
            recorded = recorded,
            replayed = replayed
        ))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::draw::Lineup;

    fn after_editing(pointer: &str, value: Value) -> Result<Vec<&'static str>, ReceiptError> {
        let lineup = Lineup::new("Ada*2\nBo\nCy\n하늘".parse().unwrap(), 2).unwrap();
        let mut receipt = serde_json::to_value(play(&lineup, "edit").unwrap()).unwrap();
        *receipt.pointer_mut(pointer).unwrap() = value;
        let differences = verify(&Receipt::from_json(receipt.to_string().as_bytes())?)?;
        Ok(differences.iter().map(Difference::field).collect())
    }

    #[test]
    fn an_edited_result_is_named() {
        assert_eq!(after_editing("/seed", json!("edit")), Ok(vec![]));
        for (pointer, value, field) in [
            ("/entrants/1/name", json!("Bo "), "entrants"),
            ("/fingerprint", json!("00"), "fingerprint"),
            ("/seating/4", json!(9), "seating"),
            ("/winners", json!([]), "winners"),
            ("/winner_indices/1", json!(77), "winner_indices"),
            ("/duration", json!(1.5), "duration"),
            ("/paths_digest", json!(""), "paths_digest"),
        ] {
            assert_eq!(after_editing(pointer, value), Ok(vec![field]));
        }
    }

    #[test]
    fn an_edited_input_shows_in_what_follows_from_it() {
        for (pointer, value, field) in [
            ("/seed", json!("other"), "paths_digest"),
            ("/entrants/1/name", json!("Di"), "fingerprint"),
            ("/entrants/1/tickets", json!(2), "fingerprint"),
            ("/winner_count", json!(1), "fingerprint"),
        ] {
            assert!(after_editing(pointer, value).unwrap().contains(&field), "{pointer}");
        }
    }

    #[test]
    fn an_impossible_receipt_is_refused_unplayed() {
        assert_eq!(after_editing("/format_version", json!(2)), Err(ReceiptError::UnknownFormat(2)));
        assert_eq!(after_editing("/rules_version", json!(0)), Err(ReceiptError::UnknownRules(0)));
        assert!(matches!(
            after_editing("/entrants/0/tickets", json!(u32::MAX)),
            Err(ReceiptError::Roster(_))
        ));
        assert!(matches!(after_editing("/winner_count", json!(5)), Err(ReceiptError::Lineup(_))));
        assert!(matches!(after_editing("/seed", json!(5)), Err(ReceiptError::Malformed(_))));
    }
}
