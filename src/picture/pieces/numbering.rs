//! From where the pieces belong to an ordinary board that can be solved.

use super::cut::Pieces;
use crate::picture::raster::mismatch;
use crate::puzzle::{BLANK, Board, Cell, Goal, Parity, Size};

/// Pieces that differ by less than this, as a mean square, look alike to the eye.
const ALIKE: f32 = 6.0;

/// Two pieces are doubtful if exchanging them would cost less than this.
const DOUBTFUL: f32 = 0.5;

type Pair = [Cell; 2];

/// Where each cell's piece belongs.
#[derive(Clone)]
pub struct Arrangement {
    /// By cell, the blank's included.
    pub homes: Vec<Cell>,
    pub blank: Cell,
}

/// The pieces as an ordinary board, which can reach its goal.
pub struct Numbering {
    pub board: Board,
    pub goal: Board,
    /// The cells whose pieces may belong elsewhere.
    pub doubtful: Vec<Cell>,
    /// The cells of the least certain pair, if it was exchanged to make the board solvable.
    pub exchanged: Option<[Cell; 2]>,
    /// False when the pieces make no picture, and the rest is a guess.
    pub fits: bool,
}

impl Arrangement {
    /// Each cell but the blank, with its piece's home.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.homes.iter().copied().enumerate().filter(|&(cell, _)| cell != self.blank)
    }

    fn exchanged(&self, [a, b]: Pair) -> Arrangement {
        let mut other = self.clone();
        other.homes.swap(a, b);
        other
    }

    fn board_and_goal(&self, size: Size) -> (Board, Board) {
        let goal = Goal::with_blank_at(size, self.homes[self.blank]);
        let mut tiles = vec![BLANK; size.cells()];
        self.tiles().for_each(|(cell, home)| tiles[cell] = goal.tiles()[home]);
        (Board::from_permutation(size, tiles), goal)
    }

    /// Long journeys count for more, as they do in a solution.
    fn effort(&self, size: Size) -> usize {
        let steps = self.tiles().map(|(cell, home)| size.steps_between(cell, home));
        steps.map(|steps| steps * (steps + 8)).sum()
    }
}

/// `cost` scores arrangements by how well they explain the pictures, and `fits` says whether the
/// best is good enough to be believed at all.
pub fn number(
    pieces: &Pieces,
    best: &Arrangement,
    cost: &dyn Fn(&Arrangement) -> f32,
    fits: bool,
) -> Numbering {
    let size = pieces.size;
    let cells: Vec<_> = best.tiles().map(|(cell, _)| cell).collect();
    let patches: Vec<_> = (0..size.cells()).map(|cell| pieces.patch(cell, 16)).collect();
    let pairs =
        cells.iter().flat_map(|&b| cells.iter().filter(move |&&a| a < b).map(move |&a| [a, b]));
    let regret = |pair: Pair| cost(&best.exchanged(pair)) - cost(best);
    let (alike, distinct): (Vec<Pair>, Vec<Pair>) = pairs.partition(|&[a, b]| {
        mismatch(&patches[a], &patches[b]) < ALIKE && regret([a, b]) < DOUBTFUL
    });

    let easiest_exchange = |arrangement: &Arrangement| {
        alike.iter().map(|&pair| arrangement.exchanged(pair)).min_by_key(|other| other.effort(size))
    };
    let mut chosen = best.clone();
    while let Some(easier) =
        easiest_exchange(&chosen).filter(|other| other.effort(size) < chosen.effort(size))
    {
        chosen = easier;
    }
    let mut exchanged = None;
    let (board, goal) = chosen.board_and_goal(size);
    if !Parity::between(&board, &goal).is_solvable() {
        chosen = easiest_exchange(&chosen).unwrap_or_else(|| {
            exchanged = distinct.iter().copied().min_by(|&a, &b| regret(a).total_cmp(&regret(b)));
            chosen.exchanged(exchanged.expect("three tiles make a pair"))
        });
    }

    let unsure: Vec<_> =
        distinct.into_iter().filter(|&pair| regret(pair) < DOUBTFUL).chain(exchanged).collect();
    let doubtful =
        cells.into_iter().filter(|cell| unsure.iter().any(|pair| pair.contains(cell))).collect();
    let (board, goal) = chosen.board_and_goal(size);
    Numbering { board, goal, doubtful, exchanged, fits }
}
