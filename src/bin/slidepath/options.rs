//! The options that several commands share.

use std::time::Duration;

use bytesize::ByteSize;
use slidepath::answer::{BadTimeLimit, time_limit};
use slidepath::notation::ReadOptions;
use slidepath::{Board, Goal, Metric, Size, Strategy};

use crate::exit::Failure;

/// How a refusal names the puzzles that are not ordinary.
pub const VARIANTS: &str = "walls, identical tiles or partial goals";

/// The options that `solve`, `check`, `scramble` and `table` take.
#[derive(clap::Args)]
pub struct Common {
    /// Width and height, such as 4x3 [default: the board's own shape, or 3x3]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// blank-last, blank-first, spiral, a board, or with solve, next [default: the text's own, or blank-last]
    #[arg(long, allow_hyphen_values = true)]
    goal: Option<String>,
    /// single, or multi to count a whole run of tiles as one move [default: a link's own, or single]
    #[arg(long)]
    pub metric: Option<Metric>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Common {
    /// The goal of a command that has no board to take its size from.
    pub fn goal_board(&self) -> Result<Board, Failure> {
        let size = self.size.map_or(Size::new(3, 3), Ok).map_err(Failure::input)?;
        let mut options = ReadOptions::default();
        options.size = self.size;
        self.set_goal(&mut options)?;
        match options.goal.unwrap_or_default() {
            Goal::Board(board) if board.is_labelled() => {
                // Without a start to confirm them, repeated numbers are a mistake.
                Err(Failure::input(match board.to_string().parse::<Board>() {
                    Err(mistake) => format!("--goal: {}", mistake.kind()),
                    Ok(_) => format!("--goal: only solve and check take {VARIANTS}"),
                }))
            }
            Goal::Board(board) if self.size.is_none() => Ok(board),
            goal => goal.board(size).map_err(Failure::input),
        }
    }

    fn set_goal(&self, options: &mut ReadOptions) -> Result<(), Failure> {
        let Some(text) = &self.goal else { return Ok(()) };
        options.set_goal(text).map_err(|error| Failure::input(format!("--goal: {error}")))
    }
}

/// The options of the commands that read boards.
#[derive(clap::Args)]
pub struct Reading {
    /// The token that stands for the blank; with 24, the tiles 0 to 23 are taken as 1 to 24
    #[arg(long, value_name = "TOKEN", allow_hyphen_values = true)]
    blank: Option<String>,
    /// Answer the likeliest reading of doubtful input, with a warning
    #[arg(long)]
    pub guess: bool,
}

impl Reading {
    pub fn options(&self, common: &Common) -> Result<ReadOptions, Failure> {
        let mut options = ReadOptions::default();
        options.size = common.size;
        options.metric = common.metric;
        options.blank = self.blank.clone();
        options.guess = self.guess;
        if common.goal.as_deref() == Some("next") {
            options.goals_alternate = true;
        } else {
            common.set_goal(&mut options)?;
        }
        Ok(options)
    }
}

#[derive(clap::Args)]
pub struct TimeLimit {
    /// The most to spend on a board; 0 takes the first answer [default: 60 up to 16 cells, 2 above, 5 for a large variant]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    pub fn of(&self, start: &Board, goal: &Board) -> Duration {
        self.time_limit.unwrap_or(Strategy::for_boards(start, goal).time_limit)
    }
}

pub fn seconds(text: &str) -> Result<Duration, BadTimeLimit> {
    time_limit(text.parse().unwrap_or(f64::NAN))
}

/// A bare number is refused, since people mean bytes, megabytes or gigabytes by one.
pub fn memory(text: &str) -> Result<usize, &'static str> {
    let has_unit = text.trim_end().ends_with(char::is_alphabetic);
    let size = text.trim().parse::<ByteSize>().ok().filter(|_| has_unit);
    let size = size.ok_or("a size needs a number and a unit, such as 200MB or 4GiB")?;
    Ok(size.as_u64().try_into().unwrap_or(usize::MAX))
}
