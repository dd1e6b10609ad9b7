//! The `table` command: counts the boards at each distance from the goal, and charts them.

use std::io::Write;

use serde::Serialize;
use slidepath::Metric;
use slidepath::complete::DepthCounts;

use crate::exit::{Failure, Outcome, Status};
use crate::options::Common;
use crate::report::{unit, write_json};

#[derive(Serialize)]
struct Json {
    states: u64,
    bytes: usize,
    counts: Vec<u64>,
}

pub fn run(options: &Common, out: &mut impl Write) -> Outcome {
    let (goal, metric) = (options.goal_board()?, options.metric.unwrap_or_default());
    let count = if metric == Metric::Multi { DepthCounts::by_runs } else { DepthCounts::new };
    let DepthCounts { counts, bytes, .. } = count(&goal).map_err(Failure::input)?;
    let states = counts.iter().sum();
    if options.json {
        write_json(out, &Json { states, bytes, counts })?;
        return Ok(Status::Fine);
    }
    writeln!(out, "{states} boards reach {goal}. Their table takes {bytes} bytes.\n")?;
    writeln!(out, "{:>4}s  boards", unit(metric))?;
    let most = counts.iter().copied().max().unwrap_or(1);
    for (distance, &count) in counts.iter().enumerate() {
        writeln!(out, "{distance:5} {count:7}  {}", bar(count, most))?;
    }
    Ok(Status::Fine)
}

/// Drawn in eighths of a character, and never empty.
fn bar(count: u64, most: u64) -> String {
    const WIDTH: u64 = 60;
    let eighths = (count * WIDTH * 8).div_ceil(most) as usize;
    let end = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    "█".repeat(eighths / 8) + end
}
