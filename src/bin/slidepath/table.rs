use std::io::Write;

use serde::Serialize;
use slidepath::complete::DepthCounts;

use crate::exit::{Failure, Outcome, Status};
use crate::options::Common;
use crate::report::write_json;

#[derive(Serialize)]
struct Json {
    states: u64,
    bytes: usize,
    counts: Vec<u64>,
}

pub fn run(options: &Common, out: &mut impl Write) -> Outcome {
    let goal = options.goal_board()?;
    let DepthCounts { counts, bytes, .. } = DepthCounts::new(&goal).map_err(Failure::input)?;
    let states = counts.iter().sum();
    if options.json {
        write_json(out, &Json { states, bytes, counts })?;
        return Ok(Status::Fine);
    }
    writeln!(out, "{states} boards reach {goal}. Their table takes {bytes} bytes.\n")?;
    writeln!(out, "moves  boards")?;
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
