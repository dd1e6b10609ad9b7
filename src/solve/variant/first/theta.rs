//! Solves the last part of a room: a *theta*, which is three paths (arms) between two junctions,
//! like the letter θ.
//!
//! The longest arm is filled as an ear. The other two arms form a ring, which is bubble-sorted by
//! repeating a fixed walk of the blank that swaps two of the ring's tiles. The walk also swaps two
//! tiles of the longest arm, always the same two. Sorting the ring takes an even number of swaps,
//! so those two tiles end where they began.

use super::ears::Ear;
use super::slider::Slider;
use crate::puzzle::Cell;

/// Indexes into `Theta::arms`.
const SHORT: usize = 0;
const MIDDLE: usize = 1;
const LONG: usize = 2;

/// A walk that swaps the ring's two tiles on either side of the far junction. It lists the arms
/// through which the blank runs, alternately out from the hub and back.
const EXCHANGE_ACROSS_JUNCTION: [usize; 8] = [LONG, SHORT, LONG, MIDDLE, SHORT, LONG, MIDDLE, LONG];

/// The walk to use if the short arm has no cells. It swaps the ring's first two tiles.
const EXCHANGE_FIRST_TWO: [usize; 12] =
    [LONG, MIDDLE, LONG, SHORT, MIDDLE, LONG, SHORT, MIDDLE, SHORT, LONG, MIDDLE, SHORT];

pub struct Theta {
    /// The junction on which the blank rests.
    hub: Cell,
    far_junction: Cell,
    /// The cells between the junctions, from the hub on. The shortest arm is first.
    arms: [Vec<Cell>; 3],
}

impl Theta {
    /// Joins a ring and an ear that is attached to it.
    pub fn new(ring: &[Cell], ear: &Ear) -> Theta {
        let (hub, far_junction) = (ear.exit, ear.mouth);
        let mut arms = [arc(ring.iter(), ear), arc(ring.iter().rev(), ear), ear.cells.clone()];
        arms.sort_by_key(Vec::len);
        Theta { hub, far_junction, arms }
    }

    pub fn hub(&self) -> Cell {
        self.hub
    }

    /// Puts the wanted tile on each cell. The theta's cells must be the open ones, and the blank
    /// must be wanted on the hub.
    pub fn solve(&self, slider: &mut Slider, wanted: &[Cell]) {
        let ear = Ear { exit: self.hub, cells: self.arms[LONG].clone(), mouth: self.far_junction };
        ear.fill(slider, wanted);
        slider.walk_to(self.hub, None);

        let mut ring = self.arms[SHORT].clone();
        ring.push(self.far_junction);
        ring.extend(self.arms[MIDDLE].iter().rev());
        self.sort_ring(slider, &ring, wanted);
        let turns = ring.iter().position(|&cell| slider.tile_on(cell) == wanted[ring[0]]);
        slider.rotate(&ring, turns.expect("the ring holds its own tiles"));
    }

    /// Brings the ring's tiles into the wanted order around it, in some rotation.
    fn sort_ring(&self, slider: &mut Slider, ring: &[Cell], wanted: &[Cell]) {
        let count = ring.len();
        // The walk exchanges the tiles on `ring[first]` and `ring[first + stride]`.
        let (walk, first, stride) = match self.arms[SHORT].len() {
            0 => (&EXCHANGE_FIRST_TWO[..], 0, 1),
            length => (&EXCHANGE_ACROSS_JUNCTION[..], length - 1, 2),
        };
        // The ring has an odd number of tiles, so steps of either stride visit them all. In that
        // order, the walk exchanges neighbours.
        let order: Vec<Cell> = (0..count).map(|rank| ring[rank * stride % count]).collect();
        let rank_of = |tile| order.iter().position(|&cell| wanted[cell] == tile);
        let ranks: Option<Vec<usize>> =
            order.iter().map(|&cell| rank_of(slider.tile_on(cell))).collect();
        let ranks = nearest_rotation(&ranks.expect("the ring holds its own tiles"));

        let mut turned = 0;
        for index in sorting_exchanges(ranks) {
            let needed = (index * stride + count - first) % count;
            slider.rotate(ring, (needed + count - turned) % count);
            turned = needed;
            for out_and_back in walk.chunks(2) {
                slider.follow(&self.arms[out_and_back[0]]);
                slider.step(self.far_junction);
                slider.follow(self.arms[out_and_back[1]].iter().rev());
                slider.step(self.hub);
            }
        }
    }
}

/// The cells of a ring that lie between an ear's exit and its mouth, in the direction given.
fn arc<'a>(ring: impl Iterator<Item = &'a Cell> + Clone, ear: &Ear) -> Vec<Cell> {
    let after_exit = ring.copied().cycle().skip_while(|&cell| cell != ear.exit).skip(1);
    after_exit.take_while(|&cell| cell != ear.mouth).collect()
}

/// Adds the same shift to all ranks, modulo their count, so that they are as nearly sorted as
/// possible. Every shift describes the same cyclic order. The count is odd, so every shift also has
/// the same parity.
fn nearest_rotation(ranks: &[usize]) -> Vec<usize> {
    let count = ranks.len();
    let shifted = |shift: usize| ranks.iter().map(move |rank| (rank + shift) % count);
    let disorder = |&shift: &usize| -> usize {
        shifted(shift).enumerate().map(|(index, rank)| index.abs_diff(rank)).sum()
    };
    shifted((0..count).min_by_key(disorder).unwrap_or(0)).collect()
}

/// Returns the swaps of neighbours that sort the ranks, each as the first index of its pair. This
/// is a cocktail shaker sort: sweeping up and down means that the ring seldom has to turn far
/// between two swaps.
fn sorting_exchanges(mut ranks: Vec<usize>) -> Vec<usize> {
    let mut exchanges = Vec::new();
    let pairs = 0..ranks.len() - 1;
    while !ranks.is_sorted() {
        for index in pairs.clone().chain(pairs.clone().rev()) {
            if ranks[index] > ranks[index + 1] {
                ranks.swap(index, index + 1);
                exchanges.push(index);
            }
        }
    }
    exchanges
}
