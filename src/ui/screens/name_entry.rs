//! Adding a player by name.

use crate::base::id::PlayerId;
use crate::games::mystery::Level;
use crate::series::player::{self, BadName, Player};
use crate::ui::screens::prelude::*;

/// Returns the new player, who is remembered. Their name and looks differ from `also` too.
pub fn ui(ui: &mut Ui, app: &mut App, also: &[Player]) -> Option<Player> {
    // Kept by the window, so that a name that was never added outlives its screen.
    let key = Id::unique("new player's name");
    let mut typed: String = ui.data(|data| data.get_temp(key)).unwrap_or_default();
    let add = Button::cream(say!(players_add)).named(say!(players_add_name));
    let (field, button) = field_beside(ui, &add, say!(players_new_name), &mut typed);
    let name = checked(app, &typed, also, None);
    let pressed = add.enabled(name.is_ok()).put(ui, button).clicked() || controls::entered(&field);
    if pressed {
        field.request_focus();
    }
    problem(ui, name.as_ref().err().filter(|bad| **bad != BadName::Empty));
    let Some(name) = name.ok().filter(|_| pressed) else {
        ui.data_mut(|data| data.insert_temp(key, typed));
        return None;
    };
    ui.data_mut(|data| data.remove::<String>(key));
    let player = Player::new(&name, &[&app.roster.players, also].concat(), &mut app.table.rng());
    app.roster.remember(player.clone());
    Some(player)
}

/// A field that leaves room in its row for `button`, and its place.
pub fn field_beside(
    ui: &mut Ui,
    button: &Button,
    hint: &str,
    text: &mut String,
) -> (Response, Rect) {
    let mut row = layout::strip(ui, height::BUTTON);
    let spot = row.take_right(button.natural_size(ui).x, space::GAP);
    (layout::column(ui, "name", row, |ui| controls::field(ui, hint, text)), spot)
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
