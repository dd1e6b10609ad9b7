//! Writes answers, for people and as JSON.

use std::io::{self, Write};

use serde::Serialize;
use slidepath::answer::{Answer, Problem};
use slidepath::notation::{blank_letters, tile_letters};
use slidepath::{Goal, Metric, Solution, Stage, Tile};

use crate::exit::report_error;

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// What people call one move of a metric.
pub fn unit(metric: Metric) -> &'static str {
    if metric == Metric::Multi { "tap" } else { "move" }
}

pub fn count_of(count: usize, metric: Metric) -> String {
    format!("{count} {}{}", unit(metric), if count == 1 { "" } else { "s" })
}

pub fn write_plain(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match answer {
        Answer::Solved(problem, solution) => {
            write_problem(out, problem)?;
            write_solution(out, problem, solution)
        }
        Answer::Unsolvable(problem, reason) => {
            write_problem(out, problem)?;
            writeln!(out, "  cannot be solved. {reason}")
        }
        Answer::Invalid(error) => {
            // Keeps the two streams in order on a terminal.
            out.flush()?;
            report_error(error);
            Ok(())
        }
    }
}

fn write_problem(out: &mut impl Write, problem: &Problem) -> io::Result<()> {
    writeln!(out, "{}", problem.board)?;
    if Goal::default().board(problem.goal.size()).as_ref() != Ok(&problem.goal) {
        writeln!(out, "  goal: {}", problem.goal)?;
    }
    problem.warning.iter().try_for_each(|warning| writeln!(out, "  warning: {warning}"))
}

fn write_solution(out: &mut impl Write, problem: &Problem, solution: &Solution) -> io::Result<()> {
    let (moves, metric) = (solution.moves(), solution.metric());
    if moves.is_empty() {
        return writeln!(out, "  {}: already solved", count_of(0, metric));
    }
    let proven = match (solution.is_shortest(), metric) {
        (true, Metric::Multi) => "fewest possible".into(),
        (true, _) => "shortest possible".into(),
        (false, _) if solution.stages().is_some() => "by the human method".into(),
        (false, _) => format!("best found; no fewer than {}", solution.lower_bound()),
    };
    writeln!(out, "  {}, {proven}", count_of(solution.length(), metric))?;
    match metric {
        Metric::Multi => writeln!(out, "  tiles to tap:    {}", list(&problem.taps(solution))),
        _ => writeln!(out, "  tiles to slide:  {}", list(&problem.tiles_moved(solution))),
    }?;
    writeln!(out, "  the tiles go:    {}", tile_letters(moves, " "))?;
    writeln!(out, "  the blank goes:  {}", blank_letters(moves))?;
    solution
        .stages()
        .map_or(Ok(()), |stages| write_stages(out, stages, &problem.tiles_moved(solution)))
}

fn write_stages(out: &mut impl Write, stages: &[Stage], mut slid: &[Tile]) -> io::Result<()> {
    for Stage { tiles, length, .. } in stages {
        let label = format!("to place {}:", list(tiles));
        match slid.split_off(..*length).unwrap_or_default() {
            [] => writeln!(out, "  {label:18} already home"),
            own => writeln!(out, "  {label:18} slide {}", list(own)),
        }?;
    }
    Ok(())
}

fn list(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}
