//! One entry of the history.

use serde::{Deserialize, Serialize};

use crate::draw::announcement::Announcement;
use crate::draw::receipt::Receipt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastDraw {
    /// RFC 3339, in the host's time zone.
    pub at: String,
    #[serde(flatten)]
    pub record: Record,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "nearly every record is the large one")]
pub(crate) enum Record {
    #[serde(rename = "receipt")]
    Finished(Receipt),
    #[serde(rename = "abandoned")]
    Abandoned(Abandoned),
}

/// A draw that was started and left with a place unfilled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Abandoned {
    pub announcement: Announcement,
    /// `None` if its round was due but never fetched.
    pub seed: Option<String>,
    /// The entrants marked absent by then.
    #[serde(rename = "absent_indices")]
    pub absent: Vec<usize>,
}

impl PastDraw {
    pub fn now(record: Record) -> PastDraw {
        PastDraw { at: jiff::ZonedDateTime::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(), record }
    }

    pub fn receipt(&self) -> Option<&Receipt> {
        match &self.record {
            Record::Finished(receipt) => Some(receipt),
            Record::Abandoned(_) => None,
        }
    }
}

impl Abandoned {
    pub fn absent_labels(&self) -> Vec<String> {
        let labels = self.announcement.lineup().roster().labels();
        self.absent.iter().filter_map(|&index| labels.get(index).cloned()).collect()
    }
}
