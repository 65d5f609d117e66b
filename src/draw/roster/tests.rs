use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::notice::Notice;
use super::*;

/// "Ada*3|Bo", to compare at a glance.
fn brief(reading: &Reading) -> String {
    let entrant = |Entrant { name, tickets }: &Entrant| match tickets {
        1 => name.clone(),
        _ => format!("{name}*{tickets}"),
    };
    reading.roster.entrants().iter().map(entrant).collect::<Vec<_>>().join("|")
}

fn problem(text: &str) -> Problem {
    read_text(text, None).unwrap_err().0
}

#[test]
fn plain_lists_need_no_notice() {
    for (text, expected) in [
        ("Mina\r\n\r\n  Jun\u{a0}Lee \u{200b}\rOla", "Mina|Jun Lee|Ola"),
        ("미나, 준 ,올라、Kai；Lu,", "미나|준|올라|Kai|Lu"),
        ("Mina, Jun", "Mina|Jun"),
        ("```text\nMina\nJun\n```", "Mina|Jun"),
        ("Mina*2\nJun × ３\n\"Lee, Ola\" *4", "Mina*2|Jun*3|Lee, Ola*4"),
        (
            "M*A*S*H\n50 Cent\n-x\n3.14\n\"1. x*2\"\n\"Ace\" Bo\n\"open",
            "M*A*S*H|50 Cent|-x|3.14|1. x*2|\"Ace\" Bo|\"open",
        ),
        ("Mina,,\n,,\nJun,,", "Mina|Jun"),
        ("\u{1106}\u{1175}\u{1102}\u{1161}\nRene\u{301}", "미나|René"),
    ] {
        let reading = read_text(text, None).unwrap();
        assert_eq!((brief(&reading).as_str(), &reading.notices[..]), (expected, &[][..]), "{text:?}");
    }
}

#[test]
fn whatever_is_left_out_or_changed_has_a_notice() {
    let title = |line, text: &str| Notice::Title { line, text: text.into() };
    let heading = |line, heading: &str| Notice::Heading { line, heading: heading.into() };
    for (text, expected, notice) in [
        ("1) Mina\n(2) Jun\n• Ola", "Mina|Jun|Ola", Notice::Markers(vec![1, 2, 3])),
        ("1.미나\n2.준\n3.", "미나|준", Notice::NoName(vec![3])),
        ("1 Mina\n2 Jun", "Mina|Jun", Notice::Markers(vec![1, 2])),
        ("Friday\n- Mina\n- Jun", "Friday|Mina|Jun", Notice::Unmarked(vec![1])),
        ("Coming tonight:\nMina\nJun", "Mina|Jun", title(1, "Coming tonight:")),
        ("송년회\n성 명\n미나\n준", "미나|준", heading(2, "성 명")),
        ("Mina\nLee, Ola\nJun", "Mina|Lee, Ola|Jun", Notice::KeptWhole(vec![2])),
        ("a, b, c\nd, e", "a|b|c|d|e", Notice::Split(vec![1, 2])),
        ("Jun\nMina\nJun", "Jun|Mina|Jun", Notice::Repeated(vec!["Jun".into()])),
        ("Mi\u{1b}na\nJun", "Mina|Jun", Notice::ControlCharacters(vec![1])),
        ("Name list;\n\nId;Name\n7;Lee, Ola\n8;Kim, Jun", "Lee, Ola|Kim, Jun", title(1, "Name list")),
        ("sep=;\nTeam name;Player\nx;Mina\ny;Jun", "Mina|Jun", heading(2, "Player")),
        ("Time,Your name\n1,Mina\n\n2,\n3,Jun", "Mina|Jun", Notice::NoName(vec![4])),
        ("이름\t응모권\n미나\t2장\n준\t", "미나*2|준", Notice::NoTickets(vec![3])),
        (
            "name,tickets\nMina,2.0\nJun,1\nTotal,3",
            "Mina*2|Jun",
            Notice::Total { line: 4, text: "Total".into() },
        ),
        ("name,team\nMina,x\nname,team\nJun,y", "Mina|Jun", Notice::RepeatedHeading(vec![3])),
        ("id,name\n1,Lee, Ola\n2,Jun", "Lee|Jun", Notice::ExtraCells(vec![2])),
        ("name,note\nMina,\"a\nb\"\nJun,", "Mina|Jun", Notice::SpansLines(vec![2])),
        ("Last name,First name\nLee,Ola\n김,준", "Ola Lee|김준", heading(1, "First name + Last name")),
        ("1\tMina\n2\tJun", "Mina|Jun", Notice::NoHeading { column: 2, first: "Mina".into() }),
    ] {
        let reading = read_text(text, None).unwrap();
        assert_eq!(brief(&reading), expected, "{text:?}");
        assert!(reading.notices.contains(&notice), "{text:?}: {:?}", reading.notices);
        assert!(!notice.to_string().contains("roster.") && !notice.to_string().contains("%{"));
    }
}

