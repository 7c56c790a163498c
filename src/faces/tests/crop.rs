use crate::faces::crop::{Crop, Extent};

const WIDE: Extent = Extent { width: 400.0, height: 200.0 };

#[test]
fn a_crop_stops_at_the_edge() {
    let crop = Crop { size: 0.5, ..Crop::CENTRED }.dragged(9.0, -9.0, WIDE);
    assert_eq!((crop.x, crop.y), (0.125, 0.75));
}

#[test]
fn zooming_out_ends_at_the_whole_picture() {
    let crop = Crop { x: 0.1, size: 50.0, ..Crop::CENTRED }.within(WIDE);
    assert_eq!(crop, Crop { size: 2.0, ..Crop::CENTRED });
}

#[test]
fn a_turned_picture_follows_the_pointer() {
    // After a quarter turn clockwise, the picture's bottom is on the card's left.
    let crop = Crop { size: 0.5, turn: 90.0, ..Crop::CENTRED }.dragged(0.2, 0.0, WIDE);
    assert!((crop.x - 0.5).abs() < 1e-4 && (crop.y - 0.6).abs() < 1e-4, "{crop:?}");
}
