//! Computes the amount of each term of the cost from scratch.
//!
//! [`Cost`](super::Cost) tracks only the weighted sum, but training needs the terms separately. The
//! test below also checks the two against each other.

use std::iter::successors;

use super::pairings::{self, BLANK, WALL};
use super::terms::{self, Displacement, Term};
use super::weights::TERMS;
use crate::puzzle::{Cell, Layout, Move, Size};

/// How much of each term a board has.
pub type Features = [f32; TERMS];

/// Returns the amount of each term on a board. The drift is left at zero, because it depends on the
/// beam that holds the board.
pub fn features(layout: &Layout) -> Features {
    let mut tally = Tally { layout, size: layout.size, features: [0.0; TERMS] };
    for cell in 0..layout.size.cells() {
        tally.count_pairings(cell);
        if cell != layout.blank {
            tally.count_tile(cell);
            tally.count_line(cell, Move::Right);
            tally.count_line(cell, Move::Down);
        }
    }
    tally.count_front();
    tally.features
}

/// Accumulates the features of one board.
struct Tally<'a> {
    layout: &'a Layout,
    size: Size,
    features: Features,
}

impl Tally<'_> {
    fn add(&mut self, features: &[(Term, i32)]) {
        for &(term, amount) in features {
            self.features[term as usize] += amount as f32;
        }
    }

    fn way_home(&self, cell: Cell) -> Displacement {
        Displacement::between(self.size, cell, self.layout.home(cell))
    }

    fn count_pairings(&mut self, cell: Cell) {
        for direction in Move::ALL {
            let occupant = |cell| {
                if cell == self.layout.blank { BLANK } else { pairings::tile(self.way_home(cell)) }
            };
            // A pair of cells is visited from both sides, so each visit counts half.
            let (neighbour, share) = match self.size.neighbour(cell, direction) {
                Some(next) => (occupant(next), 0.5),
                None => (WALL, 1.0),
            };
            self.features[pairings::term(direction, occupant(cell), neighbour)] += share;
        }
    }

    fn count_tile(&mut self, cell: Cell) {
        let (layout, size, load) = (self.layout, self.size, terms::load(self.way_home(cell)));
        self.add(&terms::of_tile(self.way_home(cell)));
        self.add(&[(Term::Load, load)]);
        let from_blanks_home = Displacement::between(size, layout.blank_home(), layout.home(cell));
        self.features[Term::RemoteLoad as usize] +=
            load as f32 * terms::remoteness(size, from_blanks_home);
    }

    /// Counts the terms that the tile on `cell` forms with the tiles beyond it in `direction`.
    fn count_line(&mut self, cell: Cell, direction: Move) {
        let (layout, size) = (self.layout, self.size);
        let next = |&cell: &Cell| size.neighbour(cell, direction);
        for other in successors(next(&cell), next).filter(|&other| other != layout.blank) {
            let (home, others_home) = (layout.home(cell), layout.home(other));
            if size.steps_between(cell, other) == 1 {
                self.add(&terms::of_pair(
                    direction,
                    Displacement::between(size, home, others_home),
                ));
            }
            let in_home_line = |cell| self.way_home(cell).facing(direction).1 == 0;
            if in_home_line(cell) && in_home_line(other) && others_home < home {
                self.add(&terms::of_conflict(size, cell, direction));
            }
        }
    }

    fn count_front(&mut self) {
        let (layout, size, home) = (self.layout, self.size, self.layout.blank_home());
        let unsolved = |&cell: &Cell| layout.home(cell) != cell;
        let front = terms::order_of_fronts(size, home).find(unsolved).unwrap_or(home);
        self.add(&[(Term::BlankToFront, size.steps_between(layout.blank, front) as i32)]);
        self.features[Term::Front as usize] = Displacement::between(size, home, front).length();
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::super::{Coord, Cost, Node, Weights};
    use super::*;

    fn slide<const MOVE: usize>(cost: &Cost, node: &Node, grid: &[Coord]) -> Node {
        let (mut child, in_line) = cost.after::<MOVE>(node, grid);
        if in_line {
            cost.settle::<MOVE>(&mut child, grid);
        }
        child
    }

    #[test]
    fn the_cost_that_moves_update_is_the_sum_of_the_terms() {
        let mut random = Pcg32::seed_from_u64(1);
        for (width, height) in [(2, 9), (3, 4), (5, 5), (4, 7), (32, 32)] {
            let size = Size::new(width, height).unwrap();
            let mut weights = Weights(std::array::from_fn(|_| random.random_range(-500..500)));
            // `Cost` rounds this term for each tile, which would blur the comparison.
            weights.0[Term::RemoteLoad as usize] = 0;
            let sum = |layout: &Layout| {
                let products = features(layout).into_iter().zip(weights.0);
                products.map(|(amount, weight)| f64::from(amount) * f64::from(weight)).sum::<f64>()
            };
            let homes = (0..size.cells() as u16).collect();
            let mut layout = Layout { size, homes, blank: random.random_range(0..size.cells()) };
            let cost = Cost::new(&layout, &weights, &mut random);
            let (mut node, mut grid) = cost.start(&layout);
            let difference = sum(&layout) - f64::from(cost.total(&node));
            for _ in 0..600 {
                let legal: Vec<_> = size.moves(layout.blank).collect();
                let (step, _) = legal[random.random_range(0..legal.len())];
                let child = [slide::<0>, slide::<1>, slide::<2>, slide::<3>][step as usize](
                    &cost, &node, &grid,
                );
                grid.swap(node.blank.into(), child.blank.into());
                layout.slide(step);
                node = child;
                assert!(
                    (sum(&layout) - f64::from(cost.total(&node)) - difference).abs() < 3.0,
                    "{layout:?}"
                );
            }
        }
    }
}
