//! Boards and moves as plain JavaScript data, which needs no freeing and can go to a worker.

use serde::{Deserialize, Serialize};
use slidepath::answer::Answer;
use slidepath::notation::{Game, read_tile_letters, tile_letter};
use slidepath::picture::{PictureError, Placement};
use slidepath::{Board, Move, Puzzle, Size, Solution, Tile};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Fault, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = r#"export type Tile = number;
export type Cell = number;
/** The way that a tile slides. A list of moves is a string of these letters. */
export type Direction = "U" | "D" | "L" | "R";"#;

/// Writes one letter a move, for the way that the tile slides.
pub fn letters(moves: &[Move]) -> String {
    moves.iter().copied().map(tile_letter).collect()
}

/// Tiles run row by row, and 0 is the blank.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(rename = "Board")]
pub struct BoardData {
    width: usize,
    height: usize,
    tiles: Vec<Tile>,
}

pub type JsBoard = Ts<BoardData>;

impl BoardData {
    pub fn checked(&self) -> Result<Board, Fault> {
        Ok(Board::new(Size::new(self.width, self.height)?, &self.tiles)?)
    }

    /// The puzzle of getting from this board to the goal.
    pub fn towards(&self, goal: &BoardData) -> Result<Puzzle, Fault> {
        Ok(Puzzle::new(self.checked()?, goal.checked()?)?)
    }
}

impl From<&Board> for BoardData {
    fn from(board: &Board) -> BoardData {
        let size = board.size();
        BoardData { width: size.width(), height: size.height(), tiles: board.tiles().to_vec() }
    }
}

pub fn board_from_js(board: &JsBoard) -> Result<Board, Fault> {
    from_js(board).checked()
}

pub fn board_to_js(board: &Board) -> JsBoard {
    to_js(&board.into())
}

#[derive(Serialize, Deserialize, Tsify)]
#[tsify(rename = "Game")]
pub struct GameData {
    #[tsify(type = "Board")]
    start: BoardData,
    #[tsify(type = "Board")]
    goal: BoardData,
    moves: String,
    at: usize,
}

impl GameData {
    pub fn checked(&self) -> Result<Game, Fault> {
        let mut game = Game::new(self.start.checked()?, self.goal.checked()?);
        (game.moves, game.at) = (read_tile_letters(&self.moves)?, self.at);
        Ok(game)
    }
}

impl From<&Game> for GameData {
    fn from(Game { start, goal, moves, at, .. }: &Game) -> GameData {
        GameData { start: start.into(), goal: goal.into(), moves: letters(moves), at: *at }
    }
}

/// A way to the goal. It is proven shortest when it is as long as its lower bound.
#[derive(Serialize, Tsify)]
#[tsify(rename = "Solution")]
#[serde(rename_all = "camelCase")]
pub struct SolutionData {
    moves: String,
    lower_bound: usize,
}

impl From<Solution> for SolutionData {
    fn from(solution: Solution) -> SolutionData {
        SolutionData { moves: letters(solution.moves()), lower_bound: solution.lower_bound() }
    }
}

pub fn answer_to_js(answer: &Answer) -> JsValue {
    serde_wasm_bindgen::to_value(answer).unwrap_throw()
}

/// Where a board lies in a picture.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(rename = "Placement")]
pub struct PlacementData {
    /// The x and y of each corner, in pixels, clockwise from the top left.
    corners: Vec<f32>,
    width: usize,
    height: usize,
}

impl PlacementData {
    pub fn checked(&self) -> Result<Placement, Fault> {
        let corners = self.corners.as_chunks().0.try_into().or(Err(PictureError::BadCorners))?;
        Ok(Placement::new(corners, Size::new(self.width, self.height)?)?)
    }
}

impl From<Placement> for PlacementData {
    fn from(placement: Placement) -> PlacementData {
        let (corners, size) = (placement.corners().concat(), placement.size());
        PlacementData { corners, width: size.width(), height: size.height() }
    }
}
