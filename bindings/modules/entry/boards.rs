use serde::Serialize;
use slidepath::notation::{self, BoardReader, Game, ReadErrorKind};
use slidepath::{Board, Size};
use slidepath_bindings::{Fault, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Reading {
    board: Board,
    /// How many more boards the text holds.
    others: usize,
    /// The whole game, if the text was a link.
    #[tsify(optional)]
    game: Option<Game>,
}

/// The first board in a text of any spelling and encoding. A size shapes a flat list.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(
    bytes: &[u8],
    width: Option<usize>,
    height: Option<usize>,
) -> Result<Ts<Reading>, Fault> {
    let size = width.zip(height).map(|(width, height)| Size::new(width, height)).transpose()?;
    let mut reader = BoardReader::new(size);
    let mut readings = reader.push(bytes, true).into_iter().chain(reader.finish());
    let notation::Reading { board, game, .. } =
        readings.next().ok_or(ReadErrorKind::NoBoard.at(1))??;
    // A fault further on may mean that the first board is only a part of what was meant.
    let others = readings.try_fold(0, |count, reading| reading.map(|_| count + 1))?;
    Ok(to_js(&Reading { board, others, game }))
}
