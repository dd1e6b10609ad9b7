//! Converts boards, metrics and placements between Rust and JavaScript. They cross as plain data,
//! which needs no freeing and can be posted to a worker.

use serde::Deserialize;
use slidepath::picture::{PictureError, Placement};
use slidepath::{Board, Label, Metric, Puzzle, Size, Tile};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Fault, to_untyped_js};

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = r#"export type Tile = number;
export type Cell = number;
/** `_` is the blank, `=` a wall, and `?` a goal's cell that takes any tile. */
export type Label = string;
export type GoalName = "blank-last" | "blank-first" | "spiral";
/** The way that a tile slides. A list of moves is a string of these letters. */
export type Direction = "U" | "D" | "L" | "R";"#;

/// A board. Its tiles are listed row by row, and 0 is the blank.
// This unchecked form is only for input. Output uses `Board`'s own `Serialize`.
#[derive(Deserialize, Tsify)]
#[tsify(rename = "Board")]
pub struct BoardData {
    width: usize,
    height: usize,
    tiles: Vec<Tile>,
    /// On a variant's board: the label of each tile, indexed by its number.
    #[tsify(optional)]
    labels: Option<Vec<String>>,
}

pub type JsBoard = Ts<BoardData>;

impl BoardData {
    /// Validates the data, and returns the board.
    pub fn checked(&self) -> Result<Board, Fault> {
        let board = Board::new(Size::new(self.width, self.height)?, &self.tiles)?;
        let Some(texts) = &self.labels else { return Ok(board) };
        Ok(board.with_tile_labels(labels_of(texts)).expect_throw("the labels do not fit the tiles"))
    }

    /// The puzzle of getting from this board to the goal.
    pub fn towards(&self, goal: &BoardData, metric: Metric) -> Result<Puzzle, Fault> {
        Ok(Puzzle::new(self.checked()?, goal.checked()?)?.with_metric(metric))
    }
}

// Boards are read through these getters instead of serde, which would add 14 kB gzipped to the
// first download, mostly to format floats in its errors.
#[wasm_bindgen]
extern "C" {
    type BoardFields;
    #[wasm_bindgen(method, getter)]
    fn width(this: &BoardFields) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &BoardFields) -> usize;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &BoardFields) -> Vec<Tile>;
    #[wasm_bindgen(method, getter)]
    fn labels(this: &BoardFields) -> Option<Vec<String>>;
}

/// Reads and validates a board, without serde.
pub fn board_from_js(board: &JsBoard) -> Result<Board, Fault> {
    let board: BoardFields = board.js_value().unchecked_into();
    let (tiles, labels) = (board.tiles(), board.labels());
    BoardData { width: board.width(), height: board.height(), tiles, labels }.checked()
}

pub fn labels_of(texts: &[String]) -> Vec<Label> {
    texts.iter().map(|text| Label::from(text.as_str())).collect()
}

pub fn metric_from_js(metric: &Ts<Metric>) -> Result<Metric, Fault> {
    Ok(metric.js_value().as_string().unwrap_or_default().parse()?)
}

/// Builds an ordinary puzzle. Neither board may have labels.
pub fn puzzle_from_js(start: &JsBoard, goal: &JsBoard) -> Result<Puzzle, Fault> {
    Ok(Puzzle::ordinary(board_from_js(start)?, board_from_js(goal)?)?)
}

pub fn board_to_js(board: &Board) -> JsBoard {
    Ts::new_unchecked(to_untyped_js(board))
}

#[wasm_bindgen(typescript_custom_section)]
const PLACEMENT: &str = r#"/** Where a board lies in a picture. */
export interface Placement {
  /** The x and the y of each corner, clockwise from the top left. */
  corners: number[];
  width: number;
  height: number;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Placement")]
    pub type JsPlacement;
    #[wasm_bindgen(method, getter)]
    fn corners(this: &JsPlacement) -> Vec<f32>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &JsPlacement) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &JsPlacement) -> usize;
}

/// Reads and validates a placement. Mirrored corners are allowed.
pub fn placement_from_js(placement: &JsPlacement) -> Result<Placement, Fault> {
    let corners =
        placement.corners().as_chunks().0.try_into().map_err(|_| PictureError::BadCorners)?;
    Ok(Placement::possibly_mirrored(corners, Size::new(placement.width(), placement.height())?)?)
}
