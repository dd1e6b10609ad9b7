//! Whether someone's list of moves is legal, and solves the board.

use crate::notation::{Reading, WrittenAnswer, WrittenMove};
use crate::puzzle::{Board, Move, Parity};

/// What a list's entries were taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ReadAs {
    /// The way that the blank goes.
    Blank,
    /// The way that the tile goes.
    Tile,
    /// The tile to slide.
    Numbers,
}

/// How a list of moves ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum ReplayStatus {
    /// At the goal.
    Solves,
    /// Anywhere else.
    Unfinished,
    /// At a move that cannot be made.
    Illegal,
    /// The answer is that the board cannot be solved, and that is right.
    Unsolvable,
}

/// A list of moves, made on a board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// How it ends.
    pub status: ReplayStatus,
    /// The reading that fits.
    pub read_as: ReadAs,
    /// The moves before the first illegal one.
    pub moves: Vec<Move>,
    /// How many moves were written.
    pub length: usize,
    /// The other reading of directions, if neither solves the board.
    pub other: Option<Box<Replay>>,
}

impl Replay {
    /// Nothing in the text tells the blank's directions from the tiles'. So without `read_as`, this
    /// takes the reading that solves, else the one that stays legal longer, else the blank's.
    pub fn new(
        start: &Board,
        goal: &Board,
        answer: &WrittenAnswer,
        read_as: Option<ReadAs>,
    ) -> Replay {
        let readings = |list: &Vec<WrittenMove>| {
            let ways = match (read_as, list.first()) {
                (Some(way), _) => vec![way],
                (None, Some(WrittenMove { direction: None, .. })) => vec![ReadAs::Numbers],
                (None, _) => vec![ReadAs::Blank, ReadAs::Tile],
            };
            let mut replays: Vec<_> =
                ways.into_iter().map(|way| Self::reading(start, goal, list, way)).collect();
            replays.sort_by_key(|replay| (!replay.is_right(), usize::MAX - replay.moves.len()));
            let mut best = replays.remove(0);
            best.other =
                replays.pop().filter(|_| !best.is_right() && best.length > 0).map(Box::new);
            best
        };
        let mut replays = answer.lists.iter().map(readings);
        match replays.next() {
            Some(likeliest) if likeliest.is_right() => likeliest,
            Some(likeliest) => replays.find(Replay::is_right).unwrap_or(likeliest),
            None if Parity::between(start, goal).is_solvable() => readings(&Vec::new()),
            None => Replay { status: ReplayStatus::Unsolvable, ..readings(&Vec::new()) },
        }
    }

    /// The moves that a text has after its board, if it has any. A number or two are no game.
    pub fn after(text: &str, reading: &Reading) -> Option<Replay> {
        let rest: String = text.split_inclusive('\n').skip(reading.lines[0] - 1).collect();
        let answer = WrittenAnswer::read(&rest, &reading.board).ok()?;
        let replay = Replay::new(&reading.board, &reading.goal(None).ok()?, &answer, None);
        let least = if replay.read_as == ReadAs::Numbers && !replay.is_right() { 3 } else { 1 };
        (replay.length >= least).then_some(replay)
    }

    /// Whether the answer solves the board, or rightly says that nothing does.
    pub fn is_right(&self) -> bool {
        matches!(self.status, ReplayStatus::Solves | ReplayStatus::Unsolvable)
    }

    /// The first impossible move, from 1.
    pub fn illegal_at(&self) -> Option<usize> {
        (self.status == ReplayStatus::Illegal).then_some(self.moves.len() + 1)
    }

    fn reading(start: &Board, goal: &Board, written: &[WrittenMove], read_as: ReadAs) -> Replay {
        let mut board = start.clone();
        let make = |written: &WrittenMove| {
            let way = |way: Move| if read_as == ReadAs::Blank { way.opposite() } else { way };
            let (slide, _) = board.size().moves(board.blank()).find(|&(slide, cell)| {
                let is_way = written.direction.map(|direction| way(direction) == slide);
                let is_tile = written.tile.map(|tile| tile == board.tiles()[cell]);
                match read_as {
                    ReadAs::Numbers => is_tile == Some(true),
                    _ => is_way == Some(true) && is_tile != Some(false),
                }
            })?;
            board.slide(slide).map(|_| slide)
        };
        let moves: Vec<_> = written.iter().map_while(make).collect();
        let status = match (moves.len() == written.len(), board == *goal) {
            (false, _) => ReplayStatus::Illegal,
            (true, false) => ReplayStatus::Unfinished,
            (true, true) => ReplayStatus::Solves,
        };
        Replay { status, read_as, moves, length: written.len(), other: None }
    }
}
