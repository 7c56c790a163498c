//! Tells a press that was meant from a slip of the hand, before any screen sees it.
//!
//! - The second half of a double press is dropped, whatever has come under it since the first.
//! - Words that are typed outside a field press nothing, and go to a field if there is one.
//! - A frame gets one press at most, so that a slow machine neither loses nor merges any.

use std::collections::VecDeque;

use egui::{Context, Event, Id, Key, LayerId, Plugin, Pos2, RawInput, Response, Ui};

/// In seconds: the systems' usual limit for a double click.
const DOUBLE_PRESS: f64 = 0.5;
/// How far a hand strays between the halves of a double click, in points.
const WOBBLE: f32 = 14.0;
/// Events carry no time of their own. What arrives within this many frames of a press was done
/// before its result could be seen, however long those frames took.
const FRAMES_TO_SHOW: u64 = 2;
/// How many seconds after a typed letter a screen's own letters, or Enter and Space, count again.
const LETTERS_WAIT: f64 = 1.0;
const BUTTONS_WAIT: f64 = 3.0;

#[derive(Default)]
struct Presses {
    waiting: VecDeque<(Event, Moment)>,
    /// The frame that has had its events.
    served: Option<u64>,
    last: Option<(Press, Moment)>,
    held: Option<Key>,
    /// The keys that the screen listens for.
    shortcuts: Vec<Key>,
    /// When a letter that is none of them was last typed outside a field.
    typed_at: Option<f64>,
    /// This frame's such letter, until a field claims it.
    stray: Option<(Event, Moment)>,
    /// The field that last had the focus, and the last frame that showed it.
    field: Option<(Id, LayerId, u64)>,
}

#[derive(Clone, Copy)]
struct Moment {
    time: f64,
    frame: u64,
}

#[derive(Clone, Copy)]
enum Press {
    Pointer(Pos2),
    Key(Key),
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(Presses::default());
    // A click is a click, however slow the finger or the frame.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
}

/// Lets the press that was just made be followed at once by the same, as on a stepper.
pub fn count_each(ctx: &Context) {
    ctx.with_plugin(|presses: &mut Presses| presses.last = None);
}

/// Says that in this frame the screen listens for `key`, so that it is not taken for typing.
pub fn listen_for(ctx: &Context, key: Key) {
    ctx.with_plugin(|presses: &mut Presses| presses.shortcuts.push(key));
}

/// Gives stray typing to the field that was last typed in, or else to the first empty one.
pub fn offer_field(field: &Response, is_empty: bool) {
    let (ctx, frame) = (&field.ctx, field.ctx.cumulative_frame_nr());
    if !field.enabled() || !ctx.memory(|memory| memory.allows_interaction(field.layer_id)) {
        return;
    }
    if field.is_pointer_button_down_on() {
        // A double click selects a word.
        count_each(ctx);
    }
    let has_focus = field.has_focus();
    let claimed = ctx.with_plugin(|presses: &mut Presses| {
        let last = presses.field.filter(|&(.., shown)| shown + 1 >= frame).map(|(id, ..)| id);
        if has_focus || last == Some(field.id) {
            presses.field = Some((field.id, field.layer_id, frame));
        }
        last.map_or(is_empty, |id| id == field.id) && presses.keep_stray()
    });
    if claimed == Some(true) {
        field.request_focus();
    }
}

/// Keeps this frame's stray letter for the next frame. Says whether there was one.
pub(super) fn keep_stray(ctx: &Context) -> bool {
    ctx.with_plugin(Presses::keep_stray) == Some(true)
}

/// Whether the field that was last typed in is on show in this layer.
pub fn has_typed_in(ctx: &Context, layer: LayerId) -> bool {
    let field = ctx.with_plugin(|presses: &mut Presses| presses.field).flatten();
    field.is_some_and(|(_, of, shown)| of == layer && shown == ctx.cumulative_frame_nr())
}

/// Whether events are still waiting for their frame.
#[cfg(test)]
pub fn are_waiting(ctx: &Context) -> bool {
    ctx.with_plugin(|presses: &mut Presses| !presses.waiting.is_empty()) == Some(true)
}

