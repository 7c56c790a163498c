//! Counts the faces that an import finds in folders of photos, as they are, tilted and dimmed.
//!
//! `cargo run --release --features test-support --example count_faces -- FOLDER...`

use image::{ImageFormat, Rgb, RgbImage, imageops};
use parlour::test_support::sets::{encoded, finds};

/// Turned clockwise on a grey ground with room to spare, and perhaps in poor light.
fn spoiled(photo: &RgbImage, degrees: f32, is_dim: bool) -> RgbImage {
    let (width, height) = (photo.width() as f32, photo.height() as f32);
    let (sin, cos) = degrees.to_radians().sin_cos();
    RgbImage::from_fn((1.5 * width) as u32, (1.5 * height) as u32, |x, y| {
        let (x, y) = (x as f32 - 0.75 * width, y as f32 - 0.75 * height);
        let (x, y) = (width / 2.0 + x * cos + y * sin, height / 2.0 + y * cos - x * sin);
        let pixel = imageops::interpolate_bilinear(photo, x, y).unwrap_or(Rgb([125; 3]));
        let dimmed = |level| (204.0 * (f32::from(level) / 255.0).powf(1.9)) as u8;
        if is_dim { Rgb(pixel.0.map(dimmed)) } else { pixel }
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for folder in std::env::args().skip(1) {
        let mut files = Vec::from_iter(std::fs::read_dir(&folder)?.flatten().map(|it| it.path()));
        files.sort();
        let files = files.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
        let count = |is_group| files.iter().map(|it| finds(it, is_group).len()).sum::<usize>();
        println!(
            "{folder}: {} photos, {} faces, {} as groups",
            files.len(),
            count(false),
            count(true)
        );
        let photos = Vec::from_iter(files.iter().flat_map(|it| image::load_from_memory(it)));
        for (tilt, is_dim) in [0.0, 30.0, 45.0].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let (mut found, mut straight) = (0, 0);
            for (photo, degrees) in photos.iter().zip([tilt, -tilt].into_iter().cycle()) {
                let file = encoded(&spoiled(&photo.to_rgb8(), degrees, is_dim), ImageFormat::Bmp);
                // A portrait's head is near its middle.
                if let Some(&[x, y, turn]) = finds(&file, false).first()
                    && (x - 0.5).hypot(y - 0.45) < 0.2
                {
                    found += 1;
                    straight += usize::from((turn + degrees).abs() <= 15.0);
                }
            }
            let light = if is_dim { "dim" } else { "lit" };
            println!(
                "  {tilt} degrees, {light}: {found} found, {straight} within 15 degrees of upright"
            );
        }
    }
    Ok(())
}
