//! Counts and lists the boards at each distance from the goal, measured in runs.
//!
//! A [coloured table](super) holds the distances of classes, not of single boards, so this file has
//! its own breadth-first search. It reuses the table's ranks and vertical moves, with a different
//! colour for each tile.
//!
//! A set of boards is stored as one *plane* for each cell of the blank. A plane has a bit for each
//! order of the tiles, read row by row without the blank.

use fearless_simd::{Level, dispatch};

use super::vertical::VerticalMoves;
use super::{Colouring, Space, ranks};
use crate::puzzle::{Board, Tile};
use crate::table::word::{LANES, Word};

/// A breadth-first search by runs over all the boards that can reach a goal of up to 10 cells. It
/// holds one *layer* at a time: the boards at the current distance.
pub struct Layers {
    goal: Board,
    colouring: Colouring,
    space: Space,
    moves: VerticalMoves,
    /// The boards of all layers so far, indexed by the blank's cell and then by word.
    seen: Vec<Vec<Word>>,
    /// The boards of the current layer, indexed in the same way.
    layer: Vec<Vec<Word>>,
}

impl Layers {
    /// Starts the search at distance 0, where the layer holds only the goal.
    pub fn new(goal: &Board) -> Layers {
        let colouring = Colouring::complete(goal.size(), goal.blank());
        let space = Space::new(&colouring);
        let mut moves = VerticalMoves::new(&space).expect("the table is small");
        moves.list(&space, usize::MAX);
        let mut layer = vec![vec![Word::default(); space.ranks.words]; goal.size().cells()];
        let index = space.goal_index(&colouring);
        layer[goal.blank()][index / LANES % space.ranks.words].set(index % LANES);
        Layers { goal: goal.clone(), colouring, space, moves, seen: layer.clone(), layer }
    }

    /// The size in bytes of the complete coloured table for this goal.
    pub fn table_bytes(&self) -> usize {
        self.space.table_bytes()
    }

    /// Replaces the layer with the boards that are one run farther from the goal.
    pub fn advance(&mut self) {
        let (width, cells) = (self.space.size.width(), self.space.size.cells());
        let mut next = self.layer.clone();
        // Vertical runs of every length: sweep the blank up each column, collecting boards on the
        // way, and then sweep all of them down again.
        dispatch!(Level::new(), simd => {
            for blank in (0..cells - width).rev() {
                let (upper, lower) = next.split_at_mut(blank + width);
                self.moves.up(simd, blank, &mut upper[blank], &lower[0]);
            }
            for blank in 0..cells - width {
                let (upper, lower) = next.split_at_mut(blank + width);
                self.moves.down(simd, blank, &upper[blank], &mut lower[0]);
            }
        });
        // Horizontal runs keep the order, so add the old layer's planes from the same row. Then
        // keep only the boards that were not seen before.
        for (blank, (plane, seen)) in next.iter_mut().zip(&mut self.seen).enumerate() {
            let row = &self.layer[blank - blank % width..][..width];
            for (place, (word, seen)) in plane.iter_mut().zip(seen).enumerate() {
                let reached = row.iter().fold(word.lanes(), |all, one| all | one[place].lanes());
                *word = (reached & !seen.lanes()).into();
                *seen = (reached | seen.lanes()).into();
            }
        }
        self.layer = next;
    }

    /// How many boards the layer has.
    pub fn count(&self) -> usize {
        self.layer.iter().flatten().map(|word| word.lanes().count_ones() as usize).sum()
    }

    /// Returns the tiles of all the layer's boards in one flat list. Each board is given row by
    /// row, with 0 for the blank.
    pub fn tiles(&self) -> Vec<Tile> {
        let (ranks, mut tiles) = (&self.space.ranks, Vec::new());
        // Map each colour back to its tile. The blank shares colour 0 with a tile, and `|=` keeps
        // the blank's number, 0, from overwriting that tile's.
        let mut tile_of = self.colouring.colours.map(|_| 0);
        for (&colour, &tile) in self.colouring.colours.iter().zip(self.goal.tiles()) {
            tile_of[usize::from(colour)] |= tile;
        }
        let lanes: Vec<_> = ranks::orders(ranks.in_lanes).collect();
        for (blank, plane) in self.layer.iter().enumerate() {
            for (word, order) in plane.iter().zip(ranks::orders(ranks.in_word)) {
                for (_, lane) in (0..).zip(&lanes).filter(|(n, _)| word.lanes() >> n & 1 == 1) {
                    let order = ranks.merge(order, lane).map(|colour| tile_of[usize::from(colour)]);
                    tiles.extend(
                        order[..blank].iter().chain(&[0]).chain(&order[blank..ranks.tiles]),
                    );
                }
            }
        }
        tiles
    }
}
