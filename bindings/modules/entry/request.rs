//! Reads the arguments of the npm package's `solve`.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use slidepath::Strategy;
use slidepath::answer::{Answer, Refusal, time_limit};
use slidepath::notation::{Id, ReadOptions, Request};
use slidepath_bindings::{from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
    /// There is nothing to search.
    Answered(Box<Answer>),
}

#[wasm_bindgen(js_name = readTask)]
pub fn read_task(board: &str, options: &Ts<SolveOptions>) -> Ts<SolveTask> {
    to_js(&read(board, from_js(options)).unwrap_or_else(SolveTask::Answered))
}

fn read(board: &str, given: SolveOptions) -> Result<SolveTask, Box<Answer>> {
    let mut options = ReadOptions::default();
    options.size = option("size", given.size.as_deref().map(str::parse))?;
    options.metric = option("metric", given.metric.as_deref().map(str::parse))?;
    options.blank = given.blank;
    options.guess = given.guess.unwrap_or(false);
    option("goal", given.goal.map(|text| options.set_goal(&text)))?;
    let limit = option("timeLimit", given.time_limit.map(time_limit))?;

    let request = Request::read(board, &options).map_err(|error| Answer::Invalid(error.into()))?;
    request.puzzle()?;
    let limit = limit.unwrap_or(Strategy::for_boards(&request.start, &request.goal).time_limit);
    Ok(SolveTask::Search {
        id: request.id.clone(),
        request: request.into(),
        seconds: limit.as_secs_f64(),
    })
}

/// Returns an option's value, or the answer that names the option as the fault.
fn option<T>(name: &str, read: Option<Result<T, impl Display>>) -> Result<Option<T>, Box<Answer>> {
    read.transpose()
        .map_err(|error| Box::new(Answer::Invalid(Refusal::new(format!("{name}: {error}")))))
}
