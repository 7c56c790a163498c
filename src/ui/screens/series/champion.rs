//! The Champion, crowned.

use crate::series::player::Player;
use crate::series::standings::Standings;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::score_keeper;

pub fn ui(ui: &mut Ui, rect: Rect, standings: &Standings, champion: &Player) {
    let mut room = layout::edged_panel(ui, rect, colour::GOLD);
    let rows = standings.ranked().into_iter().cloned().collect();
    let ranked = Standings { rows, ..standings.clone() };
    score_keeper::ui(ui, room.cut_bottom(size::BUTTON), &ranked, Align::Center);
    let title = standings.champion_words(None).unwrap_or_default();
    access::announce(ui, "champion", &title);
    let hero = Text::title(title).size(size::HERO).colour(colour::GOLD).lines(1);
    let record = Text::soft(standings.champion_record()).size(size::LEAD);
    let below = room.cut_bottom(record.line_height(ui) + size::PAD);
    let above = room.cut_bottom(hero.line_height(ui) + size::GAP);
    let side = (room.height() / 1.5).min(room.width() * 0.5);
    let face = Rect::from_center_size(room.center() + vec2(0.0, side * 0.14), Vec2::splat(side));
    paint_rays(ui, room, face.center());
    ui.painter().circle_filled(face.center(), side / 2.0 + 6.0, colour::GOLD);
    avatar::paint(ui, face, champion);
    avatar::crown(ui, face);
    hero.paint(ui, above, Align2::CENTER_CENTER);
    record.put(ui, below, Align2::CENTER_TOP);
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
