//! The Champion, crowned.

use crate::base::text;
use crate::series::player::Player;
use crate::series::standings::Standings;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::score_keeper;

pub fn ui(ui: &mut Ui, rect: Rect, standings: &Standings, champion: &Player) {
    let mut room = layout::edged_panel(ui, rect, colour::GOLD);
    let rows = standings.ranked().into_iter().cloned().collect();
    score_keeper::ui(
        ui,
        room.cut_bottom(52.0),
        &Standings { rows, ..standings.clone() },
        Align::Center,
    );
    let mut words = room.cut_bottom(122.0);
    let side = (room.height() / 1.5).min(room.width() * 0.5);
    let face = Rect::from_center_size(room.center() + vec2(0.0, side * 0.14), Vec2::splat(side));
    paint_rays(ui, room, face.center());
    ui.painter().circle_filled(face.center(), side / 2.0 + 6.0, colour::GOLD);
    avatar::paint(ui, face, champion);
    avatar::crown(ui, face);
    let title = format!("{} is the Champion!", champion.name);
    access::announce(ui, "champion", &title);
    let hero = Text::title(title).size(size::HERO).colour(colour::GOLD).lines(1);
    hero.paint(ui, words.cut_top(78.0), Align2::CENTER_CENTER);
    let wins = standings.leaders().first().map_or(0, |row| row.wins);
    let record =
        format!("{} in {}", text::count(wins, "win"), text::count(standings.games, "game"));
    Text::soft(record).size(size::LEAD).put(ui, words, Align2::CENTER_TOP);
}

fn paint_rays(ui: &Ui, room: Rect, centre: Pos2) {
    const RAYS: u32 = 18;
    let reach = room.size() * vec2(0.5, 0.62);
    let mut mesh = egui::Mesh::default();
    for ray in 0..RAYS {
        mesh.colored_vertex(centre, colour::GOLD.gamma_multiply(0.5));
        for edge in [0.0, 0.5] {
            let angle = (ray as f32 + edge) / RAYS as f32 * std::f32::consts::TAU;
            mesh.colored_vertex(centre + Vec2::angled(angle) * reach, Color32::TRANSPARENT);
        }
        mesh.add_triangle(3 * ray, 3 * ray + 1, 3 * ray + 2);
    }
    ui.painter().add(mesh);
}
