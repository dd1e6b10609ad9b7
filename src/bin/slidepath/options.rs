//! The options that several commands share.

use std::time::Duration;

use bytesize::ByteSize;
use slidepath::answer::{BadTimeLimit, Refusal, time_limit};
use slidepath::notation::{ReadOptions, Request};
use slidepath::{Board, Goal, Metric, Size, Strategy};

use crate::exit::Failure;

/// The words that error messages use for variant puzzles.
pub const VARIANTS: &str = "walls, identical tiles or partial goals";

/// The size, goal and metric of `scramble` and `table`, which have no board to take them from.
#[derive(clap::Args)]
pub struct GoalOptions {
    /// Width and height, such as 4x3, or 4 for a square [default: 3x3]
    #[arg(long, short, value_name = "WxH")]
    size: Option<Size>,
    /// blank-last, blank-first, spiral or a board
    #[arg(long, short, allow_hyphen_values = true, default_value = "blank-last")]
    goal: String,
    /// single, or multi to count a whole run of tiles as one move
    #[arg(long, short, default_value = "single")]
    pub metric: Metric,
}

impl GoalOptions {
    /// Returns the goal board, which must be an ordinary one.
    pub fn board(&self) -> Result<Board, Failure> {
        let mut options = ReadOptions::default();
        options.size = self.size;
        set_goal(&mut options, &self.goal).map_err(Failure::Input)?;
        if let Some(Goal::Board(board)) = &options.goal
            && board.is_labelled()
        {
            // A goal that repeats a number could mean identical tiles. With no start board to
            // confirm that, report it as a typing mistake.
            return Err(Failure::input(match board.to_string().parse::<Board>() {
                Err(mistake) => format!("--goal: {}", mistake.kind()),
                Ok(_) => format!("--goal: only solve and check take {VARIANTS}"),
            }));
        }
        options.goal_board().map_err(Failure::input)
    }
}

/// The size, goal and metric of `solve` and `check`, which override those of the input.
#[derive(clap::Args)]
pub struct PuzzleOptions {
    /// Width and height, such as 4x3, or 4 for a square [default: the board's own shape]
    #[arg(long, short, value_name = "WxH")]
    size: Option<Size>,
    /// blank-last, blank-first, spiral or a board [default: the input's own, or blank-last]
    #[arg(long, short, allow_hyphen_values = true)]
    goal: Option<String>,
    /// single, or multi to count a whole run of tiles as one move [default: the input's own, or single]
    #[arg(long, short)]
    metric: Option<Metric>,
}

fn set_goal(options: &mut ReadOptions, text: &str) -> Result<(), Refusal> {
    options.set_goal(text).map_err(|error| Refusal::new(format!("--goal: {error}")))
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
    /// Combines these options with the puzzle's into the parser's options.
    pub fn options(&self, puzzle: &PuzzleOptions) -> Result<ReadOptions, Refusal> {
        let mut options = ReadOptions::default();
        options.size = puzzle.size;
        options.metric = puzzle.metric;
        options.blank = self.blank.clone();
        options.guess = self.guess;
        match puzzle.goal.as_deref() {
            Some("next") => options.goals_alternate = true,
            Some(text) => set_goal(&mut options, text)?,
            None => {}
        }
        Ok(options)
    }
}

#[derive(clap::Args)]
pub struct TimeLimit {
    /// The most to spend on a board; 0 takes the first answer [default: 60 up to 16 cells, 2 above, 5 for a large variant]
    #[arg(long, short, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// Returns the time limit for a board: the option's value, or else the default for its size.
    pub fn of(&self, request: &Request) -> Duration {
        self.time_limit.unwrap_or(
            Strategy::for_boards(&request.start, &request.goal, request.metric).time_limit,
        )
    }
}

/// Parses a time limit in seconds.
pub fn seconds(text: &str) -> Result<Duration, BadTimeLimit> {
    time_limit(text.parse().unwrap_or(f64::NAN))
}

/// Parses a size such as `200MB` into bytes. A bare number is refused, because it could mean bytes,
/// megabytes or gigabytes.
pub fn memory(text: &str) -> Result<usize, &'static str> {
    let has_unit = text.trim_end().ends_with(char::is_alphabetic);
    let size = text.trim().parse::<ByteSize>().ok().filter(|_| has_unit);
    let size = size.ok_or("a size needs a number and a unit, such as 200MB or 4GiB")?;
    Ok(size.as_u64().try_into().unwrap_or(usize::MAX))
}