impl Plugin for Presses {
    fn debug_name(&self) -> &'static str {
        "presses"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let frame = ctx.cumulative_frame_nr();
        let time = input.time.unwrap_or_else(|| ctx.time() + f64::from(input.predicted_dt));
        self.waiting.extend(input.events.drain(..).map(|event| (event, Moment { time, frame })));
        if self.served.replace(frame) != Some(frame) {
            input.events = self.next_events(frame, ctx.text_edit_focused());
        }
        self.shortcuts.clear();
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let frame = ui.ctx().cumulative_frame_nr();
        let is_showing = self.last.is_some_and(|(_, at)| frame < at.frame + FRAMES_TO_SHOW);
        if is_showing || !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

impl Presses {
    fn keep_stray(&mut self) -> bool {
        let Some(letter) = self.stray.take() else { return false };
        self.waiting.push_front(letter);
        self.typed_at = None;
        true
    }

    /// All that is waiting, up to the first press or release.
    fn next_events(&mut self, frame: u64, in_field: bool) -> Vec<Event> {
        self.stray = None;
        let mut events = Vec::new();
        while let Some((event, at)) = self.waiting.pop_front() {
            let (counts, ends_frame) = match event {
                Event::PointerButton { pos, pressed: true, .. } => {
                    self.typed_at = None;
                    (!self.repeats(Press::Pointer(pos), at, frame), true)
                }
                Event::PointerButton { .. } => {
                    if let Some((_, pressed)) = &mut self.last {
                        pressed.frame = frame;
                    }
                    (true, true)
                }
                Event::Key { key, pressed: true, modifiers, .. } => {
                    let edits = modifiers.command || (in_field && !leaves_field(key));
                    (edits || self.key_counts(key, at, frame), !edits)
                }
                Event::Key { pressed: false, .. } | Event::WindowFocused(_) => {
                    self.held = None;
                    (true, false)
                }
                Event::Text(_) if in_field => {
                    self.last = None;
                    (true, false)
                }
                Event::Text(_) => {
                    self.stray = Some((event.clone(), at));
                    (true, true)
                }
                _ => (true, false),
            };
            if counts {
                events.push(event);
            }
            if ends_frame {
                break;
            }
        }
        events
    }

    fn key_counts(&mut self, key: Key, at: Moment, frame: u64) -> bool {
        // A key is followed by the letter that it types, if it types one.
        let letter = self.waiting.pop_front_if(|(event, _)| matches!(event, Event::Text(_)));
        if moves_about(key) {
            (self.last, self.typed_at) = (None, None);
            return true;
        }
        let is_held = self.held.replace(key) == Some(key);
        let is_slip = is_held || self.repeats(Press::Key(key), at, frame);
        let pause = self.typed_at.map_or(f64::INFINITY, |typed| at.time - typed);
        match key {
            Key::Enter | Key::Space if pause < BUTTONS_WAIT => {
                self.typed_at = Some(at.time);
                false
            }
            Key::Enter | Key::Space => !is_slip,
            _ if letter.is_none() => !is_slip,
            _ if self.shortcuts.contains(&key) => !is_slip && pause >= LETTERS_WAIT,
            _ => {
                (self.stray, self.typed_at) = (letter, Some(at.time));
                false
            }
        }
    }

    /// Remembers the press, and says whether it is the last one over again.
    fn repeats(&mut self, press: Press, at: Moment, frame: u64) -> bool {
        let Some((last, then)) = self.last.replace((press, Moment { frame, ..at })) else {
            return false;
        };
        let is_same = match (last, press) {
            (Press::Pointer(a), Press::Pointer(b)) => a.distance(b) <= WOBBLE,
            (Press::Key(a), Press::Key(b)) => a == b,
            (Press::Pointer(_), Press::Key(_)) | (Press::Key(_), Press::Pointer(_)) => false,
        };
        is_same && (at.time - then.time <= DOUBLE_PRESS || at.frame <= then.frame + FRAMES_TO_SHOW)
    }
}

fn leaves_field(key: Key) -> bool {
    matches!(key, Key::Enter | Key::Tab | Key::Escape)
}

/// These decide nothing, so they may be repeated or held.
fn moves_about(key: Key) -> bool {
    use Key::*;
    matches!(key, Tab | ArrowUp | ArrowDown | ArrowLeft | ArrowRight | PageUp | PageDown)
}
