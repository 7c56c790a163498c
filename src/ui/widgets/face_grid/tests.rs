use super::*;

#[test]
fn any_board_fits_its_room_without_overlaps() {
    for area in [vec2(560.0, 520.0), vec2(880.0, 690.0), vec2(2000.0, 700.0)] {
        let rect = Rect::from_min_size(pos2(30.0, 70.0), area);
        for count in 6..=48 {
            let spots: Vec<_> = spots(rect, count).collect();
            assert_eq!(spots.len(), count);
            for (at, spot) in spots.iter().enumerate() {
                assert!(rect.expand(1.0).contains_rect(*spot), "{count} in {area}");
                assert!(spots[..at].iter().all(|other| !other.intersects(*spot)));
            }
        }
    }
}
