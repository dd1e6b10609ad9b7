//! Reads the arguments of the npm package's `solve`.

use std::fmt::Display;

use serde::Serialize;
use slidepath::answer::{Answer, Problem, time_limit};
use slidepath::notation::Reading;
use slidepath::{Board, Goal, Metric, Strategy};
use slidepath_bindings::to_js;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Request {
    /// A puzzle, and how long to search it.
    Search {
        start: Board,
        goal: Board,
        metric: Metric,
        seconds: f64,
        #[tsify(optional)]
        warning: Option<String>,
    },
    /// There is nothing to search.
    Answered(Box<Answer>),
}

#[wasm_bindgen(js_name = readRequest)]
pub fn read_request(
    board: &str,
    size: Option<String>,
    goal: Option<String>,
    metric: Option<String>,
    seconds: Option<f64>,
) -> Ts<Request> {
    let read = || {
        let size = option("size", size.as_deref().map(str::parse))?;
        let goal = option("goal", goal.map(|text| Goal::read(&text, size)))?;
        let metric = option("metric", metric.as_deref().map(str::parse))?;
        let limit = option("timeLimit", seconds.map(time_limit))?;
        let reading = Reading::only(board, size).map_err(invalid)?;
        let problem = Problem::from_text(reading, goal.as_ref()).map_err(invalid)?;
        problem.puzzle()?;
        let limit = limit.unwrap_or(Strategy::for_size(problem.board.size()).time_limit);
        let metric = metric.unwrap_or(problem.metric);
        let Problem { board: start, goal, warning, .. } = problem;
        Ok(Request::Search { start, goal, metric, seconds: limit.as_secs_f64(), warning })
    };
    to_js(&read().unwrap_or_else(Request::Answered))
}

fn invalid(error: impl Display) -> Box<Answer> {
    Box::new(Answer::Invalid(error.to_string()))
}

/// An option's value, or the answer that names it as the fault.
fn option<T>(name: &str, read: Option<Result<T, impl Display>>) -> Result<Option<T>, Box<Answer>> {
    read.transpose().map_err(|error| invalid(format!("{name}: {error}")))
}
