//! Everybody once, by face. Under each is the one thing that there is to say or choose about them.

use std::f32::consts::TAU;

use super::{Dialog, Plan, Setup};
use crate::base::id::PlayerId;
use crate::games::mystery::Level;
use crate::series::player::Player;
use crate::ui::screens::player_editor::PlayerEditor;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::signs;

const NARROWEST: f32 = 112.0;
const WIDEST: f32 = 220.0;
const NAME: f32 = 32.0;
const NOTE: f32 = 28.0;
const WORDS: f32 = NAME + NOTE + 2.0 * space::TIGHT;
/// A face's height with the room for a crown, for each point of its own.
const CROWNED: f32 = 1.16;

pub fn new_player_id() -> Id {
    Id::unique("somebody new")
}

/// Cells with the largest faces that fit `height`. A crowd scrolls.
fn cells(ui: &mut Ui, count: usize, height: f32) -> impl Iterator<Item = Rect> + use<> {
    let width = ui.available_width();
    let side = |columns: usize| {
        let tallest = ((height / count.div_ceil(columns) as f32).floor() - WORDS) / CROWNED;
        tallest.min(width / columns as f32 - space::PAD).min(avatar_size::TILE)
    };
    let most = count.min((width / NARROWEST) as usize).max(1);
    let best = (1..=most).max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(1);
    // As few columns as give that many rows, so that the last is not left nearly empty.
    let columns =
        if side(best) < avatar_size::MEDIUM { most } else { count.div_ceil(count.div_ceil(best)) };
    let (rows, row) =
        (count.div_ceil(columns) as f32, side(columns).max(avatar_size::MEDIUM) * CROWNED + WORDS);
    let whole = layout::strip(ui, (rows * row).max(height - 1.0));
    let grid = Rect::from_center_size(
        whole.center(),
        vec2(width.min(WIDEST * columns as f32), rows * row),
    );
    (0..count).map(move |at| layout::cell(grid, columns, row, 0.0, at).shrink(space::TIGHT))
}

/// The places of a face, its name and its note.
fn parts(mut cell: Rect) -> [Rect; 3] {
    let (note, name) = (cell.cut_bottom(NOTE), cell.cut_bottom(NAME));
    let face = cell.cut_bottom(cell.height() / CROWNED);
    [layout::centre(face, face.height()), name, note]
}

fn name_text(name: &str, face: Rect) -> Text {
    Text::lead(name).size((face.height() / 5.0).clamp(font_size::BODY, font_size::HEADING)).lines(1)
}

/// A small button in the middle of a note's place.
fn pressed(ui: &mut Ui, button: Button, rect: Rect) -> bool {
    let button = button.small();
    let rect = layout::centre(rect, button.natural_size(ui).x);
    button.put(ui, rect).clicked()
}

impl Setup {
    pub(super) fn faces(&mut self, ui: &mut Ui, height: f32, app: &App, players: &[Player]) {
        let (people, computers): (Vec<_>, Vec<_>) =
            self.people.offered.iter().cloned().partition(Player::is_human);
        let may_add = !self.plan.is_in_series();
        // `None` is the place for somebody new.
        let all = people
            .iter()
            .map(Some)
            .chain(may_add.then_some(None))
            .chain(computers.iter().map(Some));
        for (cell, player) in cells(ui, all.clone().count(), height).zip(all) {
            match player {
                Some(player) => {
                    layout::column(ui, player.id, cell, |ui| self.face(ui, app, player, players))
                }
                None if somebody_new(ui, cell) => self.dialog = Some(Dialog::NewPlayer),
                None => {}
            }
        }
    }

