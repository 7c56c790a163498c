//! The table: felt under a lamp.

use egui::epaint::{ClippedShape, RectShape};
use egui::layers::ShapeIdx;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, StrokeKind, pos2};

use super::colour;

/// What the window is cleared to, and so what shows through a hole.
pub const BENEATH: Color32 = colour::PANEL;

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
        self.painter.ctx().graphics_mut(|layers| {
            let list = layers.entry(self.painter.layer_id());
            let shapes: Vec<_> = list.all_entries().collect();
            let mut rims = Vec::new();
            for (at, painted) in shapes.iter().enumerate() {
                let Shape::Rect(panel) = &painted.shape else { continue };
                let hole = panel.rect.shrink(inset(panel)).intersect(painted.clip_rect);
                let is_large = hole.is_positive() && hole.area() >= LEAST_HOLE * self.rect.area();
                if is_large && is_solid(panel) {
                    holes.push(hole);
                    rims.extend(rim(panel, &shapes[..at]).map(|rim| (ShapeIdx(at), rim)));
                }
            }
            for (at, rim) in rims {
                list.mutate_shape(at, |painted| painted.shape = rim.into());
            }
        });
        self.painter.set(self.place, mesh(self.rect, &holes));
    }
}

fn is_solid(panel: &RectShape) -> bool {
    panel.fill.is_opaque() && panel.brush.is_none() && panel.blur_width == 0.0 && panel.angle == 0.0
}

/// A rounded corner cuts in by 0.3 of its radius, and the edge is soft for a pixel.
fn inset(panel: &RectShape) -> f32 {
    let corners = panel.corner_radius;
    0.3 * f32::from(corners.nw.max(corners.ne).max(corners.sw).max(corners.se)) + 2.0
}

/// All that needs painting of a panel whose colour already shows through its hole.
fn rim(panel: &RectShape, below: &[&ClippedShape]) -> Option<RectShape> {
    let lies_under = |it: &&ClippedShape| it.shape.visual_bounding_rect().intersects(panel.rect);
    let is_bare = panel.fill == BENEATH && panel.stroke.is_empty() && !below.iter().any(lies_under);
    let stroke = (inset(panel) + 2.0, BENEATH);
    is_bare.then(|| RectShape::stroke(panel.rect, panel.corner_radius, stroke, StrokeKind::Inside))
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
