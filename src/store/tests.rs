use super::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Note {
    text: String,
}

impl Document for Note {
    const FILE: &str = "note.json";
    const VERSION: u32 = 1;
}

fn note() -> Note {
    Note { text: "하늘".into() }
}

#[test]
fn a_saved_document_comes_back() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().join("not/yet/there"));
    assert_eq!(store.load(), (Note::default(), None));
    store.save(&note()).unwrap();
    assert_eq!(store.load(), (note(), None));
}

#[test]
fn every_damaged_file_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let (store, path) = (Store::at(home.path().into()), home.path().join(Note::FILE));
    fs::write(&path, "{first").unwrap();
    let (_, Some(StoreNotice::SetAside { kept_at: first, .. })) = store.load::<Note>() else { panic!() };
    fs::write(&path, "{second").unwrap();
    let Err(StoreNotice::SetAside { kept_at: second, .. }) = store.save(&note()) else { panic!() };
    assert_eq!(fs::read_to_string(first).unwrap(), "{first");
    assert_eq!(fs::read_to_string(second).unwrap(), "{second");
    assert_eq!(store.load(), (note(), None));
}

#[test]
fn a_later_releases_file_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let (store, path) = (Store::at(home.path().into()), home.path().join(Note::FILE));
    let newer = r#"{"version": 2, "pages": []}"#;
    fs::write(&path, newer).unwrap();
    assert_eq!(store.load(), (Note::default(), Some(StoreNotice::Newer { path: path.clone() })));
    assert_eq!(store.save(&note()), Err(StoreNotice::Newer { path: path.clone() }));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_home_that_cannot_be_written_is_only_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let store = Store::at(file.path().join("home"));
    assert_eq!(store.load(), (Note::default(), None));
    assert!(matches!(store.save(&note()), Err(StoreNotice::NotSaved { .. })));
}

#[test]
fn no_store_keeps_nothing() {
    Store::none().save(&note()).unwrap();
    assert_eq!(Store::none().load(), (Note::default(), None));
}

#[test]
fn changes_made_at_once_are_all_kept() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for letter in ['a', 'b', 'c', 'd'] {
            let store = Store::at(home.path().into());
            scope.spawn(move || {
                (0..10).for_each(|_| drop(store.update(|note: &mut Note| note.text.push(letter))))
            });
        }
    });
    let (stored, notice) = Store::at(home.path().into()).update(|_: &mut Note| ());
    assert_eq!((stored.unwrap().text.len(), notice), (40, None));
}

#[test]
fn a_file_saved_again_by_notepad_opens_unless_its_text_was_garbled() {
    let home = tempfile::tempdir().unwrap();
    let (store, path) = (Store::at(home.path().into()), home.path().join(Note::FILE));
    let marked = "\u{feff}{\"version\": 1,\r\n\"data\": {\"text\": \"하늘\"}}\r\n";
    for bytes in [marked.into(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(store.load(), (note(), None));
    }
    fs::write(&path, encoding_rs::EUC_KR.encode(&marked[3..]).0).unwrap();
    assert!(matches!(store.load::<Note>().1, Some(StoreNotice::SetAside { .. })));
}
