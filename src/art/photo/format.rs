//! Telling a file's kind from its first bytes, and saying why one cannot be read.

use image::ImageFormat;

/// How many of a file's first bytes [`recognise`] looks at.
pub const HEAD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Heic,
    Other(ImageFormat),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the file is empty")]
    Empty,
    #[error("it is not a JPEG, PNG, HEIC, WebP, GIF, BMP or TIFF picture")]
    NotAPicture,
    #[error("it is a video, not a picture")]
    Video,
    #[error("Parlour cannot read {0}; open it in a photo app and save it as JPEG or PNG")]
    Unsupported(&'static str),
    #[error("the picture is cut off: its file ends too soon")]
    CutOff,
    #[error("the picture is damaged or cut off")]
    Damaged,
    #[error(
        "it is too large: {width} x {height} pixels, where the limit is {} megapixels",
        most_pixels / 1_000_000
    )]
    TooManyPixels { width: u32, height: u32, most_pixels: u64 },
    #[error("it is too long: {0} pixels, where the limit is {limit}", limit = super::MAX_SIDE)]
    TooLong(u32),
}

pub fn recognise(bytes: &[u8]) -> Result<Format, Problem> {
    let head = &bytes[..bytes.len().min(HEAD)];
    match head {
        [] => Err(Problem::Empty),
        [_, _, _, size, b'f', b't', b'y', b'p', brands @ ..] => {
            by_brand(&brands[..brands.len().min(usize::from(*size).saturating_sub(8))])
        }
        [b'%', b'P', b'D', b'F', ..] => Err(Problem::Unsupported("PDF")),
        [b'8', b'B', b'P', b'S', ..] => Err(Problem::Unsupported("Photoshop files")),
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => {
            Err(Problem::Unsupported("JPEG XL"))
        }
        _ => match image::guess_format(head) {
            Ok(ImageFormat::Jpeg) => Ok(Format::Jpeg),
            Ok(kind) if kind.reading_enabled() => Ok(Format::Other(kind)),
            _ => Err(Problem::NotAPicture),
        },
    }
}

/// HEIC, AVIF and videos share one container, whose list of brands tells them apart.
fn by_brand(brands: &[u8]) -> Result<Format, Problem> {
    let has = |wanted: &[&[u8]]| brands.chunks(4).any(|brand| wanted.contains(&brand));
    if has(&[b"avif", b"avis"]) {
        Err(Problem::Unsupported("AVIF"))
    } else if has(&[b"heic", b"heix", b"mif1", b"mif2"]) {
        Ok(Format::Heic)
    } else if has(&[b"crx "]) {
        Err(Problem::Unsupported("a camera's raw files"))
    } else {
        Err(Problem::Video)
    }
}
