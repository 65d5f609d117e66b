//! A student's attempts for a spreadsheet.

use super::student::Student;
use crate::support::text::spreadsheet_safe;

impl Student {
    /// A row for each attempt, oldest first. The byte-order mark makes Excel read UTF-8.
    pub fn to_csv(&self, name: &str) -> Vec<u8> {
        let mut attempts: Vec<_> = self
            .records
            .iter()
            .flat_map(|(id, record)| record.attempts.iter().map(move |it| (id, it)))
            .collect();
        attempts.sort_by_key(|(_, attempt)| attempt.at);
        let rows = attempts.into_iter().map(|(id, attempt)| {
            [
                spreadsheet_safe(name).into_owned(),
                jiff::Timestamp::from_second(attempt.at).map_or(String::new(), |time| time.to_string()),
                spreadsheet_safe(id).into_owned(),
                attempt.exercise.name().to_owned(),
                format!("{:.3}", f64::from(attempt.millis) / 1000.0),
                attempt.missed.to_string(),
            ]
        });
        let headings = ["student", "time", "case", "exercise", "seconds", "missed"].map(str::to_owned);
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        [headings]
            .into_iter()
            .chain(rows)
            .try_for_each(|row| writer.write_record(row))
            .expect("memory takes any row");
        writer.into_inner().expect("memory takes any row")
    }
}
