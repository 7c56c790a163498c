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
