//! Precomputes the look-up tables of a [`Cost`] from the weights, once for each beam search.

use rand::Rng;
use rand_pcg::Pcg32;

use super::drift::Drift;
use super::pairings::{self, BLANK, OCCUPANTS};
use super::terms::{self, Displacement, Term};
use super::{ByOffset, COORDS_PER_ROW, Coord, Cost, Place, Weights, offset};
use crate::puzzle::{Layout, Move};

/// Encodes a displacement as a coord. For a cell, pass its displacement from the top left corner.
fn coord(from_corner: Displacement) -> Coord {
    (from_corner.rows * i32::from(COORDS_PER_ROW) + from_corner.columns) as Coord
}

impl Cost {
    /// Builds the cost for the size and goal of `layout`. `random` supplies the keys for hashing.
    pub fn new(layout: &Layout, weights: &Weights, random: &mut Pcg32) -> Cost {
        let (size, home) = (layout.size, layout.blank_home());
        let mut cost = Cost {
            width: size.width(),
            height: size.height(),
            places: vec![Place::default(); (size.width() + 1) * (size.height() + 2)],
            fronts: Vec::new(),
            by_offset: bytemuck::zeroed_box(),
            importance: bytemuck::zeroed_box(),
            pairs: bytemuck::zeroed_box(),
            pairings: bytemuck::zeroed_box(),
            weights: *weights,
            drift: Drift::new(size),
            blank_to_front: weights.of(Term::BlankToFront),
        };
        for (rank, cell) in (0..).zip(terms::order_of_fronts(size, home)) {
            let (way, place) = (Displacement::between(size, 0, cell), cost.place(cell));
            cost.places[place] = Place {
                key: random.next_u64(),
                drift: 0,
                conflicts: [Move::Right, Move::Down]
                    .map(|line| weights.sum(&terms::of_conflict(size, cell, line)) as i16),
                coord: coord(way),
                rank,
                moves: size.moves(cell).map(|(slide, _)| 1 << slide as u8).sum(),
            };
            let from_home = Displacement::between(size, home, cell);
            let scaled = |term, amount: f32| (weights.of(term) as f32 * amount) as i32;
            cost.fronts.push((place, scaled(Term::Front, from_home.length())));
            cost.importance[usize::from(coord(way))] = weights.of(Term::Load)
                + scaled(Term::RemoteLoad, terms::remoteness(size, from_home));
        }
        let (width, height) = (size.width() as i32, size.height() as i32);
        for rows in 1 - height..height {
            for columns in 1 - width..width {
                cost.fill_offset(weights, Displacement { rows, columns });
            }
        }
        for direction in Move::ALL {
            cost.fill_pairings(weights, direction);
        }
        cost
    }

    /// Fills the entries of `by_offset` and `pairs` for one displacement.
    fn fill_offset(&mut self, weights: &Weights, way: Displacement) {
        let index = offset(0, coord(way));
        self.by_offset[index] = ByOffset {
            cost: weights.sum(&terms::of_tile(way)),
            load: terms::load(way) as u16,
            steps: way.steps() as u8,
            occupant: pairings::tile(way) as u8,
        };
        for (pairs, direction) in self.pairs.iter_mut().zip(Move::ALL) {
            pairs[index] = weights.sum(&terms::of_pair(direction, way));
        }
    }

    /// Fills `pairings` for one direction. A move exchanges a tile with the blank, so each entry is
    /// stored relative to the blank's.
    fn fill_pairings(&mut self, weights: &Weights, direction: Move) {
        let weight = |one, neighbour| weights.0[pairings::term(direction, one, neighbour)];
        for (one, row) in self.pairings[direction as usize][..OCCUPANTS].iter_mut().enumerate() {
            for (neighbour, pairing) in row[..OCCUPANTS].iter_mut().enumerate() {
                *pairing = weight(one, neighbour) - weight(BLANK, neighbour);
            }
        }
    }
}
