//! Plays a written answer on a board, to check that its moves are legal and reach the goal.
//!
//! A letter such as `L` may mean that the blank goes left, or that a tile does. Each such
//! interpretation is called a *reading*.

use std::cmp::Reverse;

use crate::notation::{WrittenAnswer, WrittenMove};
use crate::puzzle::{Board, Metric, Move, Puzzle, Run};

/// How the entries of a move list are interpreted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ReadAs {
    /// The way that the blank goes.
    Blank,
    /// The way that the tile goes.
    Tile,
    /// The tile to slide. In the multi-tile metric it may be any in line with the blank.
    Numbers,
}

/// How a list of moves ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum ReplayStatus {
    /// The moves are legal and reach the goal.
    Solves,
    /// The moves are legal but do not reach the goal, or the answer wrongly says "unsolvable".
    Unfinished,
    /// One of the moves is impossible.
    Illegal,
    /// The answer is that the board cannot be solved, and that is right.
    Unsolvable,
}

impl ReplayStatus {
    /// Whether an answer that ends like this is right.
    pub fn is_right(self) -> bool {
        matches!(self, ReplayStatus::Solves | ReplayStatus::Unsolvable)
    }
}

/// The result of playing a list of moves on a board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// Whether the moves solve the board.
    pub status: ReplayStatus,
    /// The reading that was asked for, or else the one that fits best.
    pub read_as: ReadAs,
    /// The single moves before the first illegal one.
    pub moves: Vec<Move>,
    /// How many moves of the metric were written.
    pub length: usize,
    /// The number of the first impossible move, counted from 1 in the metric.
    pub illegal_at: Option<usize>,
    /// The other reading of directions, if neither solves the board.
    pub other: Option<Box<Replay>>,
}

impl Replay {
    /// Plays an answer's moves on `start`.
    ///
    /// The text does not say whether its directions are the blank's or the tiles'. Without
    /// `read_as`, both readings are tried. The one that solves the board wins, or else the one that
    /// stays legal longer. A tie goes to the blank's.
    pub fn new(
        start: &Board,
        goal: &Board,
        metric: Metric,
        answer: &WrittenAnswer,
        read_as: Option<ReadAs>,
    ) -> Replay {
        let play = |moves: &[WrittenMove], way| Self::reading(start, goal, metric, moves, way);
        let moves = &answer.moves;
        if answer.says_unsolvable() {
            let mut replay = play(&[], read_as.unwrap_or(ReadAs::Blank));
            // "Unsolvable" is wrong even for a solved board, although its empty move list solves
            // it.
            let is_solvable = Puzzle::new(start.clone(), goal.clone()).is_ok();
            replay.status =
                if is_solvable { ReplayStatus::Unfinished } else { ReplayStatus::Unsolvable };
            return replay;
        }
        match read_as {
            Some(way) if answer.has_both_directions => {
                let reversed: Vec<_> = moves.iter().map(|each| each.reversed()).collect();
                let [best, _] = Self::ranked([play(moves, way), play(&reversed, way)]);
                best
            }
            Some(way) => play(moves, way),
            None if moves.first().is_some_and(|first| first.direction.is_none()) => {
                play(moves, ReadAs::Numbers)
            }
            None => {
                let [mut best, other] =
                    Self::ranked([play(moves, ReadAs::Blank), play(moves, ReadAs::Tile)]);
                if !best.is_right() && best.length > 0 {
                    best.other = Some(Box::new(other));
                }
                best
            }
        }
    }

    /// Plays the moves in the text that follows a board. Returns `None` if that text has no moves,
    /// or if they are in doubt.
    ///
    /// One or two bare numbers are more often figures about the board than a game, so they count
    /// only if they solve it.
    #[cfg(feature = "unstable")]
    pub fn after(text: &str, start: &Board, goal: &Board, metric: Metric) -> Option<Replay> {
        // With labels, the parser cannot tell where the board ends and the moves begin.
        if start.is_labelled() || goal.is_labelled() {
            return None;
        }
        let answer = WrittenAnswer::read_list(
            crate::notation::text_after_boards(text, start.size()),
            start,
        )?;
        let replay = Replay::new(start, goal, metric, &answer, None);
        let least = if replay.read_as == ReadAs::Numbers && !replay.is_right() { 3 } else { 1 };
        (replay.length >= least).then_some(replay)
    }

    /// Whether the answer solves the board, or rightly says that nothing does.
    pub fn is_right(&self) -> bool {
        self.status.is_right()
    }

    /// Puts first the replay that solves, or else the one that stays legal longer.
    fn ranked(mut replays: [Replay; 2]) -> [Replay; 2] {
        replays.sort_by_key(|replay| Reverse((replay.is_right(), replay.moves.len())));
        replays
    }

    /// Plays the written moves in one reading, up to the first illegal move.
    fn reading(
        start: &Board,
        goal: &Board,
        metric: Metric,
        written: &[WrittenMove],
        read_as: ReadAs,
    ) -> Replay {
        let mut board = start.clone();
        let make = |written: &WrittenMove| {
            let run = read_as.run(written, &board, metric)?;
            run.moves().try_for_each(|slide| board.slide(slide).map(drop)).map(|()| run)
        };
        let runs: Vec<_> = written.iter().map_while(make).collect();
        let (made, moves) = (runs.len(), Run::spelled_out(runs));
        // Count the moves in the metric. In taps, the first impossible entry may continue the last
        // legal run, and then both belong to the same tap. So the unplayed entries are grouped
        // starting from the last legal entry, whose group is already counted in `legal`.
        let is_one = |a: &WrittenMove, b: &WrittenMove| {
            metric == Metric::Multi && a.direction.is_some() && a.direction == b.direction
        };
        let from_last = written[made.saturating_sub(1)..].chunk_by(is_one);
        let goes_on = made > 0 && from_last.clone().next().is_some_and(|run| run.len() > 1);
        let legal = metric.length(&moves);
        let length = legal + from_last.count() - usize::from(made > 0);
        let illegal_at = (made < written.len()).then_some(legal + usize::from(!goes_on));
        let status = match (illegal_at, board.meets(goal)) {
            (Some(_), _) => ReplayStatus::Illegal,
            (None, false) => ReplayStatus::Unfinished,
            (None, true) => ReplayStatus::Solves,
        };
        Replay { status, read_as, moves, length, illegal_at, other: None }
    }
}

impl ReadAs {
    /// Returns the move that an entry means in this reading, or `None` if that move is illegal.
    fn run(self, written: &WrittenMove, board: &Board, metric: Metric) -> Option<Run> {
        let (size, blank) = (board.size(), board.blank());
        let cell = match (written.tile, self) {
            (Some(tile), _) => board.tiles().iter().position(|&each| each == tile)?,
            (None, ReadAs::Blank) => size.neighbour(blank, written.direction?)?,
            (None, ReadAs::Tile) => size.source(blank, written.direction?)?,
            (None, ReadAs::Numbers) => return None,
        };
        let run = Run::between(size, blank, cell)?;
        let goes_as_written = match self {
            ReadAs::Blank => written.direction == Some(run.direction.opposite()),
            ReadAs::Tile => written.direction == Some(run.direction),
            ReadAs::Numbers => true,
        };
        (goes_as_written && run.tiles <= metric.longest_run(size)).then_some(run)
    }
}
