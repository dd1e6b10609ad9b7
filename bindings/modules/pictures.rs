//! The `pictures` wasm module, which reads boards from pictures and video frames. The page runs it
//! in a worker.

use slidepath::picture::{self, PictureReading, Pieces, Raster, Sight};
use slidepath::{Board, Size};
use slidepath_bindings::{Fault, JsBoard, JsPlacement, board_from_js, placement_from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// A [`Fault`] that reading a picture can cause. Throwing a whole `Fault` would add the messages
/// of every other kind, such as the text readers', to this module's download.
pub struct PictureFault(Fault);

impl<E> From<E> for PictureFault
where
    Fault: From<E>,
{
    fn from(error: E) -> PictureFault {
        PictureFault(Fault::from(error))
    }
}

impl From<PictureFault> for JsValue {
    fn from(PictureFault(fault): PictureFault) -> JsValue {
        let (message, data) = match &fault {
            Fault::Board(error) => (error.to_string(), to_js(error).js_value()),
            Fault::Picture(error) => (error.to_string(), to_js(error).js_value()),
            _ => wasm_bindgen::throw_str("a picture caused another kind of fault"),
        };
        let error = js_sys::Error::new(&message);
        js_sys::Reflect::set(&error, &"fault".into(), &data).unwrap_throw();
        error.into()
    }
}

/// The longest side of a cut piece, in pixels. It bounds the memory that `cutPieces` allocates.
const MOST_PIXELS_A_PIECE: usize = 512;

/// The most finished pictures that `Watcher::remember` keeps. It bounds the memory of a long watch.
const MOST_REMEMBERED: usize = 12;

fn raster(image: &ImageData) -> Raster {
    Raster::from_rgba(image.width() as usize, &image.data()).expect_throw("ImageData is whole rows")
}

#[wasm_bindgen(typescript_custom_section)]
const CLUES: &str = r#"/** What is known about a picture before it is read. */
export interface Clues {
  /** The width and the height, if the user has said them. */
  size?: [number, number];
  placement?: Placement;
  /** The goal that the user has in mind. */
  expected?: Board;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Clues")]
    pub type Clues;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Clues) -> Option<Vec<usize>>;
    #[wasm_bindgen(method, getter)]
    fn placement(this: &Clues) -> Option<JsPlacement>;
    #[wasm_bindgen(method, getter)]
    fn expected(this: &Clues) -> Option<JsBoard>;
}

/// Finds and reads the board in an image. A picture puzzle's pieces are matched to `finished`.
/// Without that, one of the `remembered` finished pictures is used if the pieces match it.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(
    image: &ImageData,
    given: &Clues,
    finished: Option<ImageData>,
    remembered: Vec<ImageData>,
) -> Result<Ts<PictureReading>, PictureFault> {
    let expected = given.expected().as_ref().map(board_from_js).transpose()?;
    let finished = finished.as_ref().map(raster);
    let remembered: Vec<_> = remembered.iter().map(raster).collect();
    let mut clues = picture::Clues::default();
    clues.size = given.size().map(|sides| Size::new(sides[0], sides[1])).transpose()?;
    clues.placement = given.placement().as_ref().map(placement_from_js).transpose()?;
    clues.expected = expected.as_ref();
    clues.finished = finished.as_ref();
    clues.remembered = &remembered;
    Ok(to_js(&picture::read_picture(&raster(image), &clues)?))
}

/// Cuts the tiles out of an image, in their current order, and corrects the perspective. Returns
/// RGBA pixels, with each tile `side` pixels square. Pieces of a picture are trimmed of their gaps
/// and borders. Numbered tiles are not, so that each number stays in the middle of its cell.
#[wasm_bindgen(js_name = cutPieces)]
pub fn cut_pieces(
    image: &ImageData,
    placement: &JsPlacement,
    side: usize,
    are_numbers: bool,
) -> Result<Vec<u8>, PictureFault> {
    let (raster, placement) = (raster(image), placement_from_js(placement)?);
    let side = side.clamp(1, MOST_PIXELS_A_PIECE);
    if are_numbers {
        Ok(raster.straightened(&placement, side))
    } else {
        Ok(Pieces::cut(&raster, &placement).to_rgba(side))
    }
}

/// Follows a board through the frames of a video.
#[wasm_bindgen]
pub struct Watcher {
    watcher: picture::Watcher,
    remembered: Vec<Raster>,
    expected: Option<Board>,
}

#[wasm_bindgen]
impl Watcher {
    /// Pieces are matched to one of the `remembered` finished pictures, if they can be. The
    /// `expected` goal settles where their blank belongs.
    #[wasm_bindgen(constructor)]
    pub fn new(
        remembered: Vec<ImageData>,
        expected: Option<JsBoard>,
    ) -> Result<Watcher, PictureFault> {
        let expected = expected.as_ref().map(board_from_js).transpose()?;
        let remembered = remembered.iter().map(raster).collect();
        Ok(Watcher { watcher: picture::Watcher::default(), remembered, expected })
    }

    /// Adds a finished picture, to be tried first.
    pub fn remember(&mut self, finished: &ImageData) {
        self.remembered.truncate(MOST_REMEMBERED - 1);
        self.remembered.insert(0, raster(finished));
    }

    /// Reads one frame. When the screen is being watched, the frame may show the page itself. `own`
    /// lists the boards that the page showed recently, so that they are not taken for the puzzle.
    pub fn see(&mut self, frame: &ImageData, own: Vec<JsBoard>) -> Result<Ts<Sight>, PictureFault> {
        let own: Vec<_> = own.iter().map(board_from_js).collect::<Result<_, _>>()?;
        let mut clues = picture::Clues::default();
        clues.remembered = &self.remembered;
        clues.expected = self.expected.as_ref();
        Ok(to_js(&self.watcher.see(raster(frame), &clues, &own)))
    }
}
