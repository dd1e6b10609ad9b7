//! Converts an arrangement of pieces to a numbered board, and finds which cells are in doubt.

use super::cut::Pieces;
use crate::picture::raster::mismatch;
use crate::picture::{Doubt, Faces, PictureReading, Placement};
use crate::puzzle::{BLANK, Board, Cell, Goal, Parity, Size};

/// Two pieces look alike if the mean squared difference of their colours is below this.
const ALIKE: f32 = 6.0;

/// Two pieces are doubtful if exchanging them would cost less than this.
pub const DOUBTFUL: f32 = 0.5;

type Pair = [Cell; 2];

/// Where each cell's piece belongs.
#[derive(Clone)]
pub struct Arrangement {
    /// The home of the piece on each cell, including the blank.
    pub homes: Vec<Cell>,
    pub blank: Cell,
}

/// The pieces as an ordinary board. It may be unsolvable, as some real boards are.
pub struct Numbering {
    board: Board,
    goal: Board,
    /// The cells whose pieces may belong elsewhere.
    doubtful: Vec<Cell>,
    /// Groups of cells whose pieces look alike.
    identical: Vec<Vec<Cell>>,
    /// Whether the blank may be on another cell, or belong on another cell.
    pub is_blank_doubtful: bool,
    /// Whether the blank may have another home, which would renumber the pieces after it.
    pub is_home_doubtful: bool,
    /// Whether the whole arrangement may be wrong, so that checking single pieces is not enough.
    pub is_layout_doubtful: bool,
    /// False when the pieces make no picture, and the rest is a guess.
    pub fits: bool,
}

impl Numbering {
    pub fn is_mostly_doubtful(&self) -> bool {
        2 * self.doubtful.len() > self.board.size().cells()
    }

    pub fn into_reading(self, placement: Placement) -> PictureReading {
        let Numbering { board, goal, doubtful, identical, .. } = self;
        let doubts = [
            (!self.fits, Doubt::PoorFit),
            (self.is_layout_doubtful, Doubt::Layout),
            (self.is_blank_doubtful, Doubt::Blank),
            (!doubtful.is_empty(), Doubt::Tiles),
        ];
        let doubts =
            doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).collect();
        PictureReading {
            faces: Faces::Pieces,
            placement,
            board,
            goal: Some(goal),
            doubts,
            doubtful,
            identical,
            boards: Vec::new(),
            remembered: None,
        }
    }
}

impl Arrangement {
    /// Each cell but the blank, with its piece's home.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.homes.iter().copied().enumerate().filter(|&(cell, _)| cell != self.blank)
    }

    /// Returns the arrangement with the homes of two cells swapped.
    pub fn exchanged(&self, [a, b]: Pair) -> Arrangement {
        let mut other = self.clone();
        other.homes.swap(a, b);
        other
    }

    fn board_and_goal(&self, size: Size) -> (Board, Board) {
        let goal = Goal::with_blank_at(size, self.homes[self.blank]);
        let mut tiles = vec![BLANK; size.cells()];
        for (cell, home) in self.tiles() {
            tiles[cell] = goal.tiles()[home];
        }
        (Board::from_permutation(size, tiles), goal)
    }

    /// Estimates the work of solving, from the tiles' distances home. Long distances weigh extra.
    fn effort(&self, size: Size) -> usize {
        let steps = self.tiles().map(|(cell, home)| size.steps_between(cell, home));
        steps.map(|steps| steps * (steps + 8)).sum()
    }
}

