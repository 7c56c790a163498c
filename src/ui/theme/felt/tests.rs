use super::*;

#[test]
fn the_felt_covers_all_but_its_holes() {
    let window = Rect::from_min_max(Pos2::ZERO, pos2(1200.0, 600.0));
    let hole = Rect::from_min_max(pos2(30.0, 70.0), pos2(430.0, 320.0));
    let mesh = mesh(window, &[hole]);
    let area = |triangle: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|at| mesh.vertices[triangle[at] as usize].pos);
        (b - a).dot((c - a).rot90()).abs() / 2.0
    };
    assert_eq!(mesh.indices.chunks(3).map(area).sum::<f32>(), window.area() - hole.area());
}

#[test]
fn a_panel_is_left_hollow_only_where_its_colour_shows_through() {
    let spot = |left| Rect::from_min_size(pos2(left, 50.0), egui::Vec2::splat(300.0));
    let mut fills = Vec::new();
    let mut output = egui::Context::default().run_ui(Default::default(), |ui| {
        let painter = ui.painter();
        let felt = Felt::reserve(painter, Rect::from_min_max(Pos2::ZERO, pos2(1200.0, 600.0)));
        painter.circle_filled(spot(400.0).center(), 20.0, colour::GOLD);
        for (left, fill) in [(50.0, BENEATH), (400.0, BENEATH), (750.0, colour::CREAM)] {
            painter.rect_filled(spot(left), 16, fill);
        }
        felt.paint();
    });
    output.textures_delta.clear();
    for painted in output.shapes {
        if let Shape::Rect(panel) = painted.shape {
            fills.push(panel.fill);
        }
    }
    assert_eq!(fills, [Color32::TRANSPARENT, BENEATH, colour::CREAM]);
}
