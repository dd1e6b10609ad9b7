//! Parses the arguments of the npm package's functions.
//!
//! Each export returns either a task, which `package/work.ts` turns into a `Job` of the `search`
//! module, or a finished answer if there is nothing to search. Bad input is an answer with the
//! status `invalid`, not an exception.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use slidepath::answer::{Answer, Check, Refusal, time_limit};
use slidepath::coach::ReadAs;
use slidepath::notation::{Id, ReadOptions, Request, plain_letters, read_distances};
use slidepath::{Board, Metric, Strategy};
use slidepath_bindings::{from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The package's options, as `package/api.d.ts` documents them, with the goal as text.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveOptions {
    #[tsify(optional)]
    size: Option<String>,
    #[tsify(optional)]
    goal: Option<String>,
    #[tsify(optional)]
    metric: Option<String>,
    #[tsify(optional)]
    blank: Option<String>,
    #[tsify(optional)]
    guess: Option<bool>,
    #[tsify(optional)]
    time_limit: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum SolveTask {
    /// A puzzle, and how long to search it.
    Search {
        request: Box<Request>,
        #[tsify(optional)]
        id: Option<Id>,
        seconds: f64,
    },
    /// The input is invalid or the board is unsolvable, so there is nothing to search.
    Answered(Box<Answer>),
}

/// Parses the arguments of `solve` and `hint`.
#[wasm_bindgen(js_name = readTask)]
pub fn read_task(board: &str, options: &Ts<SolveOptions>) -> Ts<SolveTask> {
    to_js(&read(board, from_js(options)).unwrap_or_else(SolveTask::Answered))
}

fn read(board: &str, given: SolveOptions) -> Result<SolveTask, Box<Answer>> {
    let (request, seconds) = given.request(board)?;
    request.puzzle()?;
    Ok(SolveTask::Search { id: request.id.clone(), request: request.into(), seconds })
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum CheckTask {
    /// The moves were replayed. If the board is solvable, they are still to be reviewed.
    Replayed {
        /// The verdict as JSON text, in the form of `slidepath check --json`.
        verdict: String,
        request: Box<Request>,
        /// The legal moves, as the tiles' letters.
        moves: String,
        seconds: f64,
    },
    Refused(Box<Answer>),
}

/// Parses the arguments of `check`, and replays the moves.
#[wasm_bindgen(js_name = readCheck)]
pub fn read_check(
    board: &str,
    moves: &str,
    read_as: Option<Ts<ReadAs>>,
    options: &Ts<SolveOptions>,
) -> Ts<CheckTask> {
    let task = replay(board, moves, read_as.as_ref().map(from_js), from_js(options));
    to_js(&task.unwrap_or_else(CheckTask::Refused))
}

fn replay(
    board: &str,
    moves: &str,
    read_as: Option<ReadAs>,
    given: SolveOptions,
) -> Result<CheckTask, Box<Answer>> {
    let (request, seconds) = given.request(board)?;
    let guess = given.guess.unwrap_or(false);
    let check = Check::new(&request, moves, read_as, guess).map_err(Answer::Invalid)?;
    Ok(CheckTask::Replayed {
        verdict: serde_json::to_string(&check).unwrap_throw(),
        request: request.into(),
        moves: plain_letters(&check.moves),
        seconds,
    })
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ScrambleTask {
    Deal {
        goal: Board,
        metric: Metric,
        #[tsify(optional)]
        distances: Option<(usize, usize)>,
        seconds: f64,
    },
    Refused(Box<Answer>),
}

/// Parses the arguments of `scramble`. `distance` is a number or a range such as `10-20`.
#[wasm_bindgen(js_name = readScramble)]
pub fn read_scramble(distance: Option<String>, options: &Ts<SolveOptions>) -> Ts<ScrambleTask> {
    to_js(&deal(distance.as_deref(), from_js(options)).unwrap_or_else(ScrambleTask::Refused))
}

fn deal(distance: Option<&str>, given: SolveOptions) -> Result<ScrambleTask, Box<Answer>> {
    const DEFAULT_SECONDS: f64 = 60.0;
    let options = given.read_options()?;
    let goal = options.goal_board().map_err(|error| Answer::Invalid(Refusal::new(error)))?;
    let distances = option("distance", distance.map(read_distances))?;
    Ok(ScrambleTask::Deal {
        goal,
        metric: options.metric.unwrap_or_default(),
        distances: distances.map(|range| range.into_inner()),
        seconds: given.seconds()?.unwrap_or(DEFAULT_SECONDS),
    })
}

impl SolveOptions {
    fn read_options(&self) -> Result<ReadOptions, Box<Answer>> {
        let mut options = ReadOptions::default();
        options.size = option("size", self.size.as_deref().map(str::parse))?;
        options.metric = option("metric", self.metric.as_deref().map(str::parse))?;
        options.blank = self.blank.clone();
        options.guess = self.guess.unwrap_or(false);
        option("goal", self.goal.as_ref().map(|text| options.set_goal(text)))?;
        Ok(options)
    }

    fn seconds(&self) -> Result<Option<f64>, Box<Answer>> {
        let limit = option("timeLimit", self.time_limit.map(time_limit))?;
        Ok(limit.map(|limit| limit.as_secs_f64()))
    }

    /// Reads a board with these options, and returns it with the seconds to spend on it.
    fn request(&self, board: &str) -> Result<(Request, f64), Box<Answer>> {
        let (options, seconds) = (self.read_options()?, self.seconds()?);
        let request =
            Request::read(board, &options).map_err(|error| Answer::Invalid(error.into()))?;
        let usual = Strategy::for_boards(&request.start, &request.goal, request.metric).time_limit;
        Ok((request, seconds.unwrap_or(usual.as_secs_f64())))
    }
}

/// Returns an option's parsed value. If parsing failed, returns an `invalid` answer that names the
/// option.
fn option<T>(name: &str, read: Option<Result<T, impl Display>>) -> Result<Option<T>, Box<Answer>> {
    read.transpose()
        .map_err(|error| Box::new(Answer::Invalid(Refusal::new(format!("{name}: {error}")))))
}
