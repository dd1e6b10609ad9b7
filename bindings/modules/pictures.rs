//! The module that reads boards from pictures. The page runs it in a worker.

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

/// Enough for any screen, and a bound on the memory that is asked for.
const MOST_PIXELS_A_PIECE: usize = 512;

/// It bounds the memory of a long watch.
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

/// Without a `finished` picture, one of those `remembered` is used if the pieces match it.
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
    (clues.expected, clues.finished) = (expected.as_ref(), finished.as_ref());
    clues.remembered = &remembered;
    Ok(to_js(&picture::read_picture(&raster(image), &clues)?))
}

/// The tiles where they lie, straightened, each `side` pixels square, as RGBA. Pieces of an image
/// lose their gaps and borders, and numbers stay in the middle of their cells.
#[wasm_bindgen(js_name = cutPieces)]
pub fn cut_pieces(
    image: &ImageData,
    placement: &JsPlacement,
    side: usize,
    are_numbers: bool,
) -> Result<Vec<u8>, PictureFault> {
    let (raster, placement) = (raster(image), placement_from_js(placement)?);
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

    /// `own` is the boards that the page lately showed, where the frame may hold the page.
    pub fn see(&mut self, frame: &ImageData, own: Vec<JsBoard>) -> Result<Ts<Sight>, PictureFault> {
        let own: Vec<_> = own.iter().map(board_from_js).collect::<Result<_, _>>()?;
        let mut clues = picture::Clues::default();
        (clues.remembered, clues.expected) = (&self.remembered, self.expected.as_ref());
        Ok(to_js(&self.watcher.see(raster(frame), &clues, &own)))
    }
}
