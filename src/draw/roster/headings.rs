//! The words that people put above a column.

use unicode_normalization::UnicodeNormalization;

/// How surely a heading marks the column of names, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sureness {
    /// "Name".
    Certain,
    /// "Participant", "First name".
    Likely,
    /// "Name of the student".
    Mentioned,
}

#[rustfmt::skip]
const NAME: &[&str] = &[
    "name", "names", "fullname", "이름", "성명", "성함", "氏名", "名前", "姓名", "nom", "nombre", "nome", "naam",
    "navn", "namn", "имя", "фио",
];
#[rustfmt::skip]
const PERSON: &[&str] = &[
    "participant", "participants", "entrant", "entrants", "player", "players", "student", "students", "member",
    "members", "attendee", "attendees", "employee", "person", "nickname", "username", "teilnehmer", "참가자",
    "참여자", "참석자", "응모자", "학생", "명단", "닉네임", "참가자명", "학생명", "직원명", "사원명", "회원명", "고객명",
];
const GIVEN: &[&str] = &["firstname", "givenname", "forename", "vorname", "prénom", "voornaam", "名"];
#[rustfmt::skip]
const FAMILY: &[&str] = &[
    "lastname", "familyname", "surname", "nachname", "apellido", "apellidos", "cognome", "achternaam", "фамилия",
    "성", "姓",
];
#[rustfmt::skip]
const TICKETS: &[&str] = &[
    "tickets", "ticket", "ticketcount", "numberoftickets", "nooftickets", "entries", "coins", "chances", "lose",
    "티켓", "티켓수", "응모권", "응모권수", "추첨권", "추첨권수", "코인", "코인수", "응모수",
];
const TOTAL: &[&str] = &["total", "totals", "grandtotal", "sum", "summe", "합계", "총계", "계", "合計"];

pub(super) fn names(cell: &str) -> Option<Sureness> {
    let mentions_name = || {
        let mut words = cell.split(|c: char| !c.is_alphabetic());
        words.any(|word| {
            is_among(word, NAME) || ["이름", "성명", "성함"].iter().any(|name| word.contains(name))
        })
    };
    if is_among(cell, NAME) {
        Some(Sureness::Certain)
    } else if is_among(cell, PERSON) || is_given_name(cell) {
        Some(Sureness::Likely)
    } else {
        mentions_name().then_some(Sureness::Mentioned)
    }
}

pub(super) fn is_given_name(cell: &str) -> bool {
    is_among(cell, GIVEN)
}

pub(super) fn is_family_name(cell: &str) -> bool {
    is_among(cell, FAMILY)
}

pub(super) fn is_tickets(cell: &str) -> bool {
    is_among(cell, TICKETS)
}

pub(super) fn is_total(cell: &str) -> bool {
    is_among(cell, TOTAL)
}

/// Whether two headings are the same but for case and spacing.
pub(super) fn same(a: &str, b: &str) -> bool {
    let folded = |text: &str| {
        text.nfkc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect::<String>()
    };
    folded(a) == folded(b)
}

/// Case, spacing and punctuation aside, so that "성 명" and "FULL_NAME:" count.
fn is_among(cell: &str, words: &[&str]) -> bool {
    const LONGEST_WORD_CHARACTERS: usize = 20;
    let letters = cell.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    words.contains(&letters.take(LONGEST_WORD_CHARACTERS).collect::<String>().as_str())
}
