use std::io::{Read, Write};
use std::net::TcpListener;

use super::test_server::{HANG_UP, serve, too_early};
use super::*;
use crate::draw::REAL_ROUNDS;

const PATIENT: Limits = Limits {
    request: Duration::from_secs(60),
    not_out_yet: Duration::ZERO,
    server_fault: Duration::ZERO,
    between_passes: Duration::ZERO,
};

fn failures(limits: Limits, relays: &[String], cancel: &Cancel) -> Vec<RelayFailure> {
    let error = fetch_within(limits, REAL_ROUNDS[0].round(), relays, cancel).unwrap_err();
    assert!(error.failures.iter().all(|(relay, _)| error.to_string().contains(relay)));
    error.failures.into_iter().map(|(_, failure)| failure).collect()
}

#[test]
fn a_relay_that_fails_or_lies_is_passed_over() {
    let [real, other, _] = &REAL_ROUNDS;
    let forged = real.json().replace(real.signature, other.signature);
    let bad = [(500, String::new()), (302, String::new()), (404, String::new())].into_iter();
    let bad: Vec<_> = bad.chain([other.json(), forged, " ".repeat(20_000)].map(|body| (200, body))).collect();
    let relays = || bad.iter().map(|answer| serve(vec![answer.clone()])).collect::<Vec<_>>();
    assert_eq!(
        failures(PATIENT, &relays(), &Cancel::default()),
        [
            RelayFailure::Status(500),
            RelayFailure::Status(302),
            RelayFailure::NotOutYet,
            RelayFailure::Refused(BeaconError::OtherRound { announced: real.round(), given: other.number }),
            RelayFailure::Refused(BeaconError::WrongSignature(real.round())),
            RelayFailure::Refused(BeaconError::TooLarge),
        ]
    );
    let relays = [relays(), vec![serve(vec![(200, real.json())])]].concat();
    assert_eq!(fetch_within(PATIENT, real.round(), &relays, &Cancel::default()), Ok(real.beacon()));
}

#[test]
fn a_round_that_is_not_out_yet_is_asked_for_again() {
    let real = &REAL_ROUNDS[0];
    let relay = serve(vec![(425, String::new()), (404, String::new()), (200, real.json())]);
    let limits = Limits { not_out_yet: Duration::MAX, ..PATIENT };
    assert_eq!(fetch_within(limits, real.round(), &[relay], &Cancel::default()), Ok(real.beacon()));
}

#[test]
fn a_server_error_or_an_empty_reply_is_asked_about_again_however_old_the_round() {
    let real = &REAL_ROUNDS[0];
    let faults = [500, 503, 200, 204, HANG_UP].map(|status| (status, String::new()));
    let relay = serve([&faults[..], &[(200, real.json())]].concat());
    let limits = Limits { server_fault: Duration::MAX, ..PATIENT };
    assert_eq!(fetch_within(limits, real.round(), &[relay], &Cancel::default()), Ok(real.beacon()));
    let relay = serve([(502, String::new()), (200, real.json())]);
    assert_eq!(fetch(real.round(), &[relay], &Cancel::default()), Ok(real.beacon()));
    let relay = serve([(403, String::new()), (200, real.json())]);
    assert_eq!(failures(limits, &[relay], &Cancel::default()), [RelayFailure::Status(403)]);
}

#[test]
fn the_first_relay_that_knows_says_whether_a_round_exists() {
    let [real, other, _] = &REAL_ROUNDS;
    let (public, useless) = ((200, real.json()), [(403, String::new()), (200, other.json())]);
    for (last, status) in [
        (vec![public.clone()], RoundStatus::Exists),
        (vec![(500, String::new()), public], RoundStatus::Exists),
        (vec![too_early()], RoundStatus::NotYet),
        (vec![(404, String::new())], RoundStatus::NotYet),
        (vec![(403, String::new())], RoundStatus::NoAnswer),
    ] {
        let relays = [&useless.clone().map(|answer| serve([answer]))[..], &[serve(last)]].concat();
        assert_eq!(status_of(real.round(), &relays, &Cancel::default()), status);
    }
}

#[test]
fn a_silent_relay_runs_out_of_time_and_a_cancelled_fetch_asks_nobody() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let relays = [format!("http://{}", listener.local_addr().unwrap())];
    let (limits, cancel) = (Limits { request: Duration::from_millis(50), ..PATIENT }, Cancel::default());
    assert_eq!(failures(limits, &relays, &cancel), [RelayFailure::TimedOut]);
    cancel.cancel();
    assert_eq!(failures(limits, &relays, &cancel), []);
}

#[test]
fn an_https_relay_is_spoken_to_in_tls() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let relays = [format!("https://{}", listener.local_addr().unwrap())];
    let server = thread::spawn(move || {
        let (mut stream, mut first) = (listener.accept().unwrap().0, [0]);
        stream.read_exact(&mut first).unwrap();
        stream.write_all(b"not TLS").unwrap();
        first[0]
    });
    assert!(matches!(failures(PATIENT, &relays, &Cancel::default())[..], [RelayFailure::Unreachable(_)]));
    const HANDSHAKE_RECORD: u8 = 22;
    assert_eq!(server.join().unwrap(), HANDSHAKE_RECORD);
}

#[test]
fn only_web_addresses_are_relays() {
    assert!(RELAYS.into_iter().all(|relay| parse_url(relay).is_ok() && !is_on_this_computer(relay)));
    assert!(
        ["", "localhost:80", "ftp://localhost", "http://a b"].iter().all(|text| parse_url(text).is_err())
    );
    assert!(
        ["http://localhost:1", "http://127.0.0.1", "http://[::1]:1/"].into_iter().all(is_on_this_computer)
    );
}
