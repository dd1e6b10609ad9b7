//! Prints solvable boards.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::{Duration, Instant};

use serde::Serialize;
use slidepath::coach::Exercises;
use slidepath::{Goal, Shuffler, Solver, Tile};

use crate::exit::{Failure, Outcome, Status};
use crate::options::{Common, seconds};
use crate::report::{count_of, write_json};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The length of each board's shortest solution [default: any]
    #[arg(long, value_name = "N")]
    distance: Option<usize>,
    /// The same seed gives the same boards, within one release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most to spend on finding a board at the distance
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    time_limit: Duration,
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Json<'a> {
    width: usize,
    height: usize,
    board: &'a [Tile],
    /// Left out where it is the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a [Tile]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<usize>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let goal = arguments.common.goal_board()?;
    let is_usual = Goal::default().board(goal.size()).as_ref() == Ok(&goal);
    let unusual_goal = (!is_usual).then(|| goal.tiles());
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let mut shuffler = Shuffler::new(seed);
    let (distance, limit) = (arguments.distance, arguments.time_limit);
    let metric = arguments.common.metric.unwrap_or_default();
    let exercises =
        |distance| Exercises::new(&Solver::default(), &goal, metric, distance, shuffler.clone());
    let mut exercises = distance.map(exercises).transpose().map_err(Failure::input)?;
    for _ in 0..arguments.count {
        let start = Instant::now();
        let board = loop {
            let Some((exercises, distance)) = exercises.as_mut().zip(distance) else {
                break shuffler.shuffle(&goal);
            };
            if let Some(board) = exercises.step() {
                break board;
            }
            out.flush()?;
            if start.elapsed() > limit {
                return Err(Failure::input(format!(
                    "no board at {} was found in {limit:?}: lower --distance, or raise --time-limit",
                    count_of(distance, metric)
                )));
            }
        };
        let (width, height) = (board.size().width(), board.size().height());
        match arguments.common.json {
            true => write_json(
                out,
                &Json { width, height, board: board.tiles(), goal: unusual_goal, distance },
            ),
            false => writeln!(out, "{board}"),
        }?;
    }
    Ok(Status::Fine)
}
