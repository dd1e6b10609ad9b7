//! Turns a PNG or JPEG file into pixels, at the size at which they are read.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use slidepath::picture::Raster;

pub type Fault = Box<dyn std::error::Error>;

/// Enough for the largest picture as an uncompressed PNG. It bounds a stream that never ends.
const MOST_BYTES: u64 = 8_100_000 * Raster::MOST_MEGAPIXELS as u64;

/// Other formats count too, so that the refusal names them. A text may begin as a BMP or a PNM does.
pub fn begins_one(start: &[u8]) -> bool {
    image::guess_format(start)
        .is_ok_and(|format| !matches!(format, ImageFormat::Bmp | ImageFormat::Pnm))
}

pub fn names_one(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok()
}

pub fn open(path: &Path) -> Result<Raster, Fault> {
    let read = || decode(File::open(path)?);
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

pub fn decode(file: impl Read) -> Result<Raster, Fault> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
    if !reader.format().is_some_and(|format| format.reading_enabled()) {
        return Err("this is not a PNG or JPEG picture".into());
    }
    if reader.format() == Some(ImageFormat::Jpeg) && !is_whole_jpeg(&bytes) {
        return Err("the picture is cut short".into());
    }
    let damaged = |error| format!("the picture is damaged or cut short ({error})");
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let [width, height] = Raster::extent_for(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let whole = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let mut scaled = whole.resize_exact(width, height, FilterType::Triangle);
    scaled.apply_orientation(orientation);
    let raster = Raster::from_rgba(scaled.width() as usize, &scaled.into_rgba8());
    Ok(raster.ok_or("the picture has no pixels")?)
}

/// The decoder paints a missing end grey without a word. Segments are stepped over, since a
/// thumbnail inside one has an end of its own, and phones append data after the end.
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
