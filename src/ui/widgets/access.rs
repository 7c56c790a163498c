//! Names for screen readers, and the focus and keys for the keyboard.

use egui::accesskit::Live;
use egui::{
    Context, CursorIcon, Event, Id, Key, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo,
};

use super::presses;
use crate::ui::theme::colour;

/// Tells screen readers of something that was painted.
pub fn label(ui: &mut Ui, rect: Rect, words: &str) -> Response {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
    ui.skip_ahead_auto_ids(1);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    response
}

/// Has screen readers say `words` whenever they change. `topic` tells announcements apart.
pub fn announce(ui: &Ui, topic: &str, words: &str) {
    let nowhere = Rect::from_min_size(ui.max_rect().min, egui::Vec2::ZERO);
    let response = ui.interact(nowhere, Id::unique((ui.layer_id(), topic)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, words));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Makes a painted thing a control: names it, rings it when it has the focus, and scrolls to it.
pub fn control(ui: &Ui, response: &Response, name: &str, selected: Option<bool>, round: f32) {
    response.widget_info(|| WidgetInfo {
        selected,
        ..WidgetInfo::labeled(Role::Button, response.enabled(), name)
    });
    if response.hovered() && response.enabled() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    show_focus(ui, response, round);
}

pub fn show_focus(ui: &Ui, response: &Response, round: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let painter = ui.painter();
        let ring = Stroke::new(3.0, colour::FOCUS);
        painter.rect_stroke(response.rect.expand(1.0), round + 1.0, ring, StrokeKind::Outside);
    }
}

/// Gives the focus to a screen's main control when the keyboard is in use and nothing has it.
pub fn offer_focus(response: &Response) {
    let ctx = &response.ctx;
    let free = ctx.memory(|it| it.focused().is_none() && it.allows_interaction(response.layer_id));
    if free && response.enabled() && keyboard_in_use(ctx) {
        response.request_focus();
    }
}

/// Gives the focus to the control that opened a dialog, once that has closed.
pub fn return_focus(ctx: &Context, to: Id) {
    ctx.data_mut(|data| data.insert_temp(to.with("owed focus"), true));
}

/// For a control that [`return_focus`] may name. It comes before the screen's main control.
pub fn take_focus_back(response: &Response) {
    let (ctx, owed) = (&response.ctx, response.id.with("owed focus"));
    if ctx.memory(|memory| memory.allows_interaction(response.layer_id))
        && ctx.data_mut(|data| data.remove_temp::<bool>(owed)).is_some()
        && keyboard_in_use(ctx)
    {
        response.request_focus();
    }
}

pub fn keyboard_in_use(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique("keyboard in use")).unwrap_or(false))
}

/// Notes whether the keyboard or the mouse was used last. Called once a frame.
pub fn watch_input(ctx: &Context) {
    let by_keyboard = |event: &Event| match event {
        Event::Key { pressed: true, .. } => Some(true),
        Event::PointerButton { .. } => Some(false),
        _ => None,
    };
    if let Some(in_use) = ctx.input(|input| input.events.iter().rev().find_map(by_keyboard)) {
        ctx.data_mut(|data| data.insert_temp(Id::unique("keyboard in use"), in_use));
    }
}

/// Whether `key` has just gone down, outside any text field and with no dialog in the way.
pub fn key_pressed(ui: &Ui, key: Key) -> bool {
    let is_it = |event: &Event| {
        matches!(event, Event::Key { key: pressed, pressed: true, modifiers, .. }
            if *pressed == key && !modifiers.command && !modifiers.alt)
    };
    listens(ui, key) && ui.input(|input| input.events.iter().any(is_it))
}

/// Whether Escape has been pressed, which then does nothing else. For ending a selection.
pub fn take_escape(ui: &Ui) -> bool {
    key_pressed(ui, Key::Escape)
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape))
}

/// As [`key_pressed`], for as long as it is held.
pub fn key_down(ui: &Ui, key: Key) -> bool {
    listens(ui, key) && ui.input(|input| input.key_down(key))
}

fn listens(ui: &Ui, key: Key) -> bool {
    let listens = takes_keys(ui);
    if listens {
        presses::listen_for(ui.ctx(), key);
    }
    listens
}

pub fn takes_keys(ui: &Ui) -> bool {
    !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Whether a letter has been typed here, outside any field. It waits, with all input after it,
/// for the caller to give a field the focus.
pub fn awaits_field(ui: &Ui) -> bool {
    takes_keys(ui) && presses::keep_stray(ui.ctx())
}

/// Whether a click, or a key that means nothing else, has come with no dialog in the way.
pub fn any_press(ui: &Ui) -> bool {
    Key::ALL.iter().for_each(|&key| presses::listen_for(ui.ctx(), key));
    let is_press = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if ![Key::Escape, Key::Tab].contains(key));
    takes_keys(ui) && ui.input(|it| it.pointer.any_click() || it.events.iter().any(is_press))
}
