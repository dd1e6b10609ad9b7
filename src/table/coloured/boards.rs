//! The boards at each distance, where a table has only their classes.

use fearless_simd::{Level, dispatch};

use super::vertical::VerticalMoves;
use super::{Colouring, Space, ranks};
use crate::puzzle::{Board, Tile};
use crate::table::word::{LANES, Word};

/// A breadth-first search of all the boards that reach a goal of up to 10 cells, by runs.
pub struct Layers {
    goal: Board,
    colouring: Colouring,
    space: Space,
    moves: VerticalMoves,
    /// A plane for each cell of the blank.
    seen: Vec<Vec<Word>>,
    layer: Vec<Vec<Word>>,
}

impl Layers {
    /// The first layer is the goal alone.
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

    /// The size of a table of their classes.
    pub fn table_bytes(&self) -> usize {
        self.space.table_bytes()
    }

    /// Goes on to the boards that are one run farther.
    pub fn advance(&mut self) {
        let (width, cells) = (self.space.size.width(), self.space.size.cells());
        let mut next = self.layer.clone();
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
        for (blank, (plane, seen)) in next.iter_mut().zip(&mut self.seen).enumerate() {
            let row = &self.layer[blank - blank % width..][..width];
            for (place, (word, seen)) in plane.iter_mut().zip(seen).enumerate() {
                let reached = row.iter().fold(word.lanes(), |all, one| all | one[place].lanes());
                (*word, *seen) =
                    ((reached & !seen.lanes()).into(), (reached | seen.lanes()).into());
            }
        }
        self.layer = next;
    }

    /// How many boards the layer has.
    pub fn count(&self) -> usize {
        self.layer.iter().flatten().map(|word| word.lanes().count_ones() as usize).sum()
    }

    /// The layer's boards, one after another.
    pub fn tiles(&self) -> Vec<Tile> {
        let (ranks, mut tiles) = (&self.space.ranks, Vec::new());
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
