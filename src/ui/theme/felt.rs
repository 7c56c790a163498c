//! The table: felt under a lamp.

use egui::layers::ShapeIdx;
use egui::{Mesh, Painter, Pos2, Rect, Shape, pos2};

use super::colour;

/// Cells each way, between whose corners the light is blended.
const STEPS: u8 = 12;
/// A panel that hides less of the window than this is not worth a hole.
const LEAST_HOLE: f32 = 0.04;

/// Lies under everything but is made last, with holes where panels hide it. Without a graphics
/// card, each pixel that is painted twice costs time.
pub struct Felt {
    painter: Painter,
    place: ShapeIdx,
    rect: Rect,
}

impl Felt {
    pub fn reserve(painter: &Painter, rect: Rect) -> Self {
        Self { painter: painter.clone(), place: painter.add(Shape::Noop), rect }
    }

    pub fn paint(self) {
        let mut holes = Vec::new();
        self.painter.for_each_shape(|it| {
            holes.extend(hidden_by(&it.shape).map(|rect| rect.intersect(it.clip_rect)))
        });
        holes.retain(|hole| hole.is_positive() && hole.area() >= LEAST_HOLE * self.rect.area());
        self.painter.set(self.place, mesh(self.rect, &holes));
    }
}

fn hidden_by(shape: &Shape) -> Option<Rect> {
    let Shape::Rect(it) = shape else { return None };
    let is_solid = it.fill.is_opaque() && it.brush.is_none() && it.blur_width == 0.0;
    let corners = it.corner_radius;
    let radius = corners.nw.max(corners.ne).max(corners.sw).max(corners.se);
    // A rounded corner cuts in by 0.3 of its radius, and the edge is soft for a pixel.
    (is_solid && it.angle == 0.0).then(|| it.rect.shrink(0.3 * f32::from(radius) + 2.0))
}

fn mesh(rect: Rect, holes: &[Rect]) -> Mesh {
    let lines = |along: fn(Pos2) -> f32| {
        let (from, to) = (along(rect.min), along(rect.max));
        let even = (0..=STEPS).map(|step| from + (to - from) * f32::from(step) / f32::from(STEPS));
        let edges = holes.iter().flat_map(|hole| [hole.min, hole.max]).map(along);
        let mut lines: Vec<_> = even.chain(edges.filter(|at| (from..to).contains(at))).collect();
        lines.sort_by(f32::total_cmp);
        lines.dedup();
        lines
    };
    let (columns, rows) = (lines(|at| at.x), lines(|at| at.y));
    let mut mesh = Mesh::default();
    for (row, &y) in rows.iter().enumerate() {
        for (column, &x) in columns.iter().enumerate() {
            let at = ((pos2(x, y) - rect.min) / rect.size()).to_pos2();
            let shade = ((at - pos2(0.42, 0.28)).length() / 0.7).min(1.0);
            mesh.colored_vertex(pos2(x, y), colour::FELT_LIT.lerp_to_gamma(colour::FELT, shade));
            if row == 0 || column == 0 {
                continue;
            }
            let cell = Rect::from_min_max(pos2(columns[column - 1], rows[row - 1]), pos2(x, y));
            if !holes.iter().any(|hole| hole.contains_rect(cell)) {
                let (corner, up) = (mesh.vertices.len() as u32 - 1, columns.len() as u32);
                mesh.add_triangle(corner, corner - 1, corner - up);
                mesh.add_triangle(corner - 1, corner - up, corner - up - 1);
            }
        }
    }
    mesh
}

#[cfg(test)]
mod tests;
