//! Decodes a picture file, and scales it to the size at which the core reads boards.
//!
//! A picture may need more memory than the process is allowed. So each large allocation here is
//! either fallible or checked beforehand, and a picture that does not fit is refused.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use slidepath::picture::Raster;

use crate::memory;
use crate::scale::{Pixels, scale};

pub type Fault = Box<dyn std::error::Error>;

/// The most bytes read from a picture file, so that an endless stream ends. It is enough for the
/// largest allowed picture as an uncompressed PNG with 16-bit RGBA.
const MOST_BYTES: u64 = 8_100_000 * Raster::MOST_MEGAPIXELS as u64;

const NO_MEMORY: &str =
    "the picture does not fit in memory: scale it down, or raise the memory limit";

/// The most that decoding and scaling allocate besides the pixels: some rows, and a few tables.
const DECODING_BYTES: usize = 4 << 20;
const DECODING_BYTES_PER_COLUMN: usize = 512;

/// The WebP and GIF decoders hold whole frames of their own: at most a frame, its canvas, and the
/// planes that the frame is decoded from.
const BUFFER_BYTES_PER_PIXEL: usize = 12;

/// The most that finding the board allocates, the `Raster` included. The part that depends on the
/// picture is counted in pixels after scaling. The largest peak measured is 75 MB, at 1400x1400.
const READING_BYTES: usize = 24 << 20;
const READING_BYTES_PER_PIXEL: usize = 36;

/// The extra memory for matching pieces to a finished picture.
const MATCHING_BYTES: usize = 48 << 20;

/// Whether these first bytes of a file are a picture's signature.
///
/// Unsupported formats count too, so that they are refused as pictures instead of parsed as text.
/// PNM does not count, because text may begin like it. Text may also begin with BMP's "BM", so a
/// BMP must have its header's four reserved zero bytes.
pub fn begins_one(start: &[u8]) -> bool {
    match image::guess_format(start) {
        Ok(ImageFormat::Bmp) => start.get(6..10) == Some(&[0; 4]),
        Ok(ImageFormat::Pnm) | Err(_) => false,
        Ok(_) => true,
    }
}

/// Whether the path has a picture's file extension.
pub fn names_one(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok()
}

/// Decodes the picture in a file. Errors include the path.
pub fn open(path: &Path) -> Result<Raster, Fault> {
    let read = || decode(File::open(path)?, false);
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

/// Decodes a picture, scales it and turns it upright. It is refused unless there is also the memory
/// to find a board in it, and with `has_finished`, to match its pieces to a finished picture.
pub fn decode(file: impl Read, has_finished: bool) -> Result<Raster, Fault> {
    let (whole, orientation) = decode_whole(file)?;
    let [width, height] = Raster::extent_for(whole.width as u32, whole.height as u32)?;
    let scaled = scaled(whole, width as usize, height as usize)?;
    let matching = if has_finished { MATCHING_BYTES } else { 0 };
    require(READING_BYTES + READING_BYTES_PER_PIXEL * scaled.width * scaled.height + matching)?;
    let mut image = DynamicImage::from(into_rgba(scaled));
    image.apply_orientation(orientation);
    let raster = Raster::from_rgba(image.width() as usize, image.as_bytes());
    Ok(raster.ok_or("the picture has no pixels")?)
}

/// Decodes a picture at its full size.
fn decode_whole(file: impl Read) -> Result<(Pixels, Orientation), Fault> {
    let mut bytes = Vec::new();
    match file.take(MOST_BYTES).read_to_end(&mut bytes) {
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => return Err(NO_MEMORY.into()),
        read => read?,
    };
    bytes.shrink_to_fit();
    let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
    if !reader.format().is_some_and(|format| format.reading_enabled()) {
        return Err("this is not a PNG, JPEG, WebP, GIF or BMP picture".into());
    }
    if reader.format() == Some(ImageFormat::Jpeg) && !is_whole_jpeg(&bytes) {
        return Err("the picture is cut short".into());
    }
    let has_own_buffer = matches!(reader.format(), Some(ImageFormat::WebP | ImageFormat::Gif));
    // The JPEG decoder copies the file, and the decoders copy its metadata.
    require(DECODING_BYTES + bytes.len())?;
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    // Refuses a picture of too many pixels before they are allocated.
    Raster::extent_for(width, height)?;
    let (width, height) = (width as usize, height as usize);
    let orientation = decoder.orientation().map_err(explain)?;
    let colour = decoder.color_type();
    let mut samples = memory::zeroed(decoder.total_bytes() as usize).ok_or(NO_MEMORY)?;
    let buffer = if has_own_buffer { BUFFER_BYTES_PER_PIXEL * width * height } else { 0 };
    require(
        (DECODING_BYTES + buffer).saturating_add(DECODING_BYTES_PER_COLUMN.saturating_mul(width)),
    )?;
    decoder.read_image(&mut samples).map_err(explain)?;
    if colour.bytes_per_pixel() == 2 * colour.channel_count() {
        narrow_to_8_bits(&mut samples);
    }
    let channels = colour.channel_count().into();
    Ok((Pixels { width, height, channels, bytes: samples }, orientation))
}

/// Fails unless this much more memory is available.
fn require(bytes: usize) -> Result<(), Fault> {
    if memory::is_available(bytes) { Ok(()) } else { Err(NO_MEMORY.into()) }
}

/// Puts a decoder's error in the user's terms.
fn explain(error: ImageError) -> Fault {
    let is_out_of_memory = match &error {
        ImageError::Limits(_) => true,
        ImageError::IoError(error) => error.kind() == io::ErrorKind::OutOfMemory,
        // The JPEG decoder has no error type for this. It happens with progressive files, whose
        // coefficients take more room than their pixels.
        other => other.to_string().contains("Could not allocate"),
    };
    if is_out_of_memory {
        return NO_MEMORY.into();
    }
    format!("the picture is damaged or cut short ({error})").into()
}

/// Keeps the high byte of each 16-bit sample, in place.
fn narrow_to_8_bits(samples: &mut Vec<u8>) {
    let count = samples.len() / 2;
    for index in 0..count {
        let sample = u16::from_ne_bytes([samples[2 * index], samples[2 * index + 1]]);
        samples[index] = (sample >> 8) as u8;
    }
    samples.truncate(count);
    samples.shrink_to_fit();
}

/// Scales a picture down to this size, and frees the original.
fn scaled(whole: Pixels, width: usize, height: usize) -> Result<Pixels, Fault> {
    if (width, height) == (whole.width, whole.height) {
        return Ok(whole);
    }
    let bytes = memory::zeroed(width * height * whole.channels).ok_or(NO_MEMORY)?;
    let mut scaled = Pixels { width, height, channels: whole.channels, bytes };
    // Scaling holds a row of floats, and the weights for both axes.
    require(DECODING_BYTES + 32 * whole.width.max(whole.height))?;
    scale(&whole, &mut scaled);
    Ok(scaled)
}

fn into_rgba(pixels: Pixels) -> RgbaImage {
    let mut image = RgbaImage::new(pixels.width as u32, pixels.height as u32);
    for (target, source) in image.pixels_mut().zip(pixels.bytes.chunks_exact(pixels.channels)) {
        target.0 = match *source {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => unreachable!("a pixel has one to four channels"),
        };
    }
    image
}

/// Whether a JPEG has its end marker. The decoder would silently fill a truncated picture with
/// grey.
///
/// The segments before the image data are skipped, because an embedded thumbnail has its own end
/// marker. The marker need not be last, because phones append data after it.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + u16::from_be_bytes([high, low]) as usize };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
