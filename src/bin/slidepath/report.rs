//! Writes answers, for people and as JSON.

use std::io::{self, Write};

use serde::Serialize;
use slidepath::answer::Answer;
use slidepath::notation::{Request, blank_letters, tile_letters};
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
        Answer::Solved(request, solution) => {
            write_request(out, request)?;
            write_solution(out, request, solution)
        }
        Answer::Unsolvable(request, reason) => {
            write_request(out, request)?;
            writeln!(out, "  cannot be solved. {reason}")
        }
        Answer::Invalid(refusal) => {
            // Keeps the two streams in order on a terminal.
            out.flush()?;
            report_error(refusal);
            Ok(())
        }
    }
}

fn write_request(out: &mut impl Write, request: &Request) -> io::Result<()> {
    if let Some(id) = &request.id {
        writeln!(out, "# {}", id.to_string().escape_debug())?;
    }
    writeln!(out, "{}", request.start)?;
    if Goal::default().board(request.goal.size()).as_ref() != Ok(&request.goal) {
        writeln!(out, "  goal: {}", request.goal)?;
    }
    request.warning.iter().try_for_each(|warning| writeln!(out, "  warning: {warning}"))
}

fn write_solution(out: &mut impl Write, request: &Request, solution: &Solution) -> io::Result<()> {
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
    let labels = |tiles: &[Tile]| request.start.label_texts(tiles).join(" ");
    match metric {
        Metric::Multi => writeln!(out, "  tiles to tap:    {}", labels(&request.taps(solution))),
        _ => writeln!(out, "  tiles to slide:  {}", labels(&request.tiles_moved(solution))),
    }?;
    writeln!(out, "  the tiles go:    {}", tile_letters(moves, " "))?;
    writeln!(out, "  the blank goes:  {}", blank_letters(moves))?;
    solution
        .stages()
        .map_or(Ok(()), |stages| write_stages(out, stages, &request.tiles_moved(solution)))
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
