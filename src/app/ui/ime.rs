//! Keeps a half-typed Hangul syllable when a click takes the focus from its field.
//!
//! An input method ends a syllable by clearing it and then committing it. If the field loses the
//! focus between the two, it sees only the clearing. So after a click the clearing is dropped: the
//! syllable stays in the field, and the commit replaces it if it still arrives.

use bevy::prelude::*;
use bevy_egui::egui::{Event, ImeEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, guard_syllable.after(EguiPreUpdateSet::ProcessInput));
}

fn guard_syllable(mut input: Single<&mut EguiInput>, mut syllable: Local<Syllable>) {
    syllable.filter(&mut input.events);
}

#[derive(Default)]
struct Syllable {
    open: bool,
    clicked_away: bool,
}

impl Syllable {
    fn filter(&mut self, events: &mut Vec<Event>) {
        let pressed = events.iter().any(|event| matches!(event, Event::PointerButton { pressed: true, .. }));
        self.clicked_away |= self.open && pressed;
        events.retain(|event| {
            match event {
                Event::Ime(ImeEvent::Preedit { text, .. }) if text.is_empty() && self.clicked_away => {
                    return false;
                }
                Event::Ime(ImeEvent::Preedit { text, .. }) => {
                    *self = Syllable { open: !text.is_empty(), ..default() }
                }
                Event::Ime(ImeEvent::Commit(_)) => *self = Syllable::default(),
                _ => {}
            }
            true
        });
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{self, PointerButton};

    use super::*;

    fn composing(text: &str) -> Event {
        Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None })
    }

    fn commit(text: &str) -> Event {
        Event::Ime(ImeEvent::Commit(text.into()))
    }

    fn button(pressed: bool) -> Event {
        let (pos, button) = (egui::pos2(600.0, 400.0), PointerButton::Primary);
        Event::PointerButton { pos, button, pressed, modifiers: default() }
    }

    /// What a field holds after 하 is typed, 늘 is begun, and these frames follow.
    fn text_after(frames: Vec<Vec<Event>>) -> String {
        let (ctx, mut text, mut syllable) = (egui::Context::default(), String::new(), Syllable::default());
        let typing =
            vec![vec![], vec![], vec![composing("하"), composing(""), commit("하")], vec![composing("늘")]];
        for (frame, mut events) in typing.into_iter().chain(frames).enumerate() {
            syllable.filter(&mut events);
            let mut output = ctx.run_ui(egui::RawInput { events, ..default() }, |ui| {
                let field = ui.text_edit_multiline(&mut text);
                if frame == 0 {
                    field.request_focus();
                }
            });
            output.textures_delta.clear();
        }
        text
    }

    #[test]
    fn a_click_in_mid_syllable_keeps_the_syllable_once_whenever_the_commit_comes() {
        let (press, release, clear, done) = (button(true), button(false), composing(""), commit("늘"));
        for frames in [
            vec![vec![&press, &clear], vec![&release], vec![&done]],
            vec![vec![&press], vec![&clear, &done], vec![&release]],
            vec![vec![&clear, &done, &press, &release]],
            vec![vec![&press], vec![&release], vec![&clear]],
        ] {
            let frames: Vec<Vec<Event>> =
                frames.into_iter().map(|frame| frame.into_iter().cloned().collect()).collect();
            assert_eq!(text_after(frames.clone()), "하늘", "{frames:?}");
        }
    }

    #[test]
    fn erasing_a_syllable_still_works() {
        assert_eq!(text_after(vec![vec![composing("")]]), "하");
    }
}
