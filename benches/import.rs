//! `parlour-cli faces import` beside `vipsthumbnail`, and the import's peak memory.
//!
//! `cargo bench --bench import` makes its own photos. `-- FOLDER` uses the JPEGs in a folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use parlour::test_support::sets::{self as make, Head};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

const PHOTOS: u32 = 24;
const RUNS: usize = 5;

fn main() {
    let given = std::env::args().skip(1).find(|arg| !arg.starts_with("--"));
    if let Some(folder) = given {
        return memory(&compare("of your own", folder.as_ref()));
    }
    let [portraits, faceless] = [true, false].map(|has_face| {
        let folder = TempDir::new().unwrap();
        for number in 0..PHOTOS {
            fs::write(folder.path().join(format!("{number}.jpg")), photo(number, has_face))
                .unwrap();
        }
        folder
    });
    compare("with no face", faceless.path());
    memory(&compare("portraits", portraits.path()));
}

/// Returns the folder's files.
fn compare(kind: &str, folder: &Path) -> Vec<PathBuf> {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let bytes: u64 = files.iter().map(|file| file.metadata().unwrap().len()).sum();
    let cores = std::thread::available_parallelism().unwrap().get();
    println!(
        "{} photos, {kind}, {} MB, {cores} cores, median of {RUNS} runs",
        files.len(),
        bytes >> 20
    );

    let mut times: [Vec<f64>; 3] = Default::default();
    for _ in 0..RUNS {
        times[0].push(seconds(|out| vec![import(folder, out)]));
        times[1].push(seconds(|out| vec![thumbnails(&files, out)]));
        let shares = files.chunks(files.len().div_ceil(cores));
        times[2].push(seconds(|out| shares.map(|share| thumbnails(share, out)).collect()));
    }
    let [ours, one, many] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[RUNS / 2]
    });
    println!("faces import                       {ours:.2} s");
    println!("vipsthumbnail                      {one:.2} s, ratio {:.2}", ours / one);
    println!("vipsthumbnail, a process per core  {many:.2} s, ratio {:.2}", ours / many);
    files
}

fn memory(files: &[PathBuf]) {
    for copies in [1, 10] {
        let more = TempDir::new().unwrap();
        for (number, file) in files.iter().cycle().take(files.len() * copies).enumerate() {
            // Under a name of its own, or it would be passed over as a repeat.
            let copy = more.path().join(format!("Cousin {number}.jpg"));
            fs::hard_link(file, &copy).or_else(|_| fs::copy(file, &copy).map(drop)).unwrap();
        }
        let peak =
            peak_megabytes(more.path()).map_or("unknown".into(), |peak| format!("{peak} MB"));
        println!("peak memory for {} photos: {peak}", files.len() * copies);
    }
}

/// As a phone takes it: 12 megapixels, grainy, in Display P3, and every other one on its side.
fn photo(number: u32, has_face: bool) -> Vec<u8> {
    let rng = &mut StdRng::seed_from_u64(number.into());
    let on_its_side = number % 2 == 1;
    let (width, height) = if on_its_side { (3024, 4032) } else { (4032, 3024) };
    let head_width = has_face.then(|| rng.random_range(700.0..1300.0));
    let mut place = || rng.random_range(1200.0..1800.0);
    let head = head_width.map(|width| Head { x: place(), y: place(), width });
    let mut picture = make::people(width, height, head.as_slice());
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let pattern = 14.0 * (x as f32 / 61.0).sin() * (y as f32 / 47.0 + x as f32 / 300.0).sin();
        let shift = pattern as i8 + rng.random_range(-7..=7);
        pixel.0 = pixel.0.map(|channel| channel.saturating_add_signed(shift));
    }
    if on_its_side {
        picture = image::imageops::rotate270(&picture);
    }
    make::jpeg(&picture, |jpeg| {
        jpeg.set_exif(Some(make::exif(if on_its_side { 6 } else { 1 })));
        jpeg.set_icc_profile(Some(moxcms::ColorProfile::new_display_p3().encode().unwrap()));
    })
}

fn import(folder: &Path, out: &Path) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-cli"));
    command.args(["faces", "import"]).arg(folder).arg("--into").arg(out);
    command.stdout(Stdio::null()).spawn().unwrap()
}

fn thumbnails(files: &[PathBuf], out: &Path) -> Child {
    let mut command = Command::new("vipsthumbnail");
    command.args(files).args(["--size", "512x512", "--smartcrop", "centre", "-o"]);
    command.arg(out.join("%s.jpg")).spawn().expect("vipsthumbnail, from libvips, is installed")
}

fn seconds(start: impl FnOnce(&Path) -> Vec<Child>) -> f64 {
    let (out, began) = (TempDir::new().unwrap(), Instant::now());
    for mut child in start(out.path()) {
        assert!(child.wait().unwrap().success());
    }
    began.elapsed().as_secs_f64()
}

/// The kernel's own high-water mark, which only Linux offers this way.
fn peak_megabytes(folder: &Path) -> Option<u64> {
    let out = TempDir::new().unwrap();
    let mut child = import(folder, out.path());
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = peak.max(line.and_then(|kilobytes| kilobytes.trim().parse::<u64>().ok()));
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success());
    peak.map(|kilobytes| kilobytes >> 10)
}
