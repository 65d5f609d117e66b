//! The flags that say how a list is read.

use std::fs;

use crate::draw::{Outcome, twistfall};

const GUESTS: &str =
    "Given,Family,Reply,Weight\nMina,Park,going,2\nJun,Kim,declined,1\nOla,Lee,Going,4\nKai,Roe,going,1";

fn roster(flags: &str, paths: &[&str], list: &str) -> Outcome {
    twistfall(format!("roster --json --names - {flags}").trim_end(), paths, list)
}

fn names(outcome: &Outcome) -> String {
    let entrant =
        |entrant: &serde_json::Value| format!("{}*{}", entrant["name"].as_str().unwrap(), entrant["tickets"]);
    outcome.json()["entrants"].as_array().unwrap().iter().map(entrant).collect::<Vec<_>>().join("|")
}

#[test]
fn a_doubt_stops_the_command_and_names_the_flag_that_settles_it() {
    for (list, flags, expected) in [
        ("Name,Weight\nMina,2\nJun,1", "--tickets-column Weight", "Mina*2|Jun*1"),
        ("Name,Status\nMina,paid\nJun,refunded\nOla,paid", "--where Status=paid", "Mina*1|Ola*1"),
        ("Name,Joined\nMina,9:00\nJun,9:01\nMina,9:30", "--merge", "Mina*1|Jun*1"),
        ("Name,RSVP\nMina,going\nJun,declined\nOla,", "--where 'RSVP!=declined'", "Mina*1|Ola*1"),
        ("Name,Ticket\nMina,204\nJun,205", "--tickets-column none", "Mina*1|Jun*1"),
        ("Mina x3\nJun", "--tickets-in-names", "Mina*3|Jun*1"),
        ("Pupil name\nMina\nJun", "--heading yes", "Mina*1|Jun*1"),
        ("Oslo\nNaam\nBern\nRiga", "--heading no", "Oslo*1|Naam*1|Bern*1|Riga*1"),
        ("Mina\nOwls:\nJun", "--leave-out 'Owls:'", "Mina*1|Jun*1"),
        ("Name,Note\nMina,\"a\nJun,b", "--ignore-quotes", "Mina*1|Jun*1"),
        ("Lee, Ola\nKim, Jun", "--layout lines", "Lee, Ola*1|Kim, Jun*1"),
        ("a, b\nc, d", "--layout flow", "a*1|b*1|c*1|d*1"),
        ("Mina Jun", "--layout words", "Mina*1|Jun*1"),
        ("Mina: me\nJun: hi\nOla: ME\nJun: bye", "--layout chat", "Mina*1|Jun*1|Ola*1"),
        ("[7:00] Mina: !in\n[7:01] Jun: hi\n[7:02] Ola: !IN", "--keyword '!in'", "Mina*1|Ola*1"),
    ] {
        let asked = roster("", &[], list);
        assert!(
            asked.code == 2 && asked.stdout.is_empty() && asked.stderr.contains(flags),
            "{}",
            asked.stderr
        );
        let settled = roster(&flags.replace('\'', ""), &[], list);
        assert_eq!(names(&settled), expected);
        assert!(!settled.stderr.contains(flags), "{}", settled.stderr);
    }
}

#[test]
fn no_draw_is_made_while_a_question_is_open_unless_the_list_is_taken_as_read() {
    let folder = tempfile::tempdir().unwrap();
    let receipt = folder.path().join("receipt.json");
    let draw = |flags: &str| {
        twistfall(
            &format!("draw --json --seed 1 --names -{flags} --receipt"),
            &[receipt.to_str().unwrap()],
            "Mina*30\nJun",
        )
    };
    let stopped = draw("");
    assert!(stopped.code == 2 && stopped.stderr.contains("--as-read") && !receipt.exists());
    let drawn = draw(" --as-read");
    assert!(names(&drawn) == "Mina*30|Jun*1" && drawn.stderr.contains("Mina*30"));
}

#[test]
fn a_list_of_people_to_leave_out_can_be_in_doubt_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("staff.txt");
    fs::write(&path, "Mina\nJun, Ola\nKai").unwrap();
    let outcome = roster("--exclude", &[path.to_str().unwrap()], "Mina\nJun\nOla\nLu");
    assert!(outcome.code == 2 && outcome.stderr.contains("Jun, Ola"), "{}", outcome.stderr);
}

#[test]
fn a_keyword_is_looked_for_in_the_column_that_is_named() {
    let form = "Name,Answer\nMina,1\nJun,10\nOla,1 please";
    assert_eq!(names(&roster("--keyword 1 --message-column Answer", &[], form)), "Mina*1|Ola*1");
}

#[test]
fn the_flags_combine_and_a_draw_takes_the_same_list() {
    let folder = tempfile::tempdir().unwrap();
    let [winners, members] =
        [("winners.txt", "kai roe"), ("members.csv", "Name,Since\nOla Lee,2020")].map(|(name, text)| {
            let path = folder.path().join(name);
            fs::write(&path, text).unwrap();
            path.to_str().unwrap().to_owned()
        });
    let flags =
        "--block 1 --column Given --column Family --tickets-column 4 --where reply=GOING --bonus-tickets 3";
    let paths = ["--exclude", &winners, "--bonus", &members];
    let listed = roster(flags, &paths, GUESTS);
    assert_eq!(names(&listed), "Mina Park*2|Ola Lee*12");
    let drawn = twistfall(&format!("draw --json --seed 1 --names - {flags}"), &paths, GUESTS);
    assert_eq!(drawn.json()["fingerprint"], listed.json()["fingerprint"]);
}

#[test]
fn a_wrong_flag_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("--column Given --where Reply", "Status=paid"),
        ("--column Given --where Reply=yes", "\"declined\""),
        ("--block 0", "no table 0"),
        ("--column Given --tickets-column Reply", "\"going\""),
        ("--keyword !in --column Given", "chat log"),
        ("--exclude -", "standard input"),
        ("--bonus no-such-file", "no-such-file"),
        ("--bonus-tickets 3", "--bonus"),
    ] {
        let outcome = roster(flags, &[], GUESTS);
        assert!(outcome.code == 2 && outcome.stderr.contains(cause), "{flags}: {}", outcome.stderr);
    }
    assert_eq!(twistfall("audit --players 4 --merge", &[], "").code, 2);
}

#[test]
fn advice_never_makes_a_command_of_a_cell() {
    for (heading, advice) in [("a $(b)", "--tickets-column 'a $(b)'"), ("a'$(b)'", "--tickets-column …")] {
        let outcome = roster("", &[], &format!("Name,{heading}\nMina,2\nJun,1"));
        assert!(outcome.stderr.contains(advice), "{}", outcome.stderr);
    }
}

#[test]
fn a_guessed_encoding_can_be_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.txt");
    fs::write(&path, b"Ren\xe9\nZo\xeb").unwrap();
    let read =
        |flags: &str| twistfall(&format!("roster --json {flags}--names"), &[path.to_str().unwrap()], "");
    assert!(read("").stderr.contains("--encoding"));
    assert_eq!(names(&read("--encoding windows-1252 ")), "René*1|Zoë*1");
    assert_eq!(names(&read("--as-read --encoding windows-1251 ")), "Renй*1|Zoл*1");
    assert_eq!(read("--encoding klingon ").code, 2);
}
