//! Checks the moves that a user pastes into the page, by replaying them on the board.

use serde::Serialize;
use slidepath::Metric;
use slidepath::coach::{ReadAs, Replay, ReplayStatus};
use slidepath::notation::{WrittenAnswer, plain_letters};
use slidepath_bindings::{Fault, JsBoard, board_from_js, from_js, metric_from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The result of replaying an answer.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    status: ReplayStatus,
    read_as: ReadAs,
    length: usize,
    /// The moves before the first illegal one.
    moves: String,
    /// The number of the first illegal move, counted from 1.
    #[tsify(optional)]
    illegal_at: Option<usize>,
    /// Whether the answer is that the board cannot be solved.
    says_unsolvable: bool,
    /// The other reading of directions, if neither solves the board.
    #[tsify(optional)]
    other: Option<Box<Check>>,
}

fn check(replay: &Replay, says_unsolvable: bool) -> Check {
    Check {
        status: replay.status,
        read_as: replay.read_as,
        length: replay.length,
        moves: plain_letters(&replay.moves),
        illegal_at: replay.illegal_at,
        says_unsolvable,
        other: replay.other.as_ref().map(|other| check(other, says_unsolvable).into()),
    }
}

/// Parses and replays an answer. `read_as` says whether its entries are the blank's directions, the
/// tiles' directions or tile numbers. Without it, the reading that fits best is used.
#[wasm_bindgen(js_name = checkMoves)]
pub fn check_moves(
    start: &JsBoard,
    goal: &JsBoard,
    metric: &Ts<Metric>,
    text: &str,
    read_as: Option<Ts<ReadAs>>,
) -> Result<Ts<Check>, Fault> {
    let (start, goal) = (board_from_js(start)?, board_from_js(goal)?);
    let answer = WrittenAnswer::read(text, &start)?;
    let replay =
        Replay::new(&start, &goal, metric_from_js(metric)?, &answer, read_as.as_ref().map(from_js));
    Ok(to_js(&check(&replay, answer.says_unsolvable())))
}

/// Replays the moves that follow the board in a pasted text, if there are any. The goal is needed
/// to tell whether the letters are the blank's directions or the tiles'.
#[wasm_bindgen(js_name = movesAfter)]
pub fn moves_after(
    text: &str,
    start: &JsBoard,
    goal: &JsBoard,
) -> Result<Option<Ts<Check>>, Fault> {
    let replay = Replay::after(text, &board_from_js(start)?, &board_from_js(goal)?, Metric::Single);
    Ok(replay.map(|replay| to_js(&check(&replay, false))))
}
