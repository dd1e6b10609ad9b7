//! Writes answers, for people and as JSON.

use std::io::{self, Write};

use serde::Serialize;
use slidepath::answer::{Answer, tiles_moved};
use slidepath::notation::{blank_letters, tile_letters};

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
        Answer::Solved(puzzle, solution) if solution.moves().is_empty() => {
            writeln!(out, "{}\n  0 moves: already solved", puzzle.start())
        }
        Answer::Solved(puzzle, solution) => {
            let (board, moves) = (puzzle.start(), solution.moves());
            let proven = if solution.is_shortest() {
                "shortest possible".into()
            } else {
                format!("best found; no fewer than {}", solution.lower_bound())
            };
            let tiles: Vec<_> = tiles_moved(puzzle, solution).iter().map(u16::to_string).collect();
            writeln!(out, "{board}\n  {}, {proven}", count_of_moves(moves.len()))?;
            writeln!(out, "  tiles to slide:  {}", tiles.join(" "))?;
            writeln!(out, "  the tiles go:    {}", tile_letters(moves, " "))?;
            writeln!(out, "  the blank goes:  {}", blank_letters(moves))
        }
        Answer::Unsolvable(board, reason) => writeln!(out, "{board}\n  cannot be solved. {reason}"),
        Answer::Invalid(error) => {
            // Keeps the two streams in order on a terminal.
            out.flush()?;
            report_error(error);
            Ok(())
        }
    }
}
