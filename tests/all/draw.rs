//! The `roster`, `draw`, `verify` and `audit` commands, as a user runs them.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn json(&self) -> Value {
        assert_eq!(self.code, 0, "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Runs the words of `line`, then `paths`, with `input` on standard input.
pub fn twistfall(line: &str, paths: &[&str], input: &str) -> Outcome {
    outcome(
        Command::new(env!("CARGO_BIN_EXE_twistfall")).args(line.split(' ')).args(paths).write_stdin(input),
    )
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

#[test]
fn roster_prints_the_list_and_keeps_notices_out_of_it() {
    let outcome = twistfall("roster --json --names -", &[], "1. Ada*3\n2. 하늘\n3. 하늘");
    let entrant = |name, tickets| json!({"name": name, "tickets": tickets});
    assert_eq!(
        outcome.json()["entrants"],
        json!([entrant("Ada", 3), entrant("하늘", 1), entrant("하늘", 1)])
    );
    assert!(outcome.stderr.contains("numbering") && outcome.stderr.contains("하늘"));
    assert!(twistfall("roster --names -", &[], "하늘\n하늘").stdout.contains("하늘 (2)"));
}

#[test]
fn the_order_typed_changes_neither_fingerprint_nor_game() {
    let [a, b] = ["Ada*2\nBo\n하늘\nCy", "하늘\nCy\nBo\nAda*2"]
        .map(|names| twistfall("draw --json --seed -7 --winners 3 --names -", &[], names).json());
    for field in ["fingerprint", "winners", "duration", "paths_digest"] {
        assert!(a[field] == b[field] && !a[field].is_null(), "{field}");
    }
    assert_eq!(b["entrants"][b["winner_indices"][2].as_u64().unwrap() as usize]["name"], b["winners"][2]);
    let roster = twistfall("roster --json --winners 3 --names -", &[], "Cy,Bo,Ada*2,하늘").json();
    assert_eq!(roster["fingerprint"], a["fingerprint"]);
}

#[test]
fn a_fresh_seed_is_shown_and_its_receipt_verifies_until_edited() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("영수증.json");
    let path = path.to_str().unwrap();
    let drawn = twistfall("draw --json --names - --receipt", &[path], "Ada\nBo\nCy");
    let mut receipt: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(drawn.json(), receipt);
    assert!(drawn.stderr.contains(receipt["seed"].as_str().unwrap()));
    let verified = twistfall("verify", &[path], "");
    assert!(verified.code == 0 && verified.stderr.contains("makes up") && drawn.stderr.contains("made up"));

    receipt["winners"][0] = json!("\u{1b}[2JMallory");
    let edited = twistfall("verify -", &[], &receipt.to_string());
    assert_eq!(edited.code, 1);
    assert!(edited.stdout.contains("winners[0]") && edited.stdout.contains("Mallory"));
    assert!(!edited.stdout.contains('\u{1b}'));
}

#[test]
fn a_seed_loses_what_cannot_be_seen_with_a_notice() {
    for line in ["draw --json --names - --seed", "scramble --seed"] {
        let [plain, pasted, empty] =
            ["461", "461 \u{200b}\r\n", "\u{3164}"].map(|seed| twistfall(line, &[seed], "Ada\nBo\nCy"));
        assert_eq!((&pasted.stdout, pasted.code, &*plain.stderr), (&plain.stdout, 0, ""));
        assert!(pasted.stderr.contains(r"461\u{20}\u{200b}"), "{}", pasted.stderr);
        assert!(empty.code == 0 && empty.stderr.contains("empty"), "{}", empty.stderr);
    }
}

#[test]
fn an_old_receipt_with_an_unseen_character_replays_as_written_with_a_warning() {
    use twistfall::draw::{Entrant, Lineup, Roster, play};
    let roster = Roster::new([Entrant::new("Ada", 1), Entrant::new("Bo", 1)]).unwrap();
    let receipt = play(&Lineup::new(roster, 1).unwrap(), "461\u{2800}").unwrap();
    let Outcome { code, stdout, stderr } = twistfall("verify -", &[], &receipt.to_json());
    assert!(
        code == 0 && stdout.contains(r#"seed: "461\u{2800}""#) && stderr.starts_with("warning: "),
        "{stdout}"
    );
}

#[test]
fn a_version_1_list_and_receipt_still_give_their_game() {
    let (list, receipt) = (format!("{FIXTURES}/names.csv"), format!("{FIXTURES}/receipt.json"));
    assert_eq!(twistfall("verify", &[&receipt], "").code, 0);
    let receipt: Value = serde_json::from_slice(&fs::read(receipt).unwrap()).unwrap();
    assert_eq!(twistfall("roster --json --names", &[&list], "").json()["entrants"], receipt["entrants"]);
}

#[test]
fn a_receipt_that_cannot_be_saved_loses_neither_the_result_nor_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("names.txt");
    fs::write(&list, "Ada\nBo").unwrap();
    let (nowhere, list) = (folder.path().join("missing/receipt.json"), list.to_str().unwrap());
    let unsaved = twistfall("draw --names", &[list, "--receipt", nowhere.to_str().unwrap()], "");
    assert!(
        unsaved.code == 2 && unsaved.stdout.contains("winner: ") && unsaved.stderr.contains("receipt.json")
    );
    assert_eq!(twistfall("draw --names", &[list, "--receipt", list], "").code, 2);
    assert_eq!(fs::read_to_string(list).unwrap(), "Ada\nBo");
}

#[test]
fn an_audits_games_are_the_draws_of_its_seeds() {
    let report = twistfall("audit --json --players 5 --games 3 --first-seed 10", &[], "").json();
    for game in 0..3 {
        let draw =
            twistfall(&format!("draw --json --names - --seed {}", 10 + game), &[], "1\n2\n3\n4\n5").json();
        assert_eq!(report["winners"][game], draw["winners"][0]);
    }
    assert_eq!((&report["variant"], &report["degrees_of_freedom"]), (&json!("fair"), &json!(4)));
    let fields = "players games wins chi_square p_value first_quarter_share wins_by_seat duration share_8_to_48s \
                  halftime_leader_share rules comeback_share absent escaped timeouts";
    for field in fields.split(' ') {
        assert!(!report[field].is_null(), "{field}");
    }
    let text = twistfall("audit --names - --games 2 --variant unshuffled --threads 1", &[], "Ada\nBo").stdout;
    assert!(text.contains("unshuffled: 2 players, 2 games") && text.contains("could miss"), "{text}");
    assert!(text.starts_with("Too early to tell"), "{text}");
}

#[test]
fn bad_input_exits_with_2_and_names_its_cause() {
    for (line, input, cause) in [
        ("roster", "", "--names"),
        ("roster --names no-such-file", "", "no-such-file"),
        ("roster --names -", "a,b\nc,d\ne,f", "--column"),
        ("draw --names -", "Ada", "two entrants"),
        ("draw --names - --rules 1", "Ada*501\nBo*500", "rules 1 takes at most 1000"),
        ("draw --names - --winners 3", "Ada\nBo", "1 to 2 winners"),
        ("draw --names - --variant sequential", "", "--variant"),
        ("verify -", "{\"format_version\": 1,", "line 1"),
        ("audit", "", "--players"),
        ("draw --names -", "Ada\nBo*10000", "Line 2 takes the list over the limit of 10,000"),
        ("audit --players 10001", "", "10,000"),
        ("draw --names - --rules 3", "Ada\nBo", "It has: 1, 2"),
        ("audit --players 4 --names -", "", "cannot be used with"),
        ("audit --players 4 --games 0", "", "--games"),
    ] {
        let Outcome { code, stdout, stderr } = twistfall(line, &[], input);
        assert!(code == 2 && stdout.is_empty() && stderr.contains(cause), "{line}: {code} {stderr}");
    }
}

#[test]
fn a_seed_that_could_pass_for_another_is_refused_by_every_command_that_draws() {
    let windowed: &[_] =
        if cfg!(feature = "app") { &["pusher", "render pusher -o unwritten.png"] } else { &[] };
    for command in windowed.iter().chain(&["draw"]) {
        for (seed, cause) in
            [("dic\u{435} 4 6 1", "U+0435"), ("dice ４ 6 1", "U+FF14"), ("dice 4 6 l", "U+006C")]
        {
            let refused = twistfall(&format!("{command} --names - --seed"), &[seed], "Ada\nBo");
            assert!(refused.code == 2 && refused.stderr.contains(cause), "{command}: {}", refused.stderr);
        }
    }
}

#[test]
fn the_newest_rules_are_the_default_and_rules_1_gives_the_old_game() {
    let draw =
        |flags: &str| twistfall(&format!("draw --json --names - --seed 461{flags}"), &[], "Ada*2\nBo").json();
    let usual = draw("");
    assert_eq!((&usual["rules_version"], &usual), (&json!(2), &draw(" --rules 2")));
    let then: Value = serde_json::from_slice(&fs::read(format!("{FIXTURES}/receipt.json")).unwrap()).unwrap();
    let line = format!("draw --json --rules 1 --winners {} --seed", then["winner_count"]);
    let list = format!("{FIXTURES}/names.csv");
    let now = twistfall(&line, &[then["seed"].as_str().unwrap(), "--names", &list], "").json();
    for field in ["fingerprint", "winners", "paths_digest"] {
        assert_eq!(now[field], then[field]);
    }
    let audit = |variant| twistfall("audit --json --players 3 --games 1 --variant", &[variant], "").json();
    assert_eq!((&audit("fair")["rules"], &audit("unshuffled")["rules"]), (&json!(2), &json!(1)));
    for name in ["rules-2.json", "rules-2-heats.json"] {
        let outcome = twistfall("verify", &[&format!("{FIXTURES}/../v2/{name}")], "");
        assert_eq!(outcome.code, 0, "{name}: {}", outcome.stderr);
    }
}
