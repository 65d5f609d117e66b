use std::io::{Cursor, Write};
use std::sync::Arc;

use super::support::*;
use crate::draw::roster::source::{Content, Source};

/// A workbook with these sheets' rows, and these further parts.
fn workbook(sheets: &[&str], parts: &[(&str, &str)]) -> Vec<u8> {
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
    for (id, rows) in (1..).zip(sheets) {
        listed += &format!(r#"<sheet name="S{id}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        part(
            &format!("xl/worksheets/{id}.xml"),
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
    }
    part(
        "_rels/.rels",
        &format!("<Relationships>{}</Relationships>", link(1, "officeDocument", "xl/workbook.xml")),
    );
    part("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{SCHEMA}"><sheets>{listed}</sheets></workbook>"#));
    part("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"));
    parts.iter().for_each(|(name, text)| part(name, text));
    zip.finish().unwrap().into_inner()
}

fn text_cells(cells: &[(&str, &str)]) -> String {
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    cells.iter().map(cell).collect()
}

/// Style 1 has this number format.
fn styles(format: &str, count: usize) -> String {
    let styles = r#"<xf numFmtId="164"/>"#.repeat(count);
    format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{format}"/></numFmts><cellXfs><xf numFmtId="0"/>{styles}</cellXfs></styleSheet>"#
    )
}

#[test]
fn a_workbook_is_read_from_the_sheet_with_the_names() {
    let names =
        [("B2", "Name"), ("C2", "Tickets"), ("B3", "미나"), ("C3", "2"), ("B4", "Jun"), ("XFD1048576", "x")];
    let file = workbook(&[&text_cells(&[("A1", "Read"), ("A2", "me")]), &text_cells(&names)], &[]);
    let reading = read(&file);
    assert_eq!(brief(&reading), "미나*2|Jun");
    assert_tells(&reading, Notice::OtherTables { read: "2 \"S2\"".into(), others: texts(["1 \"S1\""]) });
    assert_tells(&reading, Notice::NoName(vec![1_048_576]));
    assert_eq!(names_with(&file, |options| options.block = Some(1)), "Read|me");
}

#[test]
fn cells_read_as_excel_shows_them() {
    let rows =
        r#"<row><c s="1"><v>7</v></c></row><row><c><v>12</v></c></row><row><c t="e"><v>#N/A</v></c></row>"#;
    let reading = read(workbook(&[rows], &[("xl/styles.xml", &styles("0000", 1))]));
    assert_eq!(brief(&reading), "0007|12");
    assert_tells(&reading, Notice::ErrorCells(vec![3]));
}

#[test]
fn hidden_rows_are_told_and_can_be_left_out() {
    let row = |(name, hidden)| {
        format!(r#"<row hidden="{hidden}"><c t="inlineStr"><is><t>{name}</t></is></c></row>"#)
    };
    let file = workbook(&[&[("Mina", 0), ("Jun", 1), ("Ola", 0)].map(row).concat()], &[]);
    let reading = read(&file);
    assert_eq!((brief(&reading).as_str(), remedies(&reading)), ("Mina|Jun|Ola", vec![Remedy::SkipHidden]));
    assert_eq!(names_with(&file, |options| options.skip_hidden = true), "Mina|Ola");
}

#[test]
fn a_text_that_many_cells_share_is_kept_once() {
    let strings = format!("<sst><si><t>{}</t></si></sst>", "가".repeat(30_000));
    let rows = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(26)).repeat(1000);
    let file = workbook(&[&rows], &[("xl/sharedStrings.xml", &strings)]);
    let Content::Workbook(sheets) = Source::from_bytes(&file).unwrap().content else {
        panic!("read as text")
    };
    assert_eq!(Arc::strong_count(&sheets[0].rows[0].cells[0].text), 26_000);
    let each_cell = read_with(&file, |options| options.layout = Some(ListLayout::Flow));
    assert_eq!(each_cell.unwrap_err().problem, Problem::TooManyRows);
}

#[test]
fn a_workbook_that_would_fill_the_memory_is_refused() {
    let sheet = text_cells(&[("A1", "Mina"), ("A2", "Jun")]);
    let long_format = format!("0&quot;{}&quot;", "🎉".repeat(250));
    let numbers = format!("<row>{}</row>", r#"<c s="1"><v>1</v></c>"#.repeat(100)).repeat(500);
    for (way, rows, part, text) in [
        ("unpacked", &sheet, "spare", " ".repeat(100_000_000)),
        (
            "in empty strings",
            &sheet,
            "xl/sharedStrings.xml",
            format!("<sst>{}</sst>", "<si/>".repeat(2_200_000)),
        ),
        ("in styles that copy a format", &sheet, "xl/styles.xml", styles(&"0".repeat(100_000), 2000)),
        ("in numbers shown as long texts", &numbers, "xl/styles.xml", styles(&long_format, 1)),
    ] {
        assert_eq!(problem(workbook(&[rows], &[(part, &text)])), Problem::WorkbookTooLarge, "{way}");
    }
}

#[test]
fn a_cut_workbook_is_refused() {
    let whole = workbook(&[&text_cells(&[("A1", "Mina"), ("A2", "Jun")])], &[]);
    assert_eq!(brief(&read(&whole)), "Mina|Jun");
    assert!(matches!(problem(&whole[..whole.len() / 2]), Problem::DamagedWorkbook { .. }));
}
