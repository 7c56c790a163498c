//! Forty phones send the largest picture that is allowed, all at once, on loopback.
//!
//! The host is a process of its own. On Linux this reads its memory and its children's from `/proc`.
//! The baseline is the same host before any photo. `-- FOLDER` keeps the pictures for the next run.

#[path = "../tests/it/phones/client.rs"]
#[allow(dead_code, reason = "it needs no socket")]
mod client;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use image::{ImageEncoder, RgbImage, codecs::png};
use parlour::test_support::phones::{Act, Host, Reader, limits};
use parlour::test_support::sets::{self as make, Head};

const PHONES: usize = 40;
const FILE_BYTES: u64 = 128 << 20;
const CAP_MIB: u64 = 1024;

type Maker = fn() -> Vec<u8>;

/// Each has as many pixels as its kind may have. The phones take them in turn.
const KINDS: [(&str, Maker); 4] = [
    ("210-megapixel JPEG", || make::jpeg(&portrait(16_732, 12_549), |_| ())),
    ("70-megapixel progressive JPEG", progressive),
    ("70-megapixel PNG with alpha", with_alpha),
    ("70-megapixel HEIC", heic),
];

fn portrait(width: u32, height: u32) -> RgbImage {
    make::people(width, height, &[Head { x: 4000.0, y: 3000.0, width: 1500.0 }])
}

/// With all its colour, which is what takes the memory.
fn progressive() -> Vec<u8> {
    make::jpeg(&portrait(8366, 8366), |jpeg| {
        jpeg.set_progressive(true);
        jpeg.set_subsampling(jpeg_rusturbo::ChromaSubsampling::Yuv444);
    })
}

fn with_alpha() -> Vec<u8> {
    let (picture, mut bytes) = (image::DynamicImage::from(portrait(8366, 8366)), Vec::new());
    let encoder = png::PngEncoder::new(&mut bytes);
    encoder
        .write_image(&picture.into_rgba8(), 8366, 8366, image::ExtendedColorType::Rgba8)
        .unwrap();
    bytes
}

/// A box of free space takes up the rest of the file.
fn heic() -> Vec<u8> {
    let bytes =
        heifer::encode_rgb8(8366, 8366, &portrait(8366, 8366), &Default::default()).unwrap();
    let rest = (FILE_BYTES as usize - bytes.len()) as u32;
    [&bytes[..], &rest.to_be_bytes(), b"free"].concat()
}

/// Padded to the largest size that a file may have.
fn file(folder: &Path, (kind, make): (&str, Maker)) -> PathBuf {
    let path = folder.join(kind);
    if !path.exists() {
        fs::write(&path, make()).unwrap();
        File::options().write(true).open(&path).unwrap().set_len(FILE_BYTES).unwrap();
    }
    path
}

/// Prints the join link, and serves until its input ends.
fn host(folder: &Path) {
    let reader = Reader::Child(env!("CARGO_BIN_EXE_parlour").into());
    let mut host = Host::with_reader(folder, limits::HEARTBEAT, &reader);
    host.act(Act::OpenAlbum(PHONES));
    println!("{}", host.link());
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
}

/// Just once: a phone that is cut off fails the run.
fn send(link: &str, number: usize, path: &Path) {
    let (address, cookie) = (client::read_link(link).0, client::admission(link));
    let (mut stream, mut reply) = (client::dial(address), String::new());
    stream.set_read_timeout(None).unwrap();
    let head = format!("Host: {address}\r\nCookie: {cookie}\r\nContent-Length: {FILE_BYTES}");
    write!(stream, "POST /photo?name=Guest+{number} HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
    std::io::copy(&mut File::open(path).unwrap(), &mut stream).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 204"), "{path:?}: {reply}");
}

/// The kernel's own high-water mark.
fn peak_mib(process: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    line.map_or(0, |kilobytes| kilobytes.trim().parse::<u64>().unwrap() >> 10)
}

fn children(process: &str) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<Vec<_>>().join(" ").split_whitespace().map(String::from).collect()
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, folder] = &args[..]
        && flag == "--host"
    {
        return host(folder.as_ref());
    }
    let (scratch, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let files = KINDS.map(|kind| file(args.first().map_or(scratch.path(), Path::new), kind));
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--host").arg(data.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut host = command.spawn().unwrap();
    let link = BufReader::new(host.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (id, began) = (host.id().to_string(), Instant::now());
    let (idle, mut of_children, mut at_once) = (peak_mib(&id), 0, 0);
    std::thread::scope(|scope| {
        let (link, files) = (&link, &files);
        let phone = |at: usize| scope.spawn(move || send(link, at, &files[at % files.len()]));
        let phones: Vec<_> = (0..PHONES).map(phone).collect();
        while !phones.iter().all(|phone| phone.is_finished()) {
            let children = children(&id);
            at_once = at_once.max(children.len());
            of_children = of_children.max(children.iter().map(|child| peak_mib(child)).sum());
            std::thread::sleep(Duration::from_millis(10));
        }
    });
    let (own, seconds) = (peak_mib(&id), began.elapsed().as_secs_f64());
    let set = fs::read_dir(data.path().join("sets")).unwrap().next().unwrap().unwrap();
    let set = fs::read_to_string(set.path().join("set.ron")).unwrap();
    host.wait().unwrap();
    assert_eq!(set.matches("Photo(").count(), PHONES);
    assert!((0..PHONES).all(|at| set.contains(&format!("\"Guest {at}\""))), "each lands once");
    assert!(at_once > 0, "memory can be read only where /proc lists a process's children");

    let all = own + of_children;
    println!("{PHONES} photos of {} MiB landed once each, in {seconds:.0} s", FILE_BYTES >> 20);
    println!("host before any photo  {idle} MiB");
    println!("host at its peak       {own} MiB, {:.1} times that", own as f64 / idle as f64);
    println!("children at theirs     {of_children} MiB, {at_once} at a time");
    println!("both peaks together    {all} MiB, {:.2} of the cap", all as f64 / CAP_MIB as f64);
    assert!(all < CAP_MIB);
}
