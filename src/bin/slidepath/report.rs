//! Writes answers, for people and as JSON.

use std::io::{self, Write};

use serde::Serialize;
use slidepath::answer::{Answer, Problem};
use slidepath::notation::{blank_letters, tile_letters};
use slidepath::{Goal, Solution};

use crate::exit::report_error;

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn count_of_moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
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
    let moves = solution.moves();
    if moves.is_empty() {
        return writeln!(out, "  0 moves: already solved");
    }
    let proven = if solution.is_shortest() {
        "shortest possible".into()
    } else {
        format!("best found; no fewer than {}", solution.lower_bound())
    };
    let tiles: Vec<_> = problem.tiles_moved(solution).iter().map(u16::to_string).collect();
    writeln!(out, "  {}, {proven}", count_of_moves(moves.len()))?;
    writeln!(out, "  tiles to slide:  {}", tiles.join(" "))?;
    writeln!(out, "  the tiles go:    {}", tile_letters(moves, " "))?;
    writeln!(out, "  the blank goes:  {}", blank_letters(moves))
}
