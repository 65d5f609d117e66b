//! The flags that say where a round of the beacon comes from: `--beacon` and `--beacon-url`.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::Cancel;
use crate::cli::report::{Failure, notice, read_input};
use crate::draw::net::relay;
use crate::draw::{Beacon, MAX_BEACON_BYTES, Round};
use crate::support::clock;

/// Short, since the clock may jump or the computer sleep during the wait.
const CLOCK_INTERVAL: Duration = Duration::from_millis(200);

#[derive(clap::Args, Debug)]
pub(crate) struct BeaconArgs {
    /// drand's JSON for the round, or - for standard input [default: wait for the round and fetch it]
    #[arg(long, value_name = "FILE", requires = "beacon_round", conflicts_with_all = ["beacon_url", "seed"])]
    beacon: Option<PathBuf>,
    /// Fetch the round from this relay instead of the public ones; may repeat
    #[arg(long, value_name = "URL", requires = "beacon_round", conflicts_with = "seed", value_parser = relay::parse_url)]
    beacon_url: Vec<String>,
}

impl BeaconArgs {
    pub fn path(&self) -> Option<&Path> {
        self.beacon.as_deref()
    }

    pub fn get(&self, round: Round) -> Result<Beacon, Failure> {
        if let Some(path) = self.path() {
            return Beacon::read(round, &read_input(path, MAX_BEACON_BYTES + 1)?)
                .map_err(|error| Failure::BadInput(format!("{}: {error}", path.display())));
        }
        wait_for(round);
        let relays = if self.beacon_url.is_empty() { relay::public() } else { self.beacon_url.clone() };
        relay::fetch(round, &relays, &Cancel::default()).map_err(|error| {
            let url = round.url(&relays[0]);
            Failure::BadInput(format!(
                "{error}\nRun this again, or save {url} and give it with --beacon FILE."
            ))
        })
    }
}

fn wait_for(round: Round) {
    let seconds_left = || round.unix_time() - clock::now();
    if seconds_left() > 0 {
        notice(format_args!("Waiting for round {round}, due {}, in {} s.", round.utc(), seconds_left()));
    }
    while seconds_left() > 0 {
        thread::sleep(CLOCK_INTERVAL);
    }
}
