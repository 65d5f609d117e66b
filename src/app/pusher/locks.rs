//! The draws that are locked but have no result yet, kept so that an announced code survives a restart.

use serde::{Deserialize, Serialize};

use crate::draw::Announcement;
use crate::store::Document;

/// Oldest first. There are several only when windows share a home.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredLocks {
    pub draws: Vec<StoredLock>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredLock {
    pub announcement: Announcement,
    /// The host's own relay for the beacon.
    pub relay: Option<String>,
    /// The typed seed, once the game has started.
    pub seed: Option<String>,
}

impl Document for StoredLocks {
    const FILE: &str = "locked.json";
    const VERSION: u32 = 1;
}

impl StoredLocks {
    /// Another draw with no round is let go: locking its list again gives the same code.
    pub fn put(&mut self, lock: StoredLock) {
        self.remove(&lock.announcement);
        self.draws.retain(|other| other.announcement.round().is_some());
        self.draws.push(lock);
    }

    pub fn remove(&mut self, announcement: &Announcement) {
        self.draws.retain(|lock| lock.announcement != *announcement);
    }
}
