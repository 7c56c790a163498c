//! egui fills a rounded rectangle with thin triangles that fan out from one corner. Without a
//! graphics card they are slow to paint, so large ones are cut up afresh.

use egui::epaint::{RectShape, Tessellator};
use egui::{Color32, Context, FullOutput, Mesh, Plugin, Shape};

/// In square points. A smaller shape's slivers are too short to matter.
const LEAST_AREA: f32 = 10_000.0;

pub struct NoSlivers;

impl Plugin for NoSlivers {
    fn debug_name(&self) -> &'static str {
        "no slivers"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let options = ctx.tessellation_options(|options| *options);
        let mut tessellator = Tessellator::new(output.pixels_per_point, options, [1, 1], vec![]);
        for painted in &mut output.shapes {
            if let Shape::Rect(shape) = &painted.shape
                && shape.rect.area() >= LEAST_AREA
                && shape.stroke.is_empty()
                && shape.rect.intersects(painted.clip_rect)
            {
                painted.shape = recut(shape, &mut tessellator).into();
            }
        }
    }
}

/// Keeps the soft edge, and fills each corner by itself and then the middle.
fn recut(shape: &RectShape, tessellator: &mut Tessellator) -> Mesh {
    let mut mesh = Mesh::with_texture(shape.fill_texture_id());
    tessellator.tessellate_rect(shape, &mut mesh);
    let is_solid = |at: &u32| mesh.vertices[*at as usize].color != Color32::TRANSPARENT;
    let mut outline = Vec::with_capacity(mesh.vertices.len());
    outline.extend((0..mesh.vertices.len() as u32).filter(is_solid));
    let mut indices = Vec::with_capacity(mesh.indices.len());
    for edge in mesh.indices.as_chunks::<3>().0.iter().filter(|it| !it.iter().all(is_solid)) {
        indices.extend_from_slice(edge);
    }
    let mut middle = Vec::with_capacity(8);
    for corner in outline.chunks(outline.len().div_ceil(4).max(1)) {
        fill(corner, &mut indices);
        middle.extend([corner[0], corner[corner.len() - 1]]);
    }
    fill(&middle, &mut indices);
    Mesh { indices, ..mesh }
}

fn fill(outline: &[u32], indices: &mut Vec<u32>) {
    if let [first, _, .., last] = *outline {
        let half = outline.len() / 2;
        indices.extend([first, outline[half], last]);
        fill(&outline[..=half], indices);
        fill(&outline[half..], indices);
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, Rect, vec2};

    use super::*;

    /// What the triangles cover, and the length of their sides.
    fn measure(mesh: &Mesh) -> (f32, f32) {
        mesh.triangles().fold((0.0, 0.0), |(area, sides), triangle| {
            let [a, b, c] = triangle.map(|at| mesh.vertices[at as usize].pos);
            let more = a.distance(b) + b.distance(c) + c.distance(a);
            (area + (b - a).dot((c - a).rot90()).abs() / 2.0, sides + more)
        })
    }

    #[test]
    fn a_shape_covers_as_much_with_shorter_cuts() {
        let mut tessellator = Tessellator::new(1.0, Default::default(), [1, 1], vec![]);
        for (width, radius, angle) in [(500.0, 14, 0.0), (130.0, 12, 0.2), (200.0, 100, 0.0)] {
            let rect = Rect::from_min_size(Pos2::ZERO, vec2(width, 200.0));
            let shape = RectShape::filled(rect, radius, Color32::RED).with_angle(angle);
            let mut fan = Mesh::default();
            tessellator.tessellate_rect(&shape, &mut fan);
            let (before, after) = (measure(&fan), measure(&recut(&shape, &mut tessellator)));
            assert!((before.0 - after.0).abs() < 1.0, "{before:?} {after:?}");
            assert!(after.1 < 0.6 * before.1, "{before:?} {after:?}");
        }
    }
}
