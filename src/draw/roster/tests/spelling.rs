use super::support::*;

#[test]
fn unseen_characters_make_no_blank_names_and_no_twins_without_numbers() {
    for unseen in
        ['\u{2062}', '\u{2800}', '\u{200d}', '\u{200c}', '\u{fe0f}', '\u{115f}', '\u{34f}', '\u{e0041}']
    {
        let reading = read(format!("Mina\n{unseen}\nMi{unseen}na{unseen}\nJun"));
        assert_eq!(reading.roster.labels(), ["Mina (1)", "Mina (2)", "Jun"], "{unseen:?}");
        assert_tells(&reading, Notice::NoName(vec![2]));
    }
    assert_eq!(read("Jun ❤\u{fe0f}\nJun ❤").roster.labels(), ["Jun ❤\u{fe0f} (1)", "Jun ❤\u{fe0f} (2)"]);
}

#[test]
fn joined_emoji_and_scripts_keep_their_spelling() {
    let flag = |region: &str| -> String {
        let letters = region.chars().filter_map(|letter| char::from_u32(0xe0000 + letter as u32));
        ['🏴'].into_iter().chain(letters).chain(['\u{e007f}']).collect()
    };
    let names = [
        "👩🏽\u{200d}🚀".to_owned(),
        "👩🏽🚀".to_owned(),
        "🏳\u{fe0f}\u{200d}🌈".to_owned(),
        "1\u{fe0f}\u{20e3}".to_owned(),
        "علی\u{200c}رضا".to_owned(),
        flag("gbsct"),
        flag("gbwls"),
    ];
    assert_eq!(names_with(names.join("\n"), |options| options.merge = true), names.join("|"));
}

#[test]
fn names_that_only_look_alike_stay_apart_and_are_told() {
    let reading = read_with("Mina\nJun\n\u{41c}ina", |options| options.merge = true).unwrap();
    assert_eq!(brief(&reading), "Mina|Jun|\u{41c}ina");
    assert_tells(&reading, Notice::LookAlike(texts(["Mina (line 1) / \u{41c}ina (line 3)"])));
}
