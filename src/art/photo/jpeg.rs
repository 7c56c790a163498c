//! JPEG, unpacked straight to a reduced size: most of an import's speed comes from that.

use image::RgbImage;
use image::metadata::Orientation;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::pixels::Raw;
use super::{Header, MAX_OTHER_PIXELS, MAX_PHONE_PIXELS, Problem};

const BASELINE: u8 = 0xc0;
const START_OF_SCAN: u8 = 0xda;
const END: [u8; 2] = [0xff, 0xd9];

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

fn start(bytes: &[u8], strict: bool) -> Result<Decoder<'_>, DecodeErrors> {
    let options = DecoderOptions::default()
        .set_strict_mode(strict)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers()?;
    Ok(decoder)
}

pub fn header(bytes: &[u8]) -> Result<Header, Problem> {
    let info = start(bytes, false).ok().and_then(|decoder| decoder.info());
    let info = info.ok_or_else(|| fault(bytes))?;
    // The other kinds hold every coefficient of the full picture until their last scan.
    let (most_pixels, bytes_per_pixel) =
        if info.sof.is_sequential_dct() { (MAX_PHONE_PIXELS, 1) } else { (MAX_OTHER_PIXELS, 6) };
    Ok(Header {
        width: info.width.into(),
        height: info.height.into(),
        most_pixels,
        bytes_per_pixel,
    })
}

pub fn decode(bytes: &[u8], side: u32) -> Result<Raw, Problem> {
    match unpack(bytes, side, true) {
        Ok(raw) => Ok(raw),
        // Some cameras leave out the closing marker of a picture that is otherwise whole.
        Err(_) if !has_end(bytes) => {
            // A progressive picture may stop anywhere, so only a baseline one can prove that.
            let is_baseline = segments(bytes).any(|(marker, _)| marker == BASELINE);
            let closed = is_baseline.then(|| unpack(&[bytes, &END].concat(), side, true).ok());
            closed.flatten().ok_or(Problem::CutOff)
        }
        // Others bend the rules in harmless ways, but leniency would paint a lost end grey.
        Err(DecodeErrors::ExhaustedData) => Err(Problem::CutOff),
        Err(_) => unpack(bytes, side, false).map_err(|_| Problem::Damaged),
    }
}

fn unpack(bytes: &[u8], side: u32, strict: bool) -> Result<Raw, DecodeErrors> {
    use JpegScale::*;
    let mut decoder = start(bytes, strict)?;
    // Above a half, the full size is quicker.
    let reduced = [Eighth, Quarter, ThreeEighths, Half].into_iter().find_map(|scale| {
        let (width, height) = decoder.scaled_dimensions(scale)?;
        (width.max(height) >= side as usize).then_some((scale, (width, height)))
    });
    let size = reduced.map(|(_, size)| size).or(decoder.dimensions());
    let (width, height) = size.ok_or(DecodeErrors::ZeroError)?;
    let mut pixels = RgbImage::new(width as u32, height as u32);
    match reduced {
        Some((scale, _)) => decoder.decode_scaled_into(scale, &mut pixels)?,
        None => decoder.decode_into(&mut pixels)?,
    }
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Raw { pixels, profile: decoder.icc_profile(), orientation })
}

fn fault(bytes: &[u8]) -> Problem {
    if has_end(bytes) { Problem::Damaged } else { Problem::CutOff }
}

/// Each segment's marker and where the segment ends, up to the start of the picture's data.
fn segments(bytes: &[u8]) -> impl Iterator<Item = (u8, usize)> {
    std::iter::successors(Some((0xd8, 2)), |&(last, from)| {
        let rest = bytes.get(from..).filter(|_| last != START_OF_SCAN)?;
        let skipped = rest.windows(2).position(|pair| pair[0] == 0xff && pair[1] != 0xff)?;
        let &[_, marker, high, low] = rest[skipped..].first_chunk()?;
        Some((marker, from + skipped + 2 + usize::from(u16::from_be_bytes([high, low]))))
    })
}

/// The picture's data and all that follows it. A thumbnail's own end comes before this.
fn data(bytes: &[u8]) -> Option<&[u8]> {
    bytes.get(segments(bytes).find(|&(marker, _)| marker == START_OF_SCAN)?.1..)
}

fn has_end(bytes: &[u8]) -> bool {
    data(bytes).is_some_and(|data| data.windows(2).any(|pair| pair == END))
}

/// Whether this is a baseline JPEG that holds its picture and nothing else.
pub fn is_bare(bytes: &[u8]) -> bool {
    const JFIF_END: usize = 20;
    let is_needed = |(marker, end)| {
        matches!(marker, 0xd8 | BASELINE | 0xc4 | 0xdb | START_OF_SCAN)
            || (marker, end) == (0xe0, JFIF_END)
    };
    let only_pixels = |data: &[u8]| data.windows(2).all(|pair| pair[0] != 0xff || pair[1] == 0);
    segments(bytes).all(is_needed)
        && data(bytes).and_then(|data| data.strip_suffix(&END)).is_some_and(only_pixels)
}
