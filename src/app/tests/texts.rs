use std::collections::BTreeSet;
use std::path::Path;

use crate::cube::Face;
use crate::draw::Variant;
use crate::solve::{Method, Stage};

/// The keys written out in `t!("…")` in the Rust files below this path.
fn written_keys(path: &Path, keys: &mut BTreeSet<String>) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| written_keys(&entry.unwrap().path(), keys));
    }
    let source = std::fs::read_to_string(path).unwrap();
    for (at, call) in
        source.match_indices("t!(").filter(|(at, _)| !source[..*at].ends_with(char::is_alphanumeric))
    {
        let literal =
            source[at + call.len()..].trim_start().strip_prefix('"').and_then(|rest| rest.split('"').next());
        keys.extend(literal.filter(|key| key.contains('.') && !key.contains(' ')).map(str::to_owned));
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split("%{").skip(1).filter_map(|rest| rest.split('}').next()).collect()
}

#[test]
fn every_text_is_there_in_both_languages_with_the_same_placeholders() {
    use Stage::*;
    let mut keys = BTreeSet::new();
    written_keys(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut keys);
    assert!(keys.len() > 300, "{}", keys.len());
    let stages = [Cross, F2l, Oll, Pll, Orient, Place, Eo, Dr, Finish, Whole].map(Stage::name);
    for (groups, names) in [
        (["method", "method_note"], Method::ALL.map(Method::name).to_vec()),
        (["variant", "variant_note"], Variant::ALL.map(Variant::name).to_vec()),
        (["stage", "goal"], stages.to_vec()),
    ] {
        keys.extend(groups.iter().flat_map(|group| names.iter().map(move |name| format!("{group}.{name}"))));
    }
    keys.extend(crate::app::cube::story::state::CHAPTERS.map(|method| format!("story.{}", method.name())));
    keys.extend(Face::ALL.map(|face| format!("side.{face}")));

    let backend = crate::_rust_i18n_backend();
    keys.extend(backend.messages_for_locale("en").unwrap().into_iter().map(|(key, _)| key.into_owned()));
    for key in keys.iter().filter(|key| !key.starts_with('_')) {
        let [english, korean] = ["en", "ko"].map(|locale| {
            backend.translate(locale, key).unwrap_or_else(|| panic!("{key} has no {locale} text"))
        });
        assert_eq!(placeholders(&english), placeholders(&korean), "{key}");
    }
}
