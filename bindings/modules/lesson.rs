//! The wasm module for learning: the tutor's advice, the range of exercises, and a table's counts.

use serde::Serialize;
use slidepath::coach::Exercises;
use slidepath::complete;
use slidepath::notation::read_tile_letters;
use slidepath::tutor::teaching::{Aim, Lesson, Technique};
use slidepath::{Cell, Metric, Shuffler};
use slidepath_bindings::{
    Fault, JsBoard, board_from_js, board_to_js, metric_from_js, now, puzzle_from_js, to_js,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// It is absent when the puzzle is solved.
    #[tsify(optional)]
    aim: Option<Aim>,
    locked: Vec<Cell>,
    stages_done: usize,
}

/// Where a lesson that began on a board stands after the learner's moves.
#[wasm_bindgen]
pub fn advise(start: &JsBoard, goal: &JsBoard, moves: &str) -> Result<Ts<Advice>, Fault> {
    let mut lesson = Lesson::new(&puzzle_from_js(start, goal)?);
    lesson.play(&read_tile_letters(moves)?)?;
    let locked = lesson.locked().collect();
    Ok(to_js(&Advice { aim: lesson.aim(), locked, stages_done: lesson.stages_done() }))
}

/// A board on which a technique is needed at once, unless the goal's size never needs it.
#[wasm_bindgen]
pub fn drill(
    technique: &Ts<Technique>,
    goal: &JsBoard,
    seed: u32,
) -> Result<Option<JsBoard>, Fault> {
    let (technique, goal) = (slidepath_bindings::from_js(technique), board_from_js(goal)?);
    Ok(Lesson::drill(technique, &goal, &mut Shuffler::new(seed.into())).as_ref().map(board_to_js))
}

/// The largest distance at which an exercise takes no long wait.
#[wasm_bindgen(js_name = hardestExercise)]
pub fn hardest_exercise(goal: &JsBoard, metric: &Ts<Metric>) -> Result<usize, Fault> {
    Ok(Exercises::hardest_quick(&board_from_js(goal)?, metric_from_js(metric)?))
}

#[derive(Serialize, Tsify)]
pub struct DepthCounts {
    /// How many boards lie 0, 1, 2, … moves from the goal.
    counts: Vec<usize>,
    bytes: usize,
    milliseconds: f64,
}

/// Builds the table afresh, and times that.
#[wasm_bindgen(js_name = depthCounts)]
pub fn depth_counts(goal: &JsBoard) -> Result<Ts<DepthCounts>, Fault> {
    let (goal, start) = (board_from_js(goal)?, now());
    let complete::DepthCounts { counts, bytes, .. } =
        complete::DepthCounts::new(&goal, Metric::Single)?;
    let counts = counts.into_iter().map(|count| count as usize).collect();
    Ok(to_js(&DepthCounts { counts, bytes, milliseconds: now() - start }))
}
