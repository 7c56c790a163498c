//! The code that guests scan to send their photos. They can send them for as long as this lives.

use super::adding::Adding;
use super::prelude::*;
use crate::phones::Room;
use crate::ui::screens::phones::invitation::Invitation;
use crate::ui::state::phones::{self, Purpose};

#[derive(Default)]
pub struct FromPhones {
    invitation: Invitation,
    room: Option<Room>,
}

impl FromPhones {
    pub fn open(app: &mut App) -> Box<Self> {
        if app.phones.server.is_none() {
            phones::survey(app, Purpose::SwitchOn);
        }
        Box::default()
    }

    pub fn receive(&mut self, app: &mut App, editing: &mut Editing, adding: &mut Adding) {
        let Some(room) = app.phones.server.as_ref().map(|it| it.room().clone()) else { return };
        for imported in room.take_photos() {
            adding.add(app, editing, imported);
        }
        room.open_album(&editing.folder, editing.set());
        self.room = Some(room);
    }

    /// Takes in what has been promised to a phone, and lets no more come.
    pub fn close(&mut self, app: &mut App, editing: &mut Editing, adding: &mut Adding) {
        for imported in self.room.take().iter().flat_map(Room::close_album) {
            adding.add(app, editing, imported);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, mut side: Rect, app: &App) -> Option<Go> {
        let done = Button::cream(say!(done)).named(say!(editor_phones_done)).wide();
        let is_done = layout::bottom(ui, "done", &mut side, |ui| done.pressed(ui));
        Text::lead(say!(editor_phones_scan)).centred().put_top(ui, &mut side);
        layout::column(ui, "invitation", side, |ui| {
            match (&app.phones.server, &app.phones.problem) {
                (Some(server), _) if server.room().is_locked() => {
                    controls::problem(ui, say!(phones_locked_heading));
                    if Button::plain(say!(editor_phones_unlock)).wide().pressed(ui) {
                        server.room().set_locked(false);
                    }
                }
                (Some(server), _) => self.invitation.ui(ui, side, &app.phones, server),
                (None, Some(problem)) => controls::problem(ui, problem),
                (None, None) => {}
            }
        });
        is_done.then_some(Go::Cards)
    }
}

impl Drop for FromPhones {
    fn drop(&mut self) {
        self.room.iter().for_each(|room| drop(room.close_album()));
    }
}
