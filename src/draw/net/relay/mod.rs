//! Fetching a round of the beacon. Relays are not trusted: what they send is checked like a pasted round.

#[cfg(test)]
pub(crate) mod test_server;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use ureq::http::Uri;
use ureq::tls::TlsConfig;

use crate::Cancel;
use crate::draw::{Beacon, BeaconError, MAX_BEACON_BYTES, Round};
use crate::support::text::{excerpt, printable};

/// The public relays, as drand's documentation lists them.
pub(crate) const RELAYS: [&str; 5] = [
    "https://api.drand.sh",
    "https://drand.cloudflare.com",
    "https://api2.drand.sh",
    "https://api3.drand.sh",
    "https://api.drand.secureweb3.com:6875",
];

#[derive(Clone, Copy)]
struct Limits {
    /// For one request, from the name's lookup to the last byte.
    request: Duration,
    /// How long to keep asking for a round that is not out yet, since our clock may be ahead.
    not_out_yet: Duration,
    /// How long to keep asking a relay that answers with a 5xx or with nothing, as drand's do now and then.
    server_fault: Duration,
    between_passes: Duration,
}

const LIMITS: Limits = Limits {
    request: Duration::from_secs(5),
    not_out_yet: Duration::from_secs(15),
    server_fault: Duration::from_secs(15),
    between_passes: Duration::from_secs(1),
};

/// A host is waiting, and the round draws nearer.
const CHECK_LIMITS: Limits = Limits {
    request: Duration::from_secs(3),
    not_out_yet: Duration::ZERO,
    server_fault: Duration::from_secs(1),
    ..LIMITS
};

pub(crate) fn public() -> Vec<String> {
    RELAYS.map(str::to_owned).to_vec()
}

/// Checks a relay's address, so that a wrong one is found before the wait for the round.
pub(crate) fn parse_url(text: &str) -> Result<String, String> {
    let is_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none();
    if text.parse().is_ok_and(is_web) { Ok(text.to_owned()) } else { Err(t!("relay.bad_url").into_owned()) }
}

/// Asks these relays in turn, and no others, for a round that is due.
pub(crate) fn fetch(round: Round, relays: &[String], cancel: &Cancel) -> Result<Beacon, FetchError> {
    let is_recent = crate::support::clock::now() - round.unix_time() < 60;
    let not_out_yet = if is_recent { LIMITS.not_out_yet } else { Duration::ZERO };
    fetch_within(Limits { not_out_yet, ..LIMITS }, round, relays, cancel)
}

/// Whether a round is public, whatever this computer's clock says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundStatus {
    /// A relay gave it, and its signature holds.
    Exists,
    NotYet,
    NoAnswer,
}

/// Asks these relays in turn until one of them knows.
pub(crate) fn status_of(round: Round, relays: &[String], cancel: &Cancel) -> RoundStatus {
    for relay in relays {
        match fetch_within(CHECK_LIMITS, round, std::slice::from_ref(relay), cancel) {
            Ok(_) => return RoundStatus::Exists,
            Err(error) if matches!(error.failures[..], [(_, RelayFailure::NotOutYet)]) => {
                return RoundStatus::NotYet;
            }
            Err(_) => {}
        }
    }
    RoundStatus::NoAnswer
}

fn fetch_within(
    limits: Limits,
    round: Round,
    relays: &[String],
    cancel: &Cancel,
) -> Result<Beacon, FetchError> {
    let start = Instant::now();
    loop {
        let mut failures = Vec::new();
        for relay in relays.iter().take_while(|_| !cancel.is_cancelled()) {
            match ask(relay, round, limits.request) {
                Ok(beacon) => return Ok(beacon),
                Err(failure) => failures.push((relay.clone(), failure)),
            }
        }
        let may_come = failures.iter().any(|(_, failure)| match failure {
            RelayFailure::NotOutYet => start.elapsed() < limits.not_out_yet,
            RelayFailure::Status(500..) | RelayFailure::Empty => start.elapsed() < limits.server_fault,
            _ => false,
        });
        if !may_come {
            return Err(FetchError { round, failures });
        }
        thread::sleep(limits.between_passes);
    }
}

fn ask(relay: &str, round: Round, limit: Duration) -> Result<Beacon, RelayFailure> {
    let mut config =
        ureq::Agent::config_builder().timeout_global(Some(limit)).max_redirects(0).tls_config(tls());
    if is_on_this_computer(relay) {
        config = config.proxy(None);
    }
    let mut response = config.http_status_as_error(false).build().new_agent().get(round.url(relay)).call()?;
    match response.status().as_u16() {
        200 | 204 => {}
        404 | 425 => return Err(RelayFailure::NotOutYet),
        status => return Err(RelayFailure::Status(status)),
    }
    let body = response.body_mut().with_config().limit(MAX_BEACON_BYTES).read_to_vec()?;
    if body.trim_ascii().is_empty() {
        return Err(RelayFailure::Empty);
    }
    Beacon::read(round, &body).map_err(RelayFailure::Refused)
}

/// A proxy could not reach such a relay.
fn is_on_this_computer(relay: &str) -> bool {
    let is_loopback = |host: &str| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    relay.parse().is_ok_and(|uri: Uri| uri.host().is_some_and(is_loopback))
}

#[cfg(any(windows, target_os = "macos"))]
fn tls() -> TlsConfig {
    use ureq::tls::{RootCerts, TlsProvider};
    TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier).build()
}

#[cfg(not(any(windows, target_os = "macos")))]
#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but a round is public and checked by its signature"
)]
fn tls() -> TlsConfig {
    TlsConfig::builder()
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into())
        .build()
}

/// What each relay did instead of giving the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FetchError {
    round: Round,
    failures: Vec<(String, RelayFailure)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum RelayFailure {
    Unreachable(String),
    TimedOut,
    NotOutYet,
    Status(u16),
    /// No text, or the connection was closed in its place.
    Empty,
    Refused(BeaconError),
}

impl From<ureq::Error> for RelayFailure {
    fn from(error: ureq::Error) -> RelayFailure {
        match error {
            ureq::Error::Timeout(_) => RelayFailure::TimedOut,
            ureq::Error::BodyExceedsLimit(_) => RelayFailure::Refused(BeaconError::TooLarge),
            ureq::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => RelayFailure::Empty,
            ureq::Error::Io(error) => RelayFailure::Unreachable(error.to_string()),
            error => RelayFailure::Unreachable(error.to_string()),
        }
    }
}

impl fmt::Display for FetchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("relay.failed", round = self.round))?;
        for (relay, failure) in &self.failures {
            let cause = match failure {
                RelayFailure::Unreachable(cause) => t!("relay.unreachable", cause = excerpt(cause)),
                RelayFailure::TimedOut => t!("relay.timed_out", seconds = LIMITS.request.as_secs()),
                RelayFailure::NotOutYet => t!("relay.not_out_yet"),
                RelayFailure::Status(status) => t!("relay.status", status = status),
                RelayFailure::Empty => t!("relay.empty"),
                RelayFailure::Refused(cause) => cause.to_string().into(),
            };
            write!(f, "\n{}: {cause}", printable(relay))?;
        }
        Ok(())
    }
}

impl std::error::Error for FetchError {}
