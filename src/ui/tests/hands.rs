//! A real pointer and keyboard, with real pauses between their presses.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};

use super::driver::Driver;

pub fn click_at(pos: Pos2) -> Vec<Event> {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let half = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    vec![Event::PointerMoved(pos), half(true), half(false)]
}

/// A key going down and up, with what it types. A newline stands for Enter.
pub fn stroke(letter: char) -> Vec<Event> {
    let key = if letter == '\n' { Some(Key::Enter) } else { Key::from_name(&letter.to_string()) };
    let half = |pressed| {
        let modifiers = Modifiers::NONE;
        key.map(|key| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
    };
    let text = (letter != '\n').then(|| Event::Text(letter.into()));
    [half(true), text, half(false)].into_iter().flatten().collect()
}

impl Driver {
    /// One frame, which comes `seconds` after the last and brings all these events.
    pub fn frame(&mut self, seconds: f64, events: Vec<Event>) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// The events, and then `seconds` of quick frames.
    pub fn act(&mut self, events: Vec<Event>, seconds: f64) {
        const FRAMES: u8 = 5;
        self.frame(0.0, events);
        for _ in 0..FRAMES {
            self.frame(seconds / f64::from(FRAMES), Vec::new());
        }
    }

    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> Pos2 {
        self.control(label).rect().center()
    }

    /// Two clicks in one place, `seconds` apart.
    #[track_caller]
    pub fn double_click(&mut self, label: &str, seconds: f64) {
        let place = self.place_of(label);
        self.act(click_at(place), seconds);
        self.act(click_at(place), seconds);
        self.settle();
    }

    /// From one control to another, in a single move of the pointer.
    pub fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|label| self.place_of(label));
        self.act(click_at(from)[..2].to_vec(), 0.1);
        self.act(vec![Event::PointerMoved(to)], 0.1);
        self.act(click_at(to)[2..].to_vec(), 0.6);
        self.settle();
    }

    /// Types at a brisk pace, wherever the focus happens to be.
    pub fn drag_through(&mut self, places: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        };
        self.frame(1.0, vec![Event::PointerMoved(places[0]), button(places[0], true)]);
        for &place in &places[1..] {
            self.frame(0.1, vec![Event::PointerMoved(place)]);
        }
        self.act(vec![button(places[places.len() - 1], false)], 0.1);
    }

    /// Turns the wheel with the pointer at a place. Up is positive.
    pub fn wheel(&mut self, place: Pos2, points: f32) {
        let (unit, delta) = (egui::MouseWheelUnit::Point, egui::vec2(0.0, points));
        let (phase, modifiers) = (egui::TouchPhase::Move, Default::default());
        self.act(vec![Event::PointerMoved(place)], 0.1);
        self.act(
            vec![Event::MouseWheel {
                unit,
                delta,
                phase,
                modifiers,
                source: egui::MouseWheelSource::Wheel,
            }],
            2.0,
        );
        self.settle();
    }

    pub fn type_keys(&mut self, text: &str) {
        for letter in text.chars() {
            self.act(stroke(letter), 0.15);
        }
        self.settle();
    }

    /// What is in the field with this label.
    #[track_caller]
    pub fn typed(&mut self, label: &str) -> String {
        self.control(label).value().unwrap_or_default()
    }
}