#[test]
fn refusals_name_the_line() {
    let bad_tickets = |line, value: &str| Problem::BadTickets { line, value: value.into() };
    for (text, expected) in [
        (" \n,,\n", Problem::Empty),
        ("Mina*5", Problem::OneEntrant),
        ("Mina*1000\n\nJun", Problem::TooManyCoins { line: 3 }),
        ("Mina\nJun*123456789012345678901234567890", Problem::TooManyCoins { line: 2 }),
        ("Mina\nJun*0", bad_tickets(2, "0")),
        ("Mina*-2\nJun", bad_tickets(1, "-2")),
        ("name;tickets\nMina;1.000\nJun;1", bad_tickets(2, "1.000")),
        ("Mina\n*3", Problem::NoName { line: 2 }),
        ("name,note\nMina,x\nJun,\"oops\nOla,y", Problem::UnclosedQuote { line: 3 }),
        (&format!("Mina\n{}", "x".repeat(201)), Problem::LongName { line: 2 }),
        (&"x\n".repeat(1_000_000), Problem::TooManyRows),
        (&"x".repeat(10_000_001), Problem::FileTooLarge),
    ] {
        assert_eq!(problem(text), expected);
    }
    assert_eq!(read_text("Mina*999\nJun", None).unwrap().roster.coins(), MAX_COINS);
}

#[test]
fn an_unclear_column_is_asked_for_and_every_choice_works() {
    let text = "home,away\nMina,Jun\nOla,Kai";
    let error = read_text(text, None).unwrap_err();
    let chosen = |column: &str| brief(&read_text(text, Some(column)).unwrap());
    let results: Vec<String> = error.columns().iter().map(|column| chosen(column)).collect();
    assert_eq!(results, ["Mina|Ola", "Jun|Kai", "home|Mina|Ola", "away|Jun|Kai"]);
    assert_eq!([chosen(" AWAY"), chosen("b")], ["Jun|Kai", "away|Jun|Kai"]);
    assert_eq!(read_text(text, Some("3")).unwrap_err().columns(), error.columns());
    assert_eq!(brief(&read_text("no,name,team\n1,a,x\n2,b,y\n3,c,z", Some("3")).unwrap()), "x|y|z");
    assert!(matches!(problem("name,name\na,b\nc,d"), Problem::WhichColumn(_)));
    assert!(read_text("Mina\nJun", Some("team")).is_err());
}

#[test]
fn the_encodings_of_excel_and_notepad_are_read() {
    for (encoding, text) in [
        (encoding_rs::EUC_KR, "강감찬\n유관순"),
        (encoding_rs::EUC_KR, "하늘\n바다"),
        (encoding_rs::WINDOWS_1252, "Renée\nJürgen Groß"),
        (encoding_rs::SHIFT_JIS, "佐藤さくら\n鈴木一郎"),
    ] {
        let reading = read_bytes(&encoding.encode(text).0, None).unwrap();
        assert_eq!(brief(&reading), text.replace('\n', "|"));
        assert_eq!(reading.notices, [Notice::GuessedEncoding(encoding.name())]);
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}미나\r\nJun".encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(brief(&read_bytes(&bytes, None).unwrap()), "미나|Jun");
    }
    assert_eq!(read_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\r", None).unwrap_err().0, Problem::NotText);
}

