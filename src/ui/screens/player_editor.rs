//! Changing a player's name, colour and face, and whether they are a little one.

use super::face_choice::{FaceChoice, pick};
use super::face_maker::FaceMaker;
use super::name_entry;
use super::player_photo::PhotoChoice;
use crate::series::Command;
use crate::series::player::{Colour, FACES_AT_ONCE, Player};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::rename;

pub struct PlayerEditor {
    original: Player,
    draft: Player,
    faces: FaceChoice,
    maker: Option<FaceMaker>,
    photo_choice: Option<PhotoChoice>,
    has_had_focus: bool,
    /// Whether it is asking before it throws the changes away.
    leaving: bool,
}

impl PlayerEditor {
    pub fn new(draft: Player) -> Self {
        Self {
            original: draft.clone(),
            draft,
            faces: FaceChoice::default(),
            maker: None,
            photo_choice: None,
            has_had_focus: false,
            leaving: false,
        }
    }

    /// Shows the dialog, if there is one, and empties the slot when it closes.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, app: &mut App) {
        let Some(editor) = slot else { return };
        if let Some(maker) = &mut editor.maker {
            let window = ui.ctx().content_rect().size().min(size::USUAL_WINDOW);
            let open = dialog::show(ui, say!(players_make_face_title), width::LARGE_DIALOG, |ui| {
                let rect = layout::strip(ui, window.y * 0.68);
                if maker.ui(ui, rect, &mut editor.draft.face, || app.table.rng()) {
                    editor.draft.photo = None;
                }
                dialog::close_button(ui, say!(done));
            });
            if !open {
                editor.maker = None;
            }
        } else if editor.photo_choice.is_some() {
            dialog::keep_open(&mut editor.photo_choice, |it| {
                it.show(ui, app, &mut editor.draft.photo)
            });
        } else if editor.leaving {
            let (title, detail) = (say!(players_leave_title), say!(players_leave_detail));
            match dialog::confirm(ui, title, detail, Button::danger(say!(players_leave))) {
                Some(true) => *slot = None,
                answer => editor.leaving = answer.is_none(),
            }
        } else if !dialog::show(ui, say!(players_edit_title), width::FORM, |ui| {
            editor.form(ui, app)
        }) {
            editor.leaving = true;
            if editor.draft == editor.original {
                *slot = None;
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, app: &mut App) {
        let mut head = layout::strip(ui, avatar_size::HUGE);
        avatar::paint(ui, head.take_left(head.height(), space::PAD), &self.draft);
        let name = layout::column(ui, "name", head, |ui| self.name(ui, app));
        name_entry::little_switch(ui, &mut self.draft.little);
        self.colours(ui);
        if let Some((_, look)) = self.faces.ui(ui, &self.draft, FACES_AT_ONCE) {
            (self.draft.face, self.draft.photo) = (look, None);
        }
        layout::wrap(ui, |ui| {
            if Button::plain(say!(players_make_face)).pressed(ui) {
                self.maker = Some(FaceMaker::default());
            }
            if Button::plain(say!(players_use_photo)).pressed(ui) {
                self.photo_choice = Some(PhotoChoice::default());
            }
        });
        dialog::buttons(ui, |ui| {
            if Button::gold(say!(players_save)).enabled(name.is_some()).closes(ui) {
                self.draft.name = name.unwrap_or_default();
                // Refused when they are not in the series on the table, which is no matter.
                let _ = app.table.command(Command::Update(self.draft.clone()));
                app.roster.remember(self.draft.clone());
                self.original = self.draft.clone();
            }
            Button::plain(say!(cancel)).closes(ui);
            if let Some(at) = app.roster.players.iter().position(|it| it.id == self.draft.id)
                && Button::quiet(say!(players_forget)).closes(ui)
            {
                forget(app, at);
                self.original = self.draft.clone();
            }
        });
    }

    /// Returns the name, if it is fit for use.
    fn name(&mut self, ui: &mut Ui, app: &App) -> Option<String> {
        let typed = &mut self.draft.name;
        let field = controls::field(ui, say!(players_name), typed);
        controls::move_on(&field, &field);
        if !self.has_had_focus && !ui.is_sizing_pass() {
            self.has_had_focus = true;
            rename::focus_and_select(&field, typed);
        }

        let series = app.table.view().filter(|it| it.standings.player(self.draft.id).is_some());
        let rows = series.iter().flat_map(|it| &it.standings.rows);
        let members: Vec<_> = rows.map(|row| row.player.clone()).collect();
        let name = name_entry::checked(app, typed, &members, Some(self.draft.id));
        name_entry::problem(ui, name.as_ref().err());
        name.ok()
    }

    fn colours(&mut self, ui: &mut Ui) {
        ui.add(Text::caption(say!(players_colour)));
        let count = Colour::ALL.len();
        let spots = layout::grid(ui, count, count, avatar_size::MEDIUM, space::GAP);
        for (choice, spot) in Colour::ALL.into_iter().zip(spots) {
            ui.painter().circle_filled(spot.center(), spot.height() / 2.0, colour::player(choice));
            if pick(ui, spot, choice.name(), self.draft.colour == choice) {
                self.draft.colour = choice;
            }
        }
    }
}

/// Not while they are in a championship, which would go on seating them.
fn forget(app: &mut App, at: usize) {
    let Player { id, name, .. } = &app.roster.players[at];
    if let Some(championship) = app.championship_of(*id) {
        let why = say!(players_still_playing, name, championship = championship.name);
        return app.notices.warn(why);
    }
    let player = app.roster.players.remove(at);
    let news = say!(players_forgotten, name = player.name);
    app.notices.offer_undo(news, |app| app.roster.remember(player));
}
