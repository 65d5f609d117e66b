//! JSON: the backups of csTimer, CubeTime and CubeDesk, TNoodle's scramble sets, and plain lists.

use std::borrow::Cow;

use serde_json::Value;

use super::list::{ListedSolve, SolveList};
use super::puzzle::Puzzle;
use super::time::SolveTime;
use crate::cube::input::error::{Cause, InputError};

/// Fields that name the puzzle of everything under them.
const PUZZLE_FIELDS: [&str; 5] = ["cube_type", "event", "eventId", "puzzle", "scrType"];
/// In the order in which they are used at a competition.
const SCRAMBLE_FIELDS: [&str; 2] = ["scrambles", "extraScrambles"];

pub(super) fn read(text: &str) -> Result<Option<SolveList>, InputError> {
    let json = text.trim_start_matches('\u{feff}').trim_start();
    // Notation has brackets and braces too, but never a quotation mark after them.
    let inside = json.trim_start_matches(|c: char| c == '[' || c == '{' || c.is_whitespace());
    if inside.len() == json.len() || !inside.starts_with('"') {
        return Ok(None);
    }
    let mut list = SolveList::default();
    // One value, or one a line.
    for root in serde_json::Deserializer::from_str(json).into_iter::<Value>() {
        let root = root.map_err(|error| Cause::BrokenExport(error.to_string()))?;
        let sessions = sessions_of(&root);
        match &root {
            _ if !sessions.is_empty() => add_sessions(&mut list, &root, sessions),
            Value::Array(_) => add_scrambles(&mut list, &root, Puzzle::Presumed),
            _ => add_all(&mut list, root.get("wcif").unwrap_or(&root), Puzzle::Unknown),
        }
    }
    Ok(Some(list))
}

/// csTimer's `{"session1": [[[penalty, time], "scramble", …], …], "properties": …}`, by number.
fn sessions_of(root: &Value) -> Vec<(usize, &Value)> {
    let fields = root.as_object().into_iter().flatten();
    let mut sessions: Vec<_> = fields
        .filter_map(|(key, solves)| Some((key.strip_prefix("session")?.parse().ok()?, solves)))
        .collect();
    sessions.sort_by_key(|&(number, _)| number);
    sessions
}

fn add_sessions(list: &mut SolveList, root: &Value, sessions: Vec<(usize, &Value)>) {
    let properties = embedded(&root["properties"]);
    let settings = embedded(&properties["sessionData"]);
    for (number, solves) in sessions {
        let session = &settings[number.to_string()];
        // csTimer's place for it, CubeTime's, and older csTimer's.
        let kinds = [&session["opt"]["scrType"], &session["scrType"], &session["scr"]];
        let puzzle = Puzzle::of_session(kinds.into_iter().find_map(Value::as_str).unwrap_or_default());
        for solve in embedded(solves).as_array().into_iter().flatten() {
            let [penalty, millis] = [0, 1].map(|index| solve[0][index].as_f64().unwrap_or_default());
            let time = SolveTime::from_millis(millis + penalty, penalty > 0.0, penalty < 0.0);
            let turns = solve[4][0].as_str().filter(|turns| turns.contains('@')).map(without_timestamps);
            let mut listed = ListedSolve::new(solve[1].as_str().unwrap_or_default(), None, time);
            listed.recorded = turns.as_deref();
            list.offer(listed, puzzle);
        }
    }
}

/// `R@120 U'@250` as `R U'`.
fn without_timestamps(turns: &str) -> String {
    turns.split_whitespace().filter_map(|turn| turn.split('@').next()).collect::<Vec<_>>().join(" ")
}

/// csTimer stores some of its values as JSON inside a string.
fn embedded(value: &Value) -> Cow<'_, Value> {
    value.as_str().and_then(|json| serde_json::from_str(json).ok()).map_or(Cow::Borrowed(value), Cow::Owned)
}

/// Every scramble under this value. The parser's own limit bounds the depth.
fn add_all(list: &mut SolveList, value: &Value, puzzle: Puzzle) {
    let Value::Object(fields) = value else {
        for item in value.as_array().into_iter().flatten() {
            add_all(list, item, puzzle);
        }
        return;
    };
    // An event of the WCA's format has rounds, and its id is the puzzle.
    let event = value["id"].as_str().filter(|_| fields.contains_key("rounds"));
    let name = event.or_else(|| PUZZLE_FIELDS.iter().find_map(|field| value[field].as_str()));
    let puzzle = name.map_or(puzzle, Puzzle::named);
    if let Some(scramble) =
        fields.get("scramble").or(fields.get("Scramble")).filter(|value| !value.is_object())
    {
        return list
            .offer(ListedSolve::new(scramble.as_str().unwrap_or_default(), None, time_of(value)), puzzle);
    }
    for field in SCRAMBLE_FIELDS {
        add_scrambles(list, &value[field], puzzle);
    }
    for (_, other) in fields.iter().filter(|(key, _)| !SCRAMBLE_FIELDS.contains(&key.as_str())) {
        add_all(list, other, puzzle);
    }
}

fn add_scrambles(list: &mut SolveList, scrambles: &Value, puzzle: Puzzle) {
    for item in scrambles.as_array().into_iter().flatten() {
        match item.as_str() {
            Some(scramble) => list.offer(ListedSolve::new(scramble, None, None), puzzle),
            None if puzzle == Puzzle::Presumed => add_all(list, item, Puzzle::Unknown),
            None => add_all(list, item, puzzle),
        }
    }
}

/// CubeDesk's `time` is in seconds, with the penalty in it. Other tools' whole thousands are milliseconds.
fn time_of(solve: &Value) -> Option<SolveTime> {
    let Some(time) = solve["time"].as_f64() else { return SolveTime::from_clock(solve["time"].as_str()?) };
    let is_millis = solve["time"].is_u64() && time >= 1000.0 && solve.get("raw_time").is_none();
    let millis = if is_millis { time } else { time * 1000.0 };
    SolveTime::from_millis(millis, solve["plus_two"] == true, solve["dnf"] == true)
}