/// A workbook of sheets, each a list of cells and their texts, and a part of so many spare bytes.
fn workbook(sheets: &[&[(&str, &str)]], spare_bytes: usize) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut part = |name: &str, text: &str| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    };
    let link = |id: usize, kind, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{SCHEMA}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut links) = (String::new(), String::new());
    for (id, cells) in (1..).zip(sheets) {
        listed += &format!(r#"<sheet name="S{id}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        let cell = |(at, text): &(&str, &str)| {
            format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
        };
        let data: String = cells.iter().map(cell).collect();
        part(
            &format!("xl/worksheets/{id}.xml"),
            &format!("<worksheet><sheetData>{data}</sheetData></worksheet>"),
        );
    }
    part(
        "_rels/.rels",
        &format!("<Relationships>{}</Relationships>", link(1, "officeDocument", "xl/workbook.xml")),
    );
    part("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{SCHEMA}"><sheets>{listed}</sheets></workbook>"#));
    part("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"));
    part("spare", &" ".repeat(spare_bytes));
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_is_read_from_the_sheet_with_the_names() {
    let names =
        [("B2", "Name"), ("C2", "Tickets"), ("B3", "미나"), ("C3", "2"), ("B4", "Jun"), ("XFD1048576", "x")];
    let reading = read_bytes(&workbook(&[&[("A1", "Read me")], &names], 0), None).unwrap();
    assert_eq!(brief(&reading), "미나*2|Jun");
    assert!(reading.notices.contains(&Notice::OtherSheets { read: "S2".into(), others: vec!["S1".into()] }));
    assert!(reading.notices.contains(&Notice::NoName(vec![1_048_576])));
}

#[test]
fn a_huge_or_cut_workbook_is_refused() {
    let sheet = [("A1", "Mina"), ("A2", "Jun")];
    assert_eq!(read_bytes(&workbook(&[&sheet], 100_000_000), None).unwrap_err().0, Problem::WorkbookTooLarge);
    let whole = workbook(&[&sheet], 0);
    assert_eq!(brief(&read_bytes(&whole, None).unwrap()), "Mina|Jun");
    assert!(matches!(
        read_bytes(&whole[..whole.len() / 2], None).unwrap_err().0,
        Problem::DamagedWorkbook { .. }
    ));
}

#[test]
fn namesakes_get_labels_that_nobody_else_has() {
    let roster: Roster = "Jun\nJun (1)\nMina\nJun".parse().unwrap();
    assert_eq!(roster.labels(), ["Jun (2)", "Jun (1)", "Mina", "Jun (3)"]);
    assert_eq!(roster.without(&[0, 1]).unwrap().labels(), ["Mina", "Jun"]);
    assert_eq!(roster.without(&[0, 1, 2]).unwrap_err().0, Problem::OneEntrant);
}

/// Text made of the pieces that mean something to the reader.
fn awkward_text(pieces: usize) -> impl Strategy<Value = String> {
    let piece = r#"name|이름|tickets|total|player|sep=|[12]|[a-bé미①ㆍ]|[ ,;|"*×.:()\-、\t\n\u{1b}\u{301}\u{200b}]|\PC"#;
    prop::collection::vec(piece, 1..pieces).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_roster_reads_back_from_its_text(entrants in prop::collection::vec((awkward_text(5), 1..3u32), 2..6)) {
        if let Ok(roster) = Roster::new(entrants.into_iter().map(|(name, tickets)| Entrant::new(name, tickets))) {
            prop_assert_eq!(roster.to_text().parse(), Ok(roster));
        }
    }

    #[test]
    fn any_text_gives_tidy_names_or_a_printable_error(text in awkward_text(40), column in prop::option::of(awkward_text(2))) {
        match read_text(&text, column.as_deref()) {
            Ok(Reading { roster, notices }) => {
                prop_assert!(notices.iter().all(|notice| !notice.to_string().contains(char::is_control)));
                prop_assert_eq!(Roster::new(roster.entrants().to_vec()), Ok(roster));
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