/// Converts the `best` arrangement to a numbered board, and finds its doubtful cells.
///
/// `cost` scores an arrangement, lower being better. `rivals` are the arrangements that cost nearly
/// as little as `best`. The `unproven` cells are doubtful whatever the costs say.
///
/// Pieces that look alike are interchangeable, so their homes are swapped to make the board easier
/// and, if possible, solvable. Most real boards are solvable. So if the board stays unsolvable, its
/// least certain pair is doubtful too, provided that swapping the pair would cost less than
/// `suspect_if_unsolvable`.
pub fn number(
    pieces: &Pieces,
    best: &Arrangement,
    cost: &dyn Fn(&Arrangement) -> f32,
    rivals: &[Arrangement],
    unproven: &[Cell],
    suspect_if_unsolvable: f32,
) -> Numbering {
    let size = pieces.size;
    let cells: Vec<_> = best.tiles().map(|(cell, _)| cell).collect();
    let (patches, least) = (pieces.patches(16), cost(best));
    let look_alike = |[a, b]: Pair| mismatch(&patches[a], &patches[b]) < ALIKE;
    let pairs =
        cells.iter().flat_map(|&b| cells.iter().filter(move |&&a| a < b).map(move |&a| [a, b]));
    // The regret of a pair is how much the cost rises if its two homes are swapped.
    let regret = |pair: Pair| cost(&best.exchanged(pair)) - least;
    let (alike, distinct): (Vec<Pair>, Vec<Pair>) =
        pairs.partition(|&pair| look_alike(pair) && regret(pair) < DOUBTFUL);

    let easiest_exchange = |arrangement: &Arrangement| {
        alike.iter().map(|&pair| arrangement.exchanged(pair)).min_by_key(|other| other.effort(size))
    };
    // Swap look-alike pieces for as long as that makes the board easier to solve.
    let mut chosen = best.clone();
    while let Some(easier) =
        easiest_exchange(&chosen).filter(|other| other.effort(size) < chosen.effort(size))
    {
        chosen = easier;
    }
    // Any one swap flips the parity, so swapping two look-alikes makes the board solvable.
    let mut suspect = None;
    let (board, goal) = chosen.board_and_goal(size);
    if !Parity::between(&board, &goal).is_solvable() {
        if let Some(solvable) = easiest_exchange(&chosen) {
            chosen = solvable;
        } else {
            let weakest = distinct.iter().copied().min_by(|&a, &b| regret(a).total_cmp(&regret(b)));
            suspect = weakest.filter(|&pair| regret(pair) < suspect_if_unsolvable);
        }
    }

    let unsure: Vec<_> =
        distinct.into_iter().filter(|&pair| regret(pair) < DOUBTFUL).chain(suspect).collect();
    // A cell is disputed if a rival gives its home to a piece that looks different.
    let is_disputed = |&cell: &Cell| {
        let is_replaced = |(other, home)| home == best.homes[cell] && !look_alike([cell, other]);
        rivals.iter().any(|rival| rival.tiles().any(is_replaced))
    };
    let is_doubtful = |cell: &Cell| {
        unsure.as_flattened().contains(cell) || unproven.contains(cell) || is_disputed(cell)
    };
    let is_home_doubtful =
        rivals.iter().any(|rival| rival.homes[rival.blank] != best.homes[best.blank])
            || cells.iter().any(|&cell| regret([cell, best.blank]) < DOUBTFUL);
    let is_blank_doubtful =
        is_home_doubtful || rivals.iter().any(|rival| rival.blank != best.blank);
    let identical = identical_groups(&cells, &alike);
    let doubtful = cells.into_iter().filter(is_doubtful).collect();
    let (board, goal) = chosen.board_and_goal(size);
    Numbering {
        board,
        goal,
        doubtful,
        identical,
        is_blank_doubtful,
        is_home_doubtful,
        is_layout_doubtful: false,
        fits: true,
    }
}

/// Returns groups of two or more cells whose pieces all look alike. A cell joins a group only if
/// `alike` pairs it with every member, because likeness is not transitive: a sky may darken
/// slightly from each piece to the next.
fn identical_groups(cells: &[Cell], alike: &[Pair]) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let fits = |group: &[Cell]| group.iter().all(|&other| alike.contains(&[other, cell]));
        match groups.iter_mut().find(|group| fits(group)) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups.retain(|group| group.len() > 1);
    groups
}
