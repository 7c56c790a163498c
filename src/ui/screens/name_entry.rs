//! Adding a player: their name, a face, and whether they are a little one.

use super::face_choice::FaceChoice;
use crate::base::id::PlayerId;
use crate::games::mystery::Level;
use crate::series::player::{self, BadName, FACES_AT_ONCE, Player};
use crate::ui::screens::prelude::*;

/// Kept by the window, so that somebody who was never added outlives their screen.
#[derive(Clone, Default)]
struct Draft {
    name: String,
    little: bool,
    /// Which of the suggested faces.
    face: usize,
    faces: FaceChoice,
    /// It decides which faces are suggested.
    id: Option<PlayerId>,
}

fn key() -> Id {
    Id::unique("new player")
}

/// The form, in a column's flow. The new player is remembered.
pub fn ui(ui: &mut Ui, app: &mut App) {
    form(ui, app, &[], false);
}

/// The form by itself, for somebody whose name and colour differ from `also` too. Returns whether
/// it stays open.
pub fn dialog(
    ui: &Ui,
    app: &mut App,
    also: &[Player],
    added: impl FnOnce(&mut App, Player),
) -> bool {
    dialog::show(ui, say!(players_somebody_new), width::FORM, |ui| {
        if let Some(player) = form(ui, app, also, true) {
            added(app, player);
            ui.close();
        }
    })
}

fn form(ui: &mut Ui, app: &mut App, also: &[Player], is_dialog: bool) -> Option<Player> {
    let mut draft: Draft = ui.data_mut(|data| data.remove_temp(key())).unwrap_or_default();
    let field = controls::field(ui, say!(players_new_name), &mut draft.name);
    let (name, entered) = (checked(app, &draft.name, also, None), controls::entered(&field));
    let is_unfocused = !ui.is_sizing_pass() && ui.memory(|memory| memory.focused().is_none());
    if is_dialog && (access::awaits_field(ui) || is_unfocused) {
        field.request_focus();
    }
    problem(ui, name.as_ref().err().filter(|bad| **bad != BadName::Empty));
    little_switch(ui, &mut draft.little);
    let id = *draft.id.get_or_insert_with(|| PlayerId::random(&mut app.table.rng()));
    let others = [&app.roster.players, also].concat();
    let player = Player::suggested(
        id,
        name.as_ref().unwrap_or(&draft.name),
        draft.little,
        draft.face,
        &others,
    );
    let columns =
        if ui.available_width() < width::COLUMN { FACES_AT_ONCE / 2 } else { FACES_AT_ONCE };
    if let Some((at, _)) = draft.faces.ui(ui, &player, columns) {
        draft.face = at;
    }
    let add =
        if is_dialog { Button::gold(say!(players_add)) } else { Button::cream(say!(players_add)) };
    let pressed = dialog::buttons(ui, |ui| {
        let pressed = add.named(say!(players_add_name)).enabled(name.is_ok()).pressed(ui);
        if is_dialog {
            Button::plain(say!(cancel)).closes(ui);
        }
        pressed || entered
    });
    if pressed {
        field.request_focus();
    }
    if pressed && name.is_ok() {
        app.roster.remember(player.clone());
        return Some(player);
    }
    ui.data_mut(|data| data.insert_temp(key(), draft));
    None
}

pub fn little_switch(ui: &mut Ui, little: &mut bool) {
    controls::switch(ui, little, say!(players_little), say!(players_little_note));
}

/// The tidied name, unless the household, the computer or one of `also` has it. Its `owner` may.
pub fn checked(
    app: &App,
    name: &str,
    also: &[Player],
    owner: Option<PlayerId>,
) -> Result<String, BadName> {
    let computers = Level::ALL.map(Player::computer);
    let everybody = app.roster.players.iter().chain(also).chain(&computers);
    player::checked_name(name, everybody.filter(|other| Some(other.id) != owner))
}

/// Takes the same room with a problem as without, so that what is below stays put.
pub fn problem(ui: &mut Ui, problem: Option<&BadName>) {
    let text = |words: &str| Text::strong(words).size(font_size::SMALL).colour(colour::BAD);
    let longest = text(&BadName::Taken(String::new()).to_string());
    let rect = layout::strip(ui, longest.height(ui, ui.available_width()));
    let words = problem.map(BadName::to_string).unwrap_or_default();
    text(&words).paint(ui, rect, Align2::LEFT_TOP);
    access::announce(ui, "name problem", &words);
}
