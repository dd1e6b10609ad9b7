//! The module that reads boards from pictures. The page runs it in a worker.

use serde::Deserialize;
use slidepath::Size;
use slidepath::picture::{self, PictureReading, Pieces, Raster, Sight};
use slidepath_bindings::{BoardData, Fault, JsBoard, PlacementData, board_from_js, from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// Enough for any screen, and a bound on the memory that is asked for.
const MOST_PIXELS_A_PIECE: usize = 512;

/// It bounds the memory of a long watch.
const MOST_REMEMBERED: usize = 12;

fn raster(image: &ImageData) -> Raster {
    Raster::from_rgba(image.width() as usize, &image.data()).expect_throw("ImageData is whole rows")
}

/// What is known about a picture before it is read.
#[derive(Deserialize, Tsify)]
pub struct Clues {
    /// The width and the height, if the user has said them.
    #[tsify(optional)]
    size: Option<[usize; 2]>,
    #[tsify(optional, type = "Placement")]
    placement: Option<PlacementData>,
    /// The goal that the user has in mind.
    #[tsify(optional, type = "Board")]
    expected: Option<BoardData>,
}

/// Without a `finished` picture, one of those `remembered` is used if the pieces match it.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(
    image: &ImageData,
    given: &Ts<Clues>,
    finished: Option<ImageData>,
    remembered: Vec<ImageData>,
) -> Result<Ts<PictureReading>, Fault> {
    let Clues { size, placement, expected } = from_js(given);
    let expected = expected.map(|goal| goal.checked()).transpose()?;
    let finished = finished.as_ref().map(raster);
    let remembered: Vec<_> = remembered.iter().map(raster).collect();
    let mut clues = picture::Clues::default();
    clues.size = size.map(|[width, height]| Size::new(width, height)).transpose()?;
    clues.placement = placement.map(|placement| placement.checked()).transpose()?;
    (clues.expected, clues.finished) = (expected.as_ref(), finished.as_ref());
    clues.remembered = &remembered;
    Ok(to_js(&picture::read_picture(&raster(image), &clues)?))
}

/// The tiles where they lie, straightened, each `side` pixels square, as RGBA. Pieces of an image
/// lose their gaps and borders, and numbers stay in the middle of their cells.
#[wasm_bindgen(js_name = cutPieces)]
pub fn cut_pieces(
    image: &ImageData,
    placement: &Ts<PlacementData>,
    side: usize,
    are_numbers: bool,
) -> Result<Vec<u8>, Fault> {
    let (raster, placement) = (raster(image), from_js(placement).checked()?);
    let side = side.clamp(1, MOST_PIXELS_A_PIECE);
    Ok(match are_numbers {
        true => raster.straightened(&placement, side),
        false => Pieces::cut(&raster, &placement).to_rgba(side),
    })
}

/// Follows a board through the frames of a video.
#[wasm_bindgen]
pub struct Watcher {
    watcher: picture::Watcher,
    remembered: Vec<Raster>,
}

#[wasm_bindgen]
impl Watcher {
    /// Pieces are matched to one of the `remembered` finished pictures, if they can be.
    #[wasm_bindgen(constructor)]
    pub fn new(remembered: Vec<ImageData>) -> Watcher {
        let remembered = remembered.iter().map(raster).collect();
        Watcher { watcher: picture::Watcher::default(), remembered }
    }

    /// Adds a finished picture, to be tried first.
    pub fn remember(&mut self, finished: &ImageData) {
        self.remembered.truncate(MOST_REMEMBERED - 1);
        self.remembered.insert(0, raster(finished));
    }

    /// `own` is the boards that the page lately showed, where the frame may hold the page.
    pub fn see(&mut self, frame: &ImageData, own: Vec<JsBoard>) -> Result<Ts<Sight>, Fault> {
        let own: Vec<_> = own.iter().map(board_from_js).collect::<Result<_, _>>()?;
        let mut clues = picture::Clues::default();
        clues.remembered = &self.remembered;
        Ok(to_js(&self.watcher.see(raster(frame), &clues, &own)))
    }
}
