//! The module that reads boards from pictures. The page runs it in a worker.

use slidepath::picture::{self, PictureReading, Pieces, Raster};
use slidepath::{Cell, Size};
use slidepath_bindings::{Fault, PlacementData, from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// Enough for any screen, and a bound on the memory that is asked for.
const MOST_PIXELS_A_PIECE: usize = 512;

fn raster(image: &ImageData) -> Raster {
    Raster::from_rgba(image.width() as usize, &image.data()).expect_throw("ImageData is whole rows")
}

fn pieces(image: &ImageData, placement: &Ts<PlacementData>) -> Result<Pieces, Fault> {
    Ok(Pieces::cut(&raster(image), &from_js(placement).checked()?))
}

/// Finds an upright board. Its size is the one that the picture shows, unless `keepSize`.
#[wasm_bindgen(js_name = findBoard)]
pub fn find_board(
    image: &ImageData,
    width: usize,
    height: usize,
    #[wasm_bindgen(js_name = keepSize)] keep_size: Option<bool>,
) -> Result<Ts<PlacementData>, Fault> {
    let found =
        picture::find_board(&raster(image), Size::new(width, height)?, keep_size == Some(true))?;
    Ok(to_js(&found.into()))
}

/// The blank's home is taken to be `blankHome`, unless the pieces show another.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(
    image: &ImageData,
    placement: &Ts<PlacementData>,
    finished: Option<ImageData>,
    #[wasm_bindgen(js_name = blankHome)] blank_home: Cell,
) -> Result<Ts<PictureReading>, Fault> {
    let finished = finished.as_ref().map(raster);
    Ok(to_js(&picture::read_picture(&pieces(image, placement)?, finished.as_ref(), blank_home)))
}

/// The pieces where they lie, straightened and without gaps, each `side` pixels square, as RGBA.
#[wasm_bindgen(js_name = cutPieces)]
pub fn cut_pieces(
    image: &ImageData,
    placement: &Ts<PlacementData>,
    side: usize,
) -> Result<Vec<u8>, Fault> {
    Ok(pieces(image, placement)?.to_rgba(side.clamp(1, MOST_PIXELS_A_PIECE)))
}
