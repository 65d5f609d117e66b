//! What a command's output must not replace.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::draw::{Outcome, outcome};

/// A host's folder, with the stored files in `home`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path("home")).unwrap();
        for (name, text) in [
            ("names.txt", "Ada\nBo\nCy\nDi"),
            ("out.txt", "Di"),
            ("members.txt", "Bo"),
            ("logo.png", "a picture"),
            ("round.json", include_str!("../fixtures/v2/round-42.json")),
            ("home/history.json", include_str!("../fixtures/v2/history.json")),
            ("home/history.json.damaged-1", "{"),
        ] {
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_twistfall"));
        command.current_dir(self.0.path()).env("TWISTFALL_HOME", self.path("home")).args(line.split(' '));
        command
    }

    fn run(&self, line: &str) -> Outcome {
        outcome(&mut Command::from_std(self.command(line)))
    }

    fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let entries = ["", "home"].into_iter().flat_map(|name| fs::read_dir(self.path(name)).unwrap());
        entries.map(|entry| entry.unwrap().path()).map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// Before any work: nothing is printed, no seed is made up, and no file changes.
    #[track_caller]
    fn assert_refuses(&self, line: &str, cause: &str) {
        let before = self.files();
        let Outcome { code, stdout, stderr } = self.run(line);
        assert_eq!((code, &*stdout), (2, ""), "{line}: {stderr}");
        assert!(stderr.contains(cause) && !stderr.contains("seed:"), "{line}: {stderr}");
        assert!(self.files() == before, "{line}");
    }

    /// Other names for the file, which end in `.png` so that `render` takes them.
    fn links_to(&self, name: &str) -> Vec<String> {
        let [hard, soft] = ["hard", "soft"].map(|kind| format!("{kind}-{}.png", name.replace('/', "-")));
        fs::hard_link(self.path(name), self.path(&hard)).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(name, self.path(&soft)).unwrap();
        [hard, soft].into_iter().filter(|link| self.path(link).exists()).collect()
    }
}

const LISTS: &str = "--names names.txt --exclude out.txt --bonus members.txt";
/// Each command that writes a file, up to the file's name.
const WRITERS: &[&str] = &[
    "history --csv",
    "sheet pll -o",
    "survey --count 1 --csv",
    "draw --names names.txt --receipt",
    #[cfg(feature = "app")]
    "render cube R -o",
    #[cfg(feature = "app")]
    "render pusher --names names.txt -o",
];

#[test]
fn no_output_replaces_an_input() {
    let folder = Folder::new();
    for (flag, name) in [("--names", "names.txt"), ("--exclude", "out.txt"), ("--bonus", "members.txt")] {
        for output in [vec![name.to_owned(), format!("home/../{name}")], folder.links_to(name)].concat() {
            folder.assert_refuses(&format!("draw {LISTS} --receipt {output}"), flag);
            #[cfg(feature = "app")]
            folder.assert_refuses(&format!("render pusher {LISTS} -o {output}"), flag);
        }
    }
    let with_round = format!("draw {LISTS} --beacon-round 42 --beacon round.json");
    folder.assert_refuses(&format!("{with_round} --receipt ./round.json"), "--beacon");
    #[cfg(feature = "app")]
    {
        folder.assert_refuses(&format!("render pusher {LISTS} --logo logo.png -o logo.png"), "--logo");
        folder.assert_refuses("render pusher --receipt logo.png -o ./logo.png", "--receipt");
    }
}

#[test]
fn a_receipt_does_not_replace_a_list_on_standard_input() {
    let folder = Folder::new();
    let (before, list) = (folder.files(), fs::File::open(folder.path("names.txt")).unwrap());
    let output = folder.command("draw --names - --receipt names.txt").stdin(list).output().unwrap();
    assert_eq!((output.status.code(), folder.files()), (Some(2), before));
}

#[test]
fn no_output_replaces_or_makes_a_stored_file() {
    let folder = Folder::new();
    let names = ["home/history.json", "home/../home/lists.json", "home/history.json.damaged-1"];
    for output in [names.map(str::to_owned).to_vec(), folder.links_to(names[0])].concat() {
        for command in WRITERS {
            folder.assert_refuses(&format!("{command} {output}"), "its own data");
        }
    }
    for output in ["history.json", "home/history.csv"] {
        assert_eq!(folder.run(&format!("history --csv {output}")).code, 0);
        assert!(fs::read_to_string(folder.path(output)).unwrap().contains("winner"));
    }
}

#[test]
fn a_receipt_replaces_only_that_of_its_own_draw() {
    let folder = Folder::new();
    let draw = "draw --json --names names.txt --receipt r.json";
    let first = folder.run(&format!("{draw} --seed 1")).json();
    for other in ["", " --seed 2", " --seed 1 --title Again", " --seed 1 --winners 2", " --seed 1 --rules 1"]
    {
        folder.assert_refuses(&format!("{draw}{other}"), "another draw");
    }
    folder.assert_refuses(&format!("{draw} --beacon-round 42 --beacon round.json"), "another draw");
    let again = folder.run(&format!("{draw} --seed 1 --absent {}", first["winners"][0].as_str().unwrap()));
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(folder.path("r.json")).unwrap()).unwrap();
    assert!(saved == again.json() && saved["absent"] == first["winners"]);

    fs::write(folder.path("r.json"), r#"{"format_version": 99, "rules_version": 9}"#).unwrap();
    folder.assert_refuses(&format!("{draw} --seed 1"), "another draw");
}

#[test]
#[cfg(windows)]
fn a_file_that_excel_holds_open_is_refused_before_the_work() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ: u32 = 1;
    let folder = Folder::new();
    let _excel = fs::File::options().read(true).share_mode(SHARE_READ).open(folder.path("logo.png")).unwrap();
    for command in WRITERS {
        folder.assert_refuses(&format!("{command} logo.png"), "another program has it open");
    }
}

#[test]
fn a_name_that_no_file_can_have_is_refused_and_leaves_no_draft() {
    let name = if cfg!(windows) { "a?".to_owned() } else { "a".repeat(300) };
    for command in WRITERS {
        let (folder, line) = (Folder::new(), format!("{command} {name}.png"));
        let (before, Outcome { code, stderr, .. }) = (folder.files(), folder.run(&line));
        assert!(code == 2 && stderr.contains(&name), "{stderr}");
        assert!(folder.files() == before, "{command}");
    }
}

#[test]
fn a_folder_given_as_a_list_is_called_one() {
    Folder::new().assert_refuses("roster --names home", "it is a folder");
}
