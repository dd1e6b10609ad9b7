//! The `lesson` wasm module: the tutor's advice, the range of exercises, and the number of boards
//! at each distance.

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

/// The state of a lesson.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// What the learner should achieve next. It is absent when the puzzle is solved.
    #[tsify(optional)]
    aim: Option<Aim>,
    /// The cells whose tiles are placed, and should be left alone.
    locked: Vec<Cell>,
    stages_done: usize,
}

/// Replays the learner's moves from `start`, and returns the state of the lesson.
#[wasm_bindgen]
pub fn advise(start: &JsBoard, goal: &JsBoard, moves: &str) -> Result<Ts<Advice>, Fault> {
    let mut lesson = Lesson::new(&puzzle_from_js(start, goal)?);
    lesson.play(&read_tile_letters(moves)?)?;
    let locked = lesson.locked().collect();
    Ok(to_js(&Advice { aim: lesson.aim(), locked, stages_done: lesson.stages_done() }))
}

/// Returns a practice board that needs the technique at once, or `undefined` if boards of the
/// goal's size never need it.
#[wasm_bindgen]
pub fn drill(
    technique: &Ts<Technique>,
    goal: &JsBoard,
    seed: u32,
) -> Result<Option<JsBoard>, Fault> {
    let (technique, goal) = (slidepath_bindings::from_js(technique), board_from_js(goal)?);
    Ok(Lesson::drill(technique, &goal, &mut Shuffler::new(seed.into())).as_ref().map(board_to_js))
}

/// Returns the largest distance at which an exercise is found within a few seconds.
#[wasm_bindgen(js_name = hardestExercise)]
pub fn hardest_exercise(goal: &JsBoard, metric: &Ts<Metric>) -> Result<usize, Fault> {
    Ok(Exercises::hardest_quick(&board_from_js(goal)?, metric_from_js(metric)?))
}

/// A complete table's counts, with its size and the time that it took to build.
#[derive(Serialize, Tsify)]
pub struct DepthCounts {
    /// How many boards lie 0, 1, 2, … moves from the goal.
    counts: Vec<usize>,
    bytes: usize,
    milliseconds: f64,
}

/// Builds the goal's complete table, bypassing the cache so that the build can be timed.
#[wasm_bindgen(js_name = depthCounts)]
pub fn depth_counts(goal: &JsBoard) -> Result<Ts<DepthCounts>, Fault> {
    let (goal, start) = (board_from_js(goal)?, now());
    let complete::DepthCounts { counts, bytes, .. } =
        complete::DepthCounts::new(&goal, Metric::Single)?;
    let counts = counts.into_iter().map(|count| count as usize).collect();
    Ok(to_js(&DepthCounts { counts, bytes, milliseconds: now() - start }))
}
