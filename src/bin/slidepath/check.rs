//! Judges someone's moves.

use std::io::{self, Read, Write};
use std::time::Instant;

use serde::Serialize;
use slidepath::answer::Answer;
use slidepath::coach::{ReadAs, Replay, ReplayStatus, Review};
use slidepath::notation::{Reading, read_answer};
use slidepath::{Diagnosis, Puzzle, Solver, Step};

use crate::exit::{Failure, Outcome, Status};
use crate::options::{Common, TimeLimit};
use crate::report::{count_of_moves, write_json};

/// Room for the longest list of moves, in words.
const MOST_BYTES: u64 = 32 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, such as '1 2 3/4 5 6/0 7 8'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: String,
    /// Letters, words, arrows or tile numbers; - is standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: String,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(Serialize)]
struct Report {
    status: ReplayStatus,
    read_as: ReadAs,
    length: usize,
    optimal: Option<usize>,
    wasted: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal_at: Option<usize>,
    /// Why the board cannot be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Present when time ran out, so that `wasted` may lack some moves.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    incomplete: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    match (arguments.report(), arguments.common.json) {
        (Err(Failure::Input(error)), true) => {
            write_json(out, &Answer::Invalid(error))?;
            Ok(Status::BadInput)
        }
        (report, json) => {
            let report = report?;
            if json { write_json(out, &report) } else { report.write_plain(out) }?;
            Ok(if report.status == ReplayStatus::Solves { Status::Fine } else { Status::NotSolved })
        }
    }
}

impl Arguments {
    fn moves_text(&self) -> Result<String, Failure> {
        if self.moves != "-" {
            return Ok(self.moves.clone());
        }
        let mut bytes = Vec::new();
        let read = io::stdin().take(MOST_BYTES + 1).read_to_end(&mut bytes);
        read.map_err(|error| Failure::input(format!("cannot read standard input: {error}")))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Failure::input("--moves: past the limit of 1,000,000 moves, or of 32 MiB"));
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn report(&self) -> Result<Report, Failure> {
        let reading = Reading::only(&self.board, self.common.size)
            .map_err(|error| Failure::input(format!("--board: {error}")))?;
        let goal = reading.goal(self.common.goal()?.as_ref()).map_err(Failure::input)?;
        let written = read_answer(&self.moves_text()?, goal.size())
            .map_err(|error| Failure::input(format!("--moves: {error}")))?;
        if written.is_empty() && reading.board != goal {
            return Err(Failure::input("--moves: the input holds no move"));
        }
        let replay = Replay::new(&reading.board, &goal, &written);
        let mut report = Report {
            status: replay.status,
            read_as: replay.read_as,
            length: written.len(),
            optimal: None,
            wasted: Vec::new(),
            illegal_at: replay.illegal_at(),
            reason: Diagnosis::new(&reading.board, &goal).map(|diagnosis| diagnosis.to_string()),
            incomplete: false,
        };
        if let Ok(puzzle) = Puzzle::new(reading.board, goal) {
            let (began, limit) = (Instant::now(), self.limit.of(puzzle.goal().size()));
            let mut review =
                Review::new(&Solver::default(), &puzzle, replay.moves).map_err(Failure::input)?;
            while began.elapsed() < limit && review.step() != Step::Finished {}
            report.add(&review);
        }
        Ok(report)
    }
}

impl Report {
    fn add(&mut self, review: &Review) {
        let start = review.distances()[0];
        self.optimal = start.is_proven().then_some(start.found);
        self.wasted = review.slips().filter(|slip| slip.certain).map(|slip| slip.at + 1).collect();
        self.incomplete = !review.is_exact();
    }

    fn write_plain(&self, out: &mut impl Write) -> io::Result<()> {
        let moves = count_of_moves(self.length);
        match (self.status, self.illegal_at) {
            (_, Some(number)) => {
                writeln!(out, "Illegal: move {number} of {} is impossible.", self.length)
            }
            (ReplayStatus::Solves, _) => writeln!(out, "Solves the board in {moves}."),
            _ => writeln!(out, "Legal, but the board is not solved after {moves}."),
        }?;
        let meaning = match self.read_as {
            ReadAs::Blank => "the way the blank goes",
            ReadAs::Tile => "the way the tile goes",
            _ => "the tiles to slide",
        };
        writeln!(out, "  Read as {meaning}.")?;
        match (&self.reason, self.optimal) {
            (Some(reason), _) => writeln!(out, "  The board cannot be solved. {reason}"),
            (_, Some(optimal)) if optimal == self.length && self.status == ReplayStatus::Solves => {
                writeln!(out, "  That is the shortest possible.")
            }
            (_, Some(optimal)) => {
                writeln!(out, "  The shortest takes {}.", count_of_moves(optimal))
            }
            (_, None) => writeln!(out, "  The shortest length was not proven in time."),
        }?;
        if !self.wasted.is_empty() {
            let numbers: Vec<_> = self.wasted.iter().map(usize::to_string).collect();
            writeln!(out, "  Moves that led away from the goal: {}", numbers.join(", "))?;
        }
        if self.incomplete {
            writeln!(out, "  Time ran out before every move was judged.")?;
        }
        Ok(())
    }
}
