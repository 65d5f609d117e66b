//! What a cell looks like, whatever its heading.

/// What a spreadsheet shows for a formula that failed, in the languages that spell it their own way.
#[rustfmt::skip]
const ERROR_VALUES: &[&str] = &[
    "#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#FIELD!", "#BLOCKED!",
    "#CONNECT!", "#BUSY!", "#UNKNOWN!", "#ERROR!", "#DATA!", "#GETTING_DATA", "#NV", "#BEZUG!", "#WERT!", "#ZAHL!",
    "#VALEUR!", "#NOM?", "#NOMBRE!", "#N/D", "#¡REF!", "#¡VALOR!", "#¿NOMBRE?", "#VALOR!", "#VALORE!", "#RIF!",
    "#NOME?", "#N/B", "#VERW!", "#WAARDE!", "#NAAM?", "#Н/Д", "#ССЫЛКА!", "#ЗНАЧ!", "#ИМЯ?",
];

pub(super) fn is_error_value(text: &str) -> bool {
    text.starts_with('#') && ERROR_VALUES.contains(&text)
}

pub(super) fn is_email(text: &str) -> bool {
    const MAX_BYTES: usize = 254;
    let is_domain = |domain: &str| domain.trim_matches('.').contains('.') && !domain.contains('@');
    text.len() <= MAX_BYTES
        && text.split_once('@').is_some_and(|(user, domain)| !user.is_empty() && is_domain(domain))
        && !text.contains([' ', '<', ',', ';'])
}

pub(super) fn is_link(text: &str) -> bool {
    text.starts_with("http://") || text.starts_with("https://")
}

/// A number, a date, a time or an address: what stands under a heading, and is seldom one.
pub(super) fn is_data(text: &str) -> bool {
    const MAX_BYTES: usize = 80;
    let is_numeric = || {
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        let letters = text.chars().filter(|c| c.is_alphabetic()).count();
        let has_time = || text.as_bytes().windows(3).any(|w| matches!(w, [b'0'..=b'9', b':', b'0'..=b'9']));
        digits + usize::from(text.starts_with(|c: char| c.is_ascii_digit())) > letters && digits > 0
            || has_time()
    };
    (text.len() <= MAX_BYTES && is_numeric()) || is_email(text) || is_link(text)
}

/// A whole number as a count is written: no sign, and no zero in front.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit()) && (text == "0" || !text.starts_with('0'));
    text.parse().ok().filter(|_| is_plain)
}

/// "Mara Quill" or "김하늘", but not "Figs" or "see you there".
pub(super) fn is_like_full_name(text: &str) -> bool {
    const MAX_BYTES: usize = 60;
    if text.len() > MAX_BYTES || !text.chars().all(|c| c.is_alphabetic() || " .,'’-".contains(c)) {
        return false;
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    match words[..] {
        [word] => word.chars().count() == 3 && word.chars().all(|c| ('가'..='힣').contains(&c)),
        [first, .., last] => words.len() <= 5 && is_capitalised(first) && is_capitalised(last),
        [] => false,
    }
}

/// "Mara Quill" from "Mara Quill <mara@example.org>", or the address if there is nothing else.
pub(super) fn without_address(text: &str) -> Option<&str> {
    let (name, address) = text.strip_suffix('>')?.rsplit_once('<')?;
    let address = address.trim().trim_start_matches("mailto:");
    let name = name.trim_end();
    let name = name.strip_prefix('\'').and_then(|name| name.strip_suffix('\'')).unwrap_or(name);
    is_email(address).then_some(if name.is_empty() { address } else { name })
}

/// Whether it has a time such as "9:05", or a date such as "3.2.26".
pub(super) fn has_timestamp(text: &str) -> bool {
    let is_date = |run: &str| run.split(['.', '/', '-']).filter(|part| !part.is_empty()).count() > 2;
    text.as_bytes().windows(4).any(|w| matches!(w, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9']))
        || text.split(|c: char| !c.is_ascii_digit() && !"./-".contains(c)).any(is_date)
}

/// What a program writes where it has no name.
pub(super) fn is_placeholder(text: &str) -> bool {
    const WORDS: [&str; 7] = ["n/a", "-", "null", "undefined", "anonymous", "익명", "없음"];
    text.split(' ').all(|word| WORDS.iter().any(|known| word.eq_ignore_ascii_case(known)))
}
