//! What a host keeps between runs: lists, and past draws.

use serde::{Deserialize, Serialize};

use super::receipt::Receipt;
use crate::store::Document;
use crate::text::spreadsheet_safe;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedLists {
    pub lists: Vec<SavedList>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedList {
    pub name: String,
    /// As it was typed.
    pub text: String,
}

impl Document for SavedLists {
    const FILE: &str = "lists.json";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    pub draws: Vec<PastDraw>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastDraw {
    /// RFC 3339, in the host's time zone.
    pub at: String,
    pub receipt: Receipt,
}

impl Document for History {
    const FILE: &str = "history.json";
    const VERSION: u32 = 1;
}

impl PastDraw {
    pub fn now(receipt: Receipt) -> PastDraw {
        PastDraw { at: jiff::ZonedDateTime::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(), receipt }
    }
}

impl History {
    /// One row for each winner of each draw.
    pub fn to_csv(&self) -> Vec<u8> {
        // Without the byte-order mark Excel takes the file for the system's legacy encoding.
        let mut csv =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        let mut write = |row: [&str; 6]| {
            let cells = row.map(spreadsheet_safe);
            csv.write_record(cells.iter().map(|cell| cell.as_bytes())).expect("memory takes any row");
        };
        write(["time", "place", "winner", "entrants", "seed", "fingerprint"]);
        for PastDraw { at, receipt } in &self.draws {
            let entrants = receipt.entrants.len().to_string();
            for (place, winner) in (1..).zip(receipt.winners()) {
                write([
                    at,
                    &u32::to_string(&place),
                    winner,
                    &entrants,
                    receipt.seed(),
                    receipt.fingerprint(),
                ]);
            }
        }
        csv.into_inner().expect("memory takes any row")
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::draw::{Lineup, play, verify};
    use crate::store::Store;

    #[test]
    fn the_export_keeps_hangul_and_formulas_as_text() {
        let receipt = play(&Lineup::new("=1+1\n\"김, 하늘\"".parse().unwrap(), 2).unwrap(), "@seed").unwrap();
        let draw = PastDraw::now(receipt);
        assert!(draw.at.parse::<jiff::Timestamp>().is_ok());
        let csv = String::from_utf8(History { draws: vec![draw] }.to_csv()).unwrap();
        assert!(csv.starts_with("\u{feff}time,place,winner,entrants,seed,fingerprint\r\n"));
        assert!(csv.contains(",'=1+1,2,'@seed,") && csv.contains(",\"김, 하늘\",2,"), "{csv}");
    }

    #[test]
    fn version_1_files_still_load() {
        // A copy, since a file that failed to load would be moved.
        let home = tempfile::tempdir().unwrap();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
        for file in [History::FILE, SavedLists::FILE] {
            std::fs::copy(fixtures.join(file), home.path().join(file)).unwrap();
        }
        let store = Store::at(home.path().into());
        let (history, lists) = (store.load::<History>().0, store.load::<SavedLists>().0);
        assert_eq!(verify(&history.draws[0].receipt), Ok(vec![]));
        assert_eq!(lists.lists[0].name, "3학년 2반");
    }
}
