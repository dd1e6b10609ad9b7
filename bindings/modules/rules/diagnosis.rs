use serde::Serialize;
use slidepath::Tile;
use slidepath_bindings::{BoardData, Fault, JsBoard, board_from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct NearGoal {
    #[tsify(type = "GoalName")]
    name: &'static str,
    moves: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    exchanges: usize,
    blank_steps: usize,
    #[tsify(optional)]
    near: Option<NearGoal>,
    last_two: [Tile; 2],
    #[tsify(type = "Board")]
    exchanged_goal: BoardData,
}

/// Gives `undefined` when the goal can be reached.
#[wasm_bindgen]
pub fn diagnose(start: &JsBoard, goal: &JsBoard) -> Result<Option<Ts<Diagnosis>>, Fault> {
    Ok(slidepath::Diagnosis::new(&board_from_js(start)?, &board_from_js(goal)?).map(|found| {
        to_js(&Diagnosis {
            exchanges: found.exchanges,
            blank_steps: found.blank_steps,
            near: found.near.map(|(name, moves)| NearGoal { name, moves }),
            last_two: found.last_two,
            exchanged_goal: (&found.exchanged_goal).into(),
        })
    }))
}
