//! The `table` command: counts the boards at each distance from the goal, and charts them.

use std::io::Write;

use serde::Serialize;
use slidepath::complete::DepthCounts;

use crate::exit::{CommandResult, ExitStatus, Failure};
use crate::options::GoalOptions;
use crate::output::write_json;
use crate::people::unit;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    goal: GoalOptions,
    /// Print the counts as one JSON object
    #[arg(long, short)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    states: u64,
    bytes: usize,
    counts: Vec<u64>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let (goal, metric) = (arguments.goal.board()?, arguments.goal.metric);
    let DepthCounts { counts, bytes, .. } =
        DepthCounts::new(&goal, metric).map_err(Failure::input)?;
    let states = counts.iter().sum();
    if arguments.json {
        write_json(out, &Json { states, bytes, counts })?;
        return Ok(ExitStatus::Fine);
    }
    writeln!(out, "{states} boards reach {goal}. Their table takes {bytes} bytes.\n")?;
    writeln!(out, "{:>4}s  boards", unit(metric))?;
    let most = counts.iter().copied().max().unwrap_or(1);
    for (distance, &count) in counts.iter().enumerate() {
        writeln!(out, "{distance:5} {count:7}  {}", bar(count, most))?;
    }
    Ok(ExitStatus::Fine)
}

/// Draws a chart's bar for `count`, where `most` fills the width. It rounds up to an eighth of a
/// character, so that the smallest count still shows.
fn bar(count: u64, most: u64) -> String {
    const WIDTH: u64 = 60;
    let eighths = (count * WIDTH * 8).div_ceil(most) as usize;
    let end = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    "█".repeat(eighths / 8) + end
}