    fn face(&mut self, ui: &mut Ui, app: &App, player: &Player, players: &[Player]) {
        let (cell, is_chosen) = (ui.max_rect(), players.contains(player));
        let [face, name, note] = parts(cell);
        let ground = cell.with_max_y(if player.is_stand_in() { name.top() } else { name.bottom() });
        let tile = Tile::new(&player.name, Color32::TRANSPARENT).hovered(colour::WELL);
        if tile.selected(is_chosen).put(ui, ground, ui.scope_id().with("face")).clicked() {
            self.people.toggle(player.id);
        }
        avatar::paint(ui, face, player);
        if !is_chosen {
            ui.painter().circle_filled(
                face.center(),
                face.height() / 2.0 + 0.5,
                colour::PANEL.gamma_multiply(0.62),
            );
        }
        if !player.is_stand_in() {
            let ink = if is_chosen { avatar::colour_of(player) } else { colour::SOFT };
            name_text(&player.name, face).colour(ink).paint(ui, name, Align2::CENTER_CENTER);
        } else if pressed(
            ui,
            Button::plain(&player.name).named(say!(player_edit_named, name = player.name)),
            name.shrink(space::HAIR),
        ) {
            // Outside a series, a stand-in who is given a name becomes somebody.
            let id = if self.plan.is_in_series() {
                player.id
            } else {
                PlayerId::random(&mut app.table.rng())
            };
            self.editor = Some(PlayerEditor::new(Player { id, ..player.clone() }));
        }
        let is_on_phone = self.people.seated.contains(&player.id);
        if is_on_phone {
            let badge =
                Rect::from_center_size(face.lerp_inside(vec2(0.88, 0.82)), face.size() * 0.32);
            signs::phone(ui, badge, avatar::colour_of(player));
        }
        if is_chosen && self.choice_about(ui, note, player, players) {
            return;
        }
        let words = match (is_chosen, is_on_phone, player.little) {
            (false, ..) if !player.is_human() => say!(setup_computer),
            (false, ..) if self.plan == Plan::Championship => say!(setup_not_tonight),
            (false, ..) => say!(setup_not_playing),
            (true, _, true) => say!(setup_little_one),
            (true, true, false) => say!(setup_on_a_phone),
            (true, false, false) => return,
        };
        Text::soft(words).lines(1).put(ui, note, Align2::CENTER_TOP);
    }

    /// The computer's level, a player's team, or who is the younger. Says whether there is one.
    fn choice_about(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        player: &Player,
        players: &[Player],
    ) -> bool {
        if let Some(level) = player.computer.filter(|_| !self.plan.is_in_series()) {
            let (label, next) = match level {
                Level::Easy => (say!(setup_harder), Level::Sharp),
                Level::Sharp => (say!(setup_harder), Level::Perfect),
                Level::Perfect => (say!(setup_easier), Level::Easy),
            };
            if pressed(ui, Button::chip(label, false), rect) {
                self.people.set_level(next);
            }
            return true;
        }
        let seats = self.sides.seats().filter(|_| players.iter().all(Player::is_human));
        let Some((side, seats)) = seats.and_then(|seats| Some((seats.side_of(player.id)?, seats)))
        else {
            return false;
        };
        let find = |id| players.iter().find(|player| player.id == id);
        let (Some(captain), Some(other)) =
            (find(seats.captain(side)), find(seats.captain(side.other())))
        else {
            return false;
        };
        if seats.are_teams() {
            let team = say!(player_team, name = captain.name);
            let fits = Text::small(&team).width(ui) < rect.width();
            let label = if fits { &team } else { &captain.name };
            let button = Button::solid(label, avatar::colour_of(captain));
            if pressed(ui, button.named(say!(setup_move, name = player.name, team)), rect) {
                self.sides.move_across(player.id, side);
            }
        } else if player.little == other.little {
            let is_younger =
                self.house.by_age([player, other]).is_some_and(|seats| seats.first == player.id);
            let chip = Button::chip(
                if is_younger { say!(setup_younger) } else { say!(setup_younger_ask) },
                is_younger,
            );
            if pressed(ui, chip.named(say!(setup_is_younger, name = player.name)), rect) {
                self.house.set_younger(player.id, other.id);
            }
        }
        seats.are_teams() || player.little == other.little
    }
}

/// A plus in a dashed ring. Says whether it was pressed.
fn somebody_new(ui: &Ui, cell: Rect) -> bool {
    let ([face, name, note], label) = (parts(cell), say!(players_somebody_new));
    let tile = Tile::new(label, Color32::TRANSPARENT).hovered(colour::WELL);
    let response = tile.put(ui, cell, new_player_id());
    access::take_focus_back(&response);
    let (centre, radius) = (face.center(), face.height() / 2.0 - stroke::EDGE);
    let ring = Vec::from_iter(
        (0..=96_u8).map(|at| centre + Vec2::angled(f32::from(at) / 96.0 * TAU) * radius),
    );
    let step = TAU * radius / 32.0;
    ui.painter().extend(egui::Shape::dashed_line(
        &ring,
        (stroke::EDGE, colour::LINE),
        step * 0.6,
        step * 0.4,
    ));
    for arm in [Vec2::X, Vec2::Y].map(|along| along * radius * 0.28) {
        ui.painter().line_segment([centre - arm, centre + arm], (stroke::RING, colour::TEXT));
    }
    let words = name_text(label, face * 0.85).lines(2);
    let rect = if words.width(ui) > name.width() { name.union(note) } else { name };
    words.paint(ui, rect, Align2::CENTER_CENTER);
    response.clicked()
}
