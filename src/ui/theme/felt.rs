//! The table: felt under a lamp.

use egui::{Mesh, Painter, Rect, pos2, vec2};

use super::colour;

/// Cells each way, between whose corners the light is blended.
const STEPS: u32 = 12;

pub fn paint(painter: &Painter, rect: Rect) {
    let mut mesh = Mesh::default();
    for row in 0..=STEPS {
        for column in 0..=STEPS {
            let at = vec2(column as f32, row as f32) / STEPS as f32;
            let shade = (at.to_pos2().distance(pos2(0.42, 0.28)) / 0.7).min(1.0);
            let light = colour::FELT_LIT.lerp_to_gamma(colour::FELT, shade);
            mesh.colored_vertex(rect.lerp_inside(at), light);
            if row > 0 && column > 0 {
                let (corner, up) = (row * (STEPS + 1) + column, STEPS + 1);
                mesh.add_triangle(corner, corner - 1, corner - up);
                mesh.add_triangle(corner - 1, corner - up, corner - up - 1);
            }
        }
    }
    painter.add(mesh);
}
