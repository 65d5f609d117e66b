//! A draw under an announced code, with a beacon, prizes and absences, as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};

use crate::draw::{Outcome, twistfall};

const ROUND_42: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2/round-42.json");
const RECEIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2/receipt.json");
const RANDOMNESS_42: &str = "8ada64bae5c6c0f5540a6a13af56e663240edfbd2c76ac6a8f27671eb7259ce3";
const NAMES: &str = "Ada\nBo\nCy\nDi\nZoë";

/// A relay on loopback that answers once. Gives its address, and then the line that it was asked with.
fn relay(body: String) -> (String, JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let mut stream = listener.accept().unwrap().0;
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        request[0].clone()
    });
    (url, server)
}

#[test]
fn a_beacon_draw_has_the_announced_code_and_the_game_of_its_randomness() {
    let announced = "--json --names - --winners 2 --title Finale --prize Mug --prize Pin --beacon-round 42";
    let roster = twistfall(&format!("roster {announced}"), &[], NAMES);
    assert!(roster.stderr.contains("public since 2023-08-23 15:11:30 UTC"), "{}", roster.stderr);
    let receipt = twistfall(&format!("draw {announced} --beacon"), &[ROUND_42], NAMES).json();
    assert_eq!((&receipt["code"], &receipt["format_version"]), (&roster.json()["code"], &json!(3)));
    assert_eq!((&receipt["title"], &receipt["prizes"]), (&json!("Finale"), &json!(["Mug", "Pin"])));
    assert_eq!((&receipt["seed"], &receipt["beacon"]["round"]), (&json!(RANDOMNESS_42), &json!(42)));

    let plain = twistfall("draw --json --names - --winners 2 --seed", &[RANDOMNESS_42], NAMES).json();
    for field in ["fingerprint", "winners", "paths_digest"] {
        assert_eq!(plain[field], receipt[field]);
    }
    assert!(plain["code"].is_string() && plain["code"] != receipt["code"]);
}

#[test]
fn a_round_is_fetched_from_the_first_relay_that_tells_the_truth_or_not_at_all() {
    let round = fs::read_to_string(ROUND_42).unwrap();
    let forged = || relay(round.replace("95a9", "95a8")).0;
    let (honest, server) = relay(round.clone());
    let line = "draw --json --names - --beacon-round 42 --beacon-url";
    assert_eq!(twistfall(line, &[&forged(), "--beacon-url", &honest], NAMES).json()["seed"], RANDOMNESS_42);
    let path = "/52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971/public/42";
    assert_eq!(server.join().unwrap(), format!("GET {path} HTTP/1.1"));

    let Outcome { code, stdout, stderr } = twistfall(line, &[&forged()], NAMES);
    assert!(
        code == 2 && stdout.is_empty() && stderr.contains("signature") && stderr.contains(path),
        "{stderr}"
    );
}

#[test]
fn the_next_coin_takes_an_absent_winners_place_under_the_same_code() {
    let draw = |flags: &[&str]| twistfall("draw --json --names - --seed 461 --winners", flags, NAMES).json();
    let (order, announced) = (draw(&["5"])["winners"].clone(), draw(&["2"]));
    let fell = |rank: usize| order[rank].as_str().unwrap();
    let receipt = draw(&["2", "--absent", fell(0), "--absent", fell(2)]);
    assert_eq!(receipt["winners"], json!([fell(3), fell(1)]));
    assert_eq!((&receipt["absent"], &receipt["format_version"]), (&json!([fell(0), fell(2)]), &json!(3)));
    for field in ["winner_count", "fingerprint", "code"] {
        assert_eq!(receipt[field], announced[field]);
    }
    let verified = twistfall("verify -", &[], &receipt.to_string());
    assert!(verified.code == 0 && verified.stdout.contains(&format!("absent from place 1: {}", fell(2))));

    let in_order = draw(&["2", "--absent", fell(0), "--absent", fell(1), "--absent", fell(2)]);
    assert_eq!(in_order["winners"], json!([fell(3), fell(4)]));
    for [a, b, c] in [[1, 0, 2], [2, 1, 0], [0, 2, 1]] {
        assert_eq!(draw(&["2", "--absent", fell(a), "--absent", fell(b), "--absent", fell(c)]), in_order);
    }

    let loser = twistfall("draw --names - --seed 461 --absent", &[fell(4)], NAMES);
    assert!(loser.code == 2 && loser.stderr.contains("holds no place") && loser.stderr.contains(fell(0)));
}

