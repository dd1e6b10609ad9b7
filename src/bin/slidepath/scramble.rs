//! The `scramble` command: prints solvable boards, at random or at chosen distances.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use serde::Serialize;
use slidepath::coach::{Deal, Dealer, Dealt};
use slidepath::notation::read_distances;
use slidepath::{Board, Goal, Metric, Solver, Tile};

use crate::exit::{CommandResult, ExitStatus, Failure};
use crate::options::{GoalOptions, seconds};
use crate::output::{Output, OutputOptions, write_json};
use crate::people::count_of;
use crate::rows::CsvTable;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many boards
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,
    /// The length of each board's shortest solution, or a range such as 10-20 to spread them over [default: any]
    #[arg(long, short, value_name = "N", value_parser = read_distances)]
    distance: Option<RangeInclusive<usize>>,
    /// Never repeat a board
    #[arg(long)]
    distinct: bool,
    /// The same seed gives the same boards, within one release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    goal: GoalOptions,
    #[command(flatten)]
    output: OutputOptions,
    /// The most to spend on finding each board
    #[arg(long, short, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    time_limit: Duration,
}

/// One board, as `--json` prints it.
#[derive(Serialize)]
struct Json<'a> {
    width: usize,
    height: usize,
    board: &'a [Tile],
    /// Omitted for the default goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a [Tile]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<usize>,
    /// Omitted for the default metric.
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<&'a str>,
}

/// Runs `scramble`. The time limit starts afresh for each board.
pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let goal = arguments.goal.board()?;
    let is_usual = Goal::default().board(goal.size()).as_ref() == Ok(&goal);
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let mut deal = Deal::new(goal.clone(), seed);
    deal.metric = arguments.goal.metric;
    deal.count = arguments.count;
    deal.distances = arguments.distance.clone();
    deal.distinct = arguments.distinct;
    let mut dealer = Dealer::new(&Solver::default(), deal).map_err(Failure::input)?;

    let table = CsvTable::new(&["width", "height", "board", "goal", "distance", "metric"]);
    let mut output = arguments.output.choose(table);
    let mut began = Instant::now();
    while !dealer.is_finished() {
        if let Some(dealt) = dealer.step() {
            write(out, &mut output, &dealt, &goal, is_usual, arguments.goal.metric)?;
            began = Instant::now();
        } else if let Some(distance) = dealer.next_distance() {
            out.flush()?;
            if began.elapsed() > arguments.time_limit {
                return Err(Failure::input(format!(
                    "no {}board at {} was found in {:?}: change --distance, or raise --time-limit",
                    if arguments.distinct { "further " } else { "" },
                    count_of(distance, arguments.goal.metric),
                    arguments.time_limit
                )));
            }
        }
    }
    Ok(ExitStatus::Fine)
}

/// Prints one board in the chosen format.
fn write(
    out: &mut impl Write,
    output: &mut Output,
    Dealt { board, distance, .. }: &Dealt,
    goal: &Board,
    is_usual_goal: bool,
    metric: Metric,
) -> io::Result<()> {
    let (width, height) = (board.size().width(), board.size().height());
    let metric = (metric == Metric::Multi).then_some("multi");
    match output {
        Output::People => writeln!(out, "{board}"),
        Output::Json => {
            let goal = (!is_usual_goal).then(|| goal.tiles());
            write_json(
                out,
                &Json { width, height, board: board.tiles(), goal, distance: *distance, metric },
            )
        }
        Output::Csv(table) => {
            table.set("width", width);
            table.set("height", height);
            table.set("board", board);
            table.set("goal", goal);
            table.set_some("distance", *distance);
            table.set("metric", metric.unwrap_or("single"));
            table.end_row(out)
        }
    }
}
