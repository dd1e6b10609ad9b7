use serde::Serialize;
use slidepath::coach::{ReadAs, Replay, ReplayStatus};
use slidepath::notation::{plain_letters, read_answer};
use slidepath_bindings::{Fault, JsBoard, board_from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    status: ReplayStatus,
    read_as: ReadAs,
    length: usize,
    /// The moves before the first illegal one.
    moves: String,
    /// The place of the first illegal move, from 1.
    #[tsify(optional)]
    illegal_at: Option<usize>,
}

/// Replays letters, words, arrows or tile numbers, in the reading that fits best.
#[wasm_bindgen(js_name = checkMoves)]
pub fn check_moves(start: &JsBoard, goal: &JsBoard, text: &str) -> Result<Ts<Check>, Fault> {
    let start = board_from_js(start)?;
    let written = read_answer(text, start.size())?;
    let replay = Replay::new(&start, &board_from_js(goal)?, &written);
    Ok(to_js(&Check {
        status: replay.status,
        read_as: replay.read_as,
        length: written.len(),
        moves: plain_letters(&replay.moves),
        illegal_at: replay.illegal_at(),
    }))
}
