//! The import view, and the choices that last from week to week.

use super::host::Host;
use crate::app::files::FileChosen;
use crate::app::pusher::PusherAction;
use crate::app::pusher::list::choices::Choices;
use crate::app::pusher::list::{ListAction, NameList};
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::store::Store;

const REPORT: &str = "1. Summary\nMeeting title\tQuiz night\nAttended participants\t4\n\n\
    2. Participants\nName\tEmail\tRole\tPoints\n\
    Ada Lee\tada@example.org\tOrganizer\t1\nBo Kim\tbo@example.org\tAttendee\t3\n\
    Cy Dunn\tcy@example.org\tAttendee\t2\nBo Kim\tbo@example.org\tAttendee\t1\nDi Roy\tdi@example.org\tAttendee\t1\n\n\
    3. In-Meeting Activities\nName\tJoin Time\nAda Lee\t9:00\nAda Lee\t9:30\n";

impl TestApp {
    pub(super) fn entered(&self) -> String {
        let entered = self.get::<NameList>().entered().map(|(name, tickets)| format!("{name}*{tickets}"));
        entered.collect::<Vec<_>>().join(", ").replace("*1", "")
    }

    fn click_and_wait_for_file(&mut self, label: impl AsRef<str>) {
        self.click(label);
        self.until(0.0, |app| app.is_enabled(t!("import.use")));
        self.settle();
    }
}

#[test]
fn a_report_is_shown_and_the_host_filters_merges_unticks_and_takes_tickets() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.csv");
    std::fs::write(&path, REPORT).unwrap();
    in_both_languages(Scene::Pusher, |app| {
        app.send(ListAction::SetText("Old\nHand".into()));
        app.send(FileChosen::Open(path.clone()));
        app.until(0.0, |app| app.shows(t!("import.use")));
        app.settle();
        assert_eq!(app.entered(), "Old, Hand");
        assert!(app.shows("a…@example.org") && !app.shows("ada@example.org"));
        app.click(format!("Role: {}", t!("import.any")));
        app.frame(1.0);
        for label in ["Attendee (4)", &t!("import.merge"), &t!("import.as_tickets", column = "Points")] {
            app.click_and_wait_for_file(label);
        }
        app.click_and_wait_for_file("Di Roy");
        app.assert_shows(t!("pusher.count", entrants = 2, coins = 5));
        app.click(t!("import.use"));
        assert_eq!(app.entered(), "Bo Kim*3, Cy Dunn*2");
        app.assert_shows(t!("roster.filtered", column = "Role", rows = 1));

        app.click(t!("import.back_to", file = "report.csv"));
        app.click("2. Participants (5)");
        app.click_and_wait_for_file("3. In-Meeting Activities (2)");
        app.click(t!("common.cancel"));
        assert_eq!(app.entered(), "Bo Kim*3, Cy Dunn*2");
    });
}

#[test]
fn a_pasted_chat_gives_those_who_said_the_word_and_the_paste_stays_as_it_was() {
    let chat = "[20:00] Ada: !join\n[20:01] Bo: hello\n[20:02] Cy: !JOIN now\n[20:03] Ada: !join\n";
    in_both_languages(Scene::Pusher, |app| {
        app.type_into(t!("pusher.names_hint"), chat);
        assert_eq!(app.entered(), "Ada, Bo, Cy");
        app.click(t!("import.only_who_said", word = "!join"));
        assert_eq!((app.entered(), &*app.get::<Settings>().names), ("Ada, Cy".into(), chat));
        app.send(ListAction::SetText("Di\nEve".into()));
        assert_eq!(app.entered(), "Di, Eve");
    });
}

#[test]
fn drawing_again_and_leaving_out_past_winners_keep_the_text_and_outlast_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let open = || TestApp::with_store(Scene::Pusher, Store::at(home.path().into()));
    let text = "1. Ada*2\n2. Lee, Bo\n3. Cy\n4. Di\n5. Eve\n";
    let mut app = open();
    app.start_draw(text, 1, "week 1");
    let first = app.finish_draw(1.0).winners()[0].clone();
    app.click(t!("pusher.draw_again"));
    app.send(PusherAction::Unlock);
    let rest = app.entered();
    assert!(!rest.contains(&first) && app.get::<NameList>().entered().count() == 4);
    assert_eq!(app.get::<Settings>().names, text);
    drop(app);

    let mut app = open();
    assert_eq!(app.entered(), rest);
    app.click(&first);
    assert!(app.entered().contains(&first));
    app.click(t!("weekly.title"));
    app.click(t!("weekly.winners", count = 1));
    assert_eq!(app.entered(), rest);
}

#[test]
fn other_lists_leave_people_out_and_favour_members() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("members.csv");
    std::fs::write(&path, "Name,Since\nBO,2020\n").unwrap();
    in_both_languages(Scene::Pusher, |app| {
        for action in
            [ListAction::SetText("ada".into()), ListAction::SetNameToSave("Staff".into()), ListAction::Save]
        {
            app.send(action);
        }
        app.send(ListAction::SetText("Ada\nBo*2\nCy".into()));
        app.click(t!("weekly.title"));
        app.frame(1.0);
        for label in [&t!("weekly.nobody"), "Staff", &t!("weekly.no_members"), &t!("weekly.from_file")] {
            app.click(label);
        }
        app.choose_file(&path);
        app.until(0.0, |app| app.entered() == "Bo*4, Cy");
        app.settle();
        app.assert_shows(t!("roster.excluded", total = 1, names = "Ada"));
    });
}

#[test]
fn the_first_format_of_the_choices_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    let stored = include_str!("../../../../tests/fixtures/v1/list-choices.json");
    std::fs::write(home.path().join("list-choices.json"), stored).unwrap();
    let (choices, _) = Store::at(home.path().into()).load::<Choices>();
    assert_eq!(
        serde_json::to_value(choices).unwrap(),
        serde_json::from_str::<serde_json::Value>(stored).unwrap()["data"]
    );
}