#[test]
fn an_absent_name_is_found_as_it_is_seen_and_a_namesake_by_its_number() {
    let draw = |name, list| twistfall("draw --json --names - --seed 1 --winners 2 --absent", &[name], list);
    assert_eq!(draw(" Zoe\u{308}\u{200b}", "Zoë*50\nZoe*50\nBo").json()["absent"], json!(["Zoë"]));
    assert!(draw("Ada", "Ada*50\nAda*50\nBo").stderr.contains("Give one of: Ada (1), Ada (2)"));
    assert_eq!(draw("Ada (2)", "Ada*50\nAda*50\nBo").json()["absent_indices"], json!([1]));
}

#[test]
fn a_loser_is_not_called_a_winner() {
    let receipt =
        twistfall("draw --json --names - --seed 461 --aim last-loses --forfeit Dishes", &[], NAMES).json();
    assert_eq!((&receipt["aim"], &receipt["forfeit"]), (&json!("last-loses"), &json!("Dishes")));
    let text = twistfall("verify -", &[], &receipt.to_string()).stdout;
    let loser = format!("loser: {}", receipt["winners"][4].as_str().unwrap());
    assert!(text.contains(&loser) && !text.contains("winner"), "{text}");
}

#[test]
fn a_version_2_receipt_verifies_until_edited() {
    let verified = twistfall("verify", &[RECEIPT], "");
    assert!(verified.code == 0 && verified.stdout.contains("code: 3NGZ8-2AGE7-BG7WP-BTXT7-J2Z1Y"));
    assert!(verified.stdout.contains("round 42, due 2023-08-23 15:11:30 UTC"));
    let receipt: Value = serde_json::from_slice(&fs::read(RECEIPT).unwrap()).unwrap();
    for (pointer, value, field) in
        [("/beacon/round", json!(43), "(beacon)"), ("/prizes/0", json!("Car"), "(code)")]
    {
        let mut edited = receipt.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        let Outcome { code, stdout, .. } = twistfall("verify -", &[], &edited.to_string());
        assert!(code == 1 && stdout.contains(field), "{pointer}: {stdout}");
    }
}

#[test]
fn a_bad_announcement_round_or_absence_exits_with_2_and_names_its_cause() {
    let long = "a".repeat(201);
    for (line, rest, cause) in [
        ("roster --names - --beacon-round 0", &[][..], "from 1 to"),
        ("roster --names - --title", &[&*long], "200 characters"),
        ("draw --names - --beacon-round 43 --beacon", &[ROUND_42], "round 43 was announced"),
        ("draw --names - --beacon-round 42 --beacon", &[RECEIPT], "not drand's JSON"),
        ("draw --names - --beacon-round 42 --beacon -", &[], "both be standard input"),
        ("draw --names - --beacon-round 42 --seed 1 --beacon", &[ROUND_42], "cannot be used with"),
        ("draw --names - --seed 1 --beacon", &[ROUND_42], "--beacon"),
        ("draw --names - --beacon", &[ROUND_42], "--beacon-round"),
        ("draw --names - --beacon-round 42 --beacon-url localhost", &[], "http://"),
        ("draw --names - --team A --team B", &[], "--aim teams"),
        ("draw --names - --aim teams --team A", &[], "two teams"),
        ("draw --names - --aim order --winners 2", &[], "--winners"),
        ("draw --names - --absent Mallory", &[], "not on the list"),
        ("draw --names - --winners 5 --absent Ada", &[], "too few"),
    ] {
        let Outcome { code, stdout, stderr } = twistfall(line, rest, NAMES);
        assert!(code == 2 && stdout.is_empty() && stderr.contains(cause), "{line}: {code} {stderr}");
    }
}
