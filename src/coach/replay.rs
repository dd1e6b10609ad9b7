//! Whether someone's list of moves is legal, and solves the board.

use crate::notation::WrittenMove;
use crate::puzzle::{Board, Move};

/// What a list's entries were taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
}

impl Replay {
    /// Nothing in the text tells the blank's directions from the tiles'. So this takes the reading
    /// that solves, else the one that stays legal longer, else the blank's.
    pub fn new(start: &Board, goal: &Board, written: &[WrittenMove]) -> Replay {
        let replay = |read_as| Self::reading(start, goal, written, read_as);
        if written.first().is_some_and(|first| first.direction.is_none()) {
            return replay(ReadAs::Numbers);
        }
        let (blank, tile) = (replay(ReadAs::Blank), replay(ReadAs::Tile));
        let fit = |replay: &Replay| (replay.status == ReplayStatus::Solves, replay.moves.len());
        if fit(&tile) > fit(&blank) { tile } else { blank }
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
                written.direction.is_none_or(|direction| way(direction) == slide)
                    && written.tile.is_none_or(|tile| tile == board.tiles()[cell])
            })?;
            board.slide(slide).map(|_| slide)
        };
        let moves: Vec<_> = written.iter().map_while(make).collect();
        let status = match (moves.len() == written.len(), board == *goal) {
            (false, _) => ReplayStatus::Illegal,
            (true, false) => ReplayStatus::Unfinished,
            (true, true) => ReplayStatus::Solves,
        };
        Replay { status, read_as, moves }
    }
}
