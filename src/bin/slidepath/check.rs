//! Judges someone's moves.

use std::io::{self, Write};
use std::time::Instant;

use serde::Serialize;
use slidepath::answer::Answer;
use slidepath::coach::{ReadAs, Replay, ReplayStatus, Review};
use slidepath::notation::{Request, WrittenAnswer};
use slidepath::{Board, Metric, Puzzle, Solver, Step};

use crate::exit::{Failure, Outcome, Status, after_writing};
use crate::input::{refusal_of, with_place};
use crate::options::{Common, Reading, TimeLimit};
use crate::report::{count_of, unit, write_json};
use crate::text;

/// Room for the longest list of moves, in words.
const MOST_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, such as '1 2 3/4 5 6/0 7 8'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: String,
    /// Letters, words, arrows or tile numbers; - is standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: String,
    /// What the moves name [default: the reading that solves, or else stays legal longer]
    #[arg(long, value_name = "WHAT")]
    read_as: Option<ReadAs>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(Serialize)]
struct Ending {
    status: ReplayStatus,
    read_as: ReadAs,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal_at: Option<usize>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    ending: Ending,
    length: usize,
    optimal: Option<usize>,
    wasted: Vec<usize>,
    /// The other reading of directions, if neither solves the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    /// Why the board cannot be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Present when time ran out, so that `wasted` may lack some moves.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    incomplete: bool,
    #[serde(skip)]
    is_right: bool,
    #[serde(skip)]
    metric: Metric,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    match (arguments.report(), arguments.common.json) {
        (Err(Failure::Input(refusal)), true) => {
            after_writing(Status::BadInput, write_json(out, &Answer::Invalid(refusal)))
        }
        (report, json) => {
            let report = report?;
            let verdict = if report.is_right { Status::Fine } else { Status::NotSolved };
            let written = if json { write_json(out, &report) } else { report.write_plain(out) };
            after_writing(verdict, written)
        }
    }
}

impl Arguments {
    fn moves_text(&self) -> Result<String, Failure> {
        if self.moves != "-" {
            return Ok(self.moves.clone());
        }
        let mut moves = String::new();
        for text in text::chunks(io::stdin()) {
            moves += &text.map_err(Failure::unreadable)?;
            if moves.len() > MOST_BYTES {
                return Err(Failure::input(
                    "--moves: past the limit of 1,000,000 moves, or of 32 MiB",
                ));
            }
        }
        Ok(moves)
    }

    /// Reads `--moves`, and returns a warning too if their reading is a guess.
    fn answer(&self, board: &Board) -> Result<(WrittenAnswer, Option<String>), Failure> {
        let text = self.moves_text()?;
        let answer = if self.reading.guess {
            WrittenAnswer::guess(&text, board)
        } else {
            WrittenAnswer::read(&text, board).map(|answer| (answer, None))
        };
        answer.map_err(|error| Failure::input(format!("--moves: {error}")))
    }

    fn report(&self) -> Result<Report, Failure> {
        let request = Request::read(&self.board, &self.reading.options(&self.common)?)
            .map_err(|error| Failure::Input(with_place(refusal_of(error), "--board")))?;
        let reason = match request.puzzle().map_err(|answer| *answer) {
            Err(Answer::Invalid(refusal)) => return Err(Failure::Input(refusal)),
            Err(Answer::Unsolvable(_, diagnosis)) => Some(diagnosis.to_string()),
            _ => None,
        };
        let Request { start: board, goal, metric, warning, .. } = request;
        let (answer, moves_warning) = self.answer(&board)?;
        let warning = match (warning, moves_warning) {
            (Some(first), Some(second)) => Some(format!("{first}; {second}")),
            (first, second) => first.or(second),
        };
        let replay = Replay::new(&board, &goal, metric, &answer, self.read_as);
        if replay.length == 0 && !replay.is_right() && !answer.says_unsolvable() {
            return Err(Failure::input("--moves: the input holds no move"));
        }
        let mut report = Report {
            ending: Ending::of(&replay),
            length: replay.length,
            optimal: None,
            wasted: Vec::new(),
            other: replay.other.as_deref().map(Ending::of),
            warning,
            reason,
            incomplete: false,
            is_right: replay.is_right(),
            metric,
        };
        if let Ok(puzzle) = Puzzle::new(board, goal).map(|puzzle| puzzle.with_metric(metric)) {
            let (began, limit) = (Instant::now(), self.limit.of(puzzle.start(), puzzle.goal()));
            let mut review =
                Review::new(&Solver::default(), &puzzle, replay.moves).map_err(Failure::input)?;
            while began.elapsed() < limit && review.step() != Step::Finished {}
            report.add(&review);
        }
        Ok(report)
    }
}

impl Ending {
    fn of(replay: &Replay) -> Ending {
        Ending { status: replay.status, read_as: replay.read_as, illegal_at: replay.illegal_at }
    }

    fn meaning(&self) -> &str {
        match self.read_as {
            ReadAs::Blank => "the way the blank goes",
            ReadAs::Tile => "the way the tile goes",
            _ => "the tiles to slide",
        }
    }

    fn outcome(&self, length: usize, metric: Metric) -> String {
        match self.illegal_at {
            Some(number) => format!("{} {number} of {length} is impossible", unit(metric)),
            None => format!("the board is not solved after {}", count_of(length, metric)),
        }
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
        let (ending, length, metric) = (&self.ending, self.length, self.metric);
        match (ending.status, &self.other) {
            (ReplayStatus::Solves, _) => {
                writeln!(out, "Solves the board in {}.", count_of(length, metric))
            }
            (ReplayStatus::Unsolvable, _) => writeln!(out, "Right: there is no solution."),
            _ if length == 0 => writeln!(out, "Wrong: there is a solution."),
            (_, Some(_)) => writeln!(out, "Does not solve the board, in either reading."),
            (ReplayStatus::Illegal, _) => {
                writeln!(out, "Illegal: {}.", ending.outcome(length, metric))
            }
            _ => writeln!(out, "Legal, but {}.", ending.outcome(length, metric)),
        }?;
        match &self.other {
            Some(other) => [ending, other].iter().try_for_each(|each| {
                writeln!(out, "  Read as {}, {}.", each.meaning(), each.outcome(length, metric))
            }),
            None if length > 0 => writeln!(out, "  Read as {}.", ending.meaning()),
            None => Ok(()),
        }?;
        self.warning.iter().try_for_each(|warning| writeln!(out, "  warning: {warning}"))?;
        match (&self.reason, self.optimal) {
            (Some(reason), _) => writeln!(out, "  The board cannot be solved. {reason}"),
            (_, Some(optimal)) if optimal == self.length && self.is_right => {
                writeln!(out, "  That is the shortest possible.")
            }
            (_, Some(optimal)) => {
                writeln!(out, "  The shortest takes {}.", count_of(optimal, metric))
            }
            (_, None) => writeln!(out, "  The shortest length was not proven in time."),
        }?;
        if !self.wasted.is_empty() {
            let numbers: Vec<_> = self.wasted.iter().map(usize::to_string).collect();
            let wasted = match metric {
                Metric::Multi => "Taps that led no nearer to the goal",
                _ => "Moves that led away from the goal",
            };
            writeln!(out, "  {wasted}: {}", numbers.join(", "))?;
        }
        if self.incomplete {
            writeln!(out, "  Time ran out before every move was judged.")?;
        }
        Ok(())
    }
}
