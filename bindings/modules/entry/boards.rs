use serde::Serialize;
use slidepath::coach::Replay;
use slidepath::notation::{self, Assumption, Game, ReadErrorKind};
use slidepath::{Board, Size};
use slidepath_bindings::{Fault, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// More than anyone would pick among. It bounds what is handed to the page.
const MOST_BOARDS: usize = 100;

#[derive(Serialize, Tsify)]
pub struct Reading {
    board: Board,
    /// The goal and the moves, if the text had either.
    #[tsify(optional)]
    game: Option<Game>,
    #[tsify(optional)]
    assumption: Option<Assumption>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Readings {
    /// The first of the boards. There is at least one.
    boards: Vec<Reading>,
    count: usize,
    /// Whether moves were written after the board, and not in a link.
    has_written_moves: bool,
    /// The place, from 1, of the first of those that cannot be made. The game ends before it.
    #[tsify(optional)]
    illegal_at: Option<usize>,
}

/// The boards in a text of any spelling. A size shapes a flat list.
#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(
    text: &str,
    width: Option<usize>,
    height: Option<usize>,
) -> Result<Ts<Readings>, Fault> {
    let size = width.zip(height).map(|(width, height)| Size::new(width, height)).transpose()?;
    let mut readings = notation::Reading::all(text, size);
    let first = readings.first().ok_or(ReadErrorKind::NoBoard.at(1))?.clone()?;
    let replay =
        readings[1..].iter().all(Result::is_err).then(|| Replay::after(text, &first)).flatten();
    if let Some(replay) = &replay {
        readings = vec![Ok(first.with_moves(replay.moves.clone()))];
    }
    // A fault further on may mean that the first board is only a part of what was meant.
    let readings: Vec<_> = readings.into_iter().collect::<Result<_, _>>()?;
    let count = readings.len();
    let reading =
        |notation::Reading { board, game, assumption, .. }| Reading { board, game, assumption };
    Ok(to_js(&Readings {
        boards: readings.into_iter().take(MOST_BOARDS).map(reading).collect(),
        count,
        has_written_moves: replay.is_some(),
        illegal_at: replay.and_then(|replay| replay.illegal_at()),
    }))
}
