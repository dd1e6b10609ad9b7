use std::array;

use super::Bytes;
use super::ranks::{Counts, arrangements};
use crate::puzzle::{Cell, Layout, Size};
use crate::table::word::LANES;

/// The colour of each tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colouring {
    pub size: Size,
    pub blank_home: Cell,
    /// By home. The blank has colour 0, and pads an order to its full length.
    pub colours: Bytes,
    /// How many tiles have each colour.
    pub(super) counts: Counts,
    /// The colours below this one are told apart by the lanes of a word.
    pub(super) lane_colours: u8,
}

impl Colouring {
    /// Takes a label below 16 for each home. The blank's is ignored.
    pub fn new(size: Size, blank_home: Cell, labels: &[u8]) -> Colouring {
        let tiles = (0..size.cells()).filter(|&home| home != blank_home);
        let mut by_label = Counts::default();
        tiles.clone().for_each(|home| by_label[usize::from(labels[home])] += 1);
        let in_lanes = fullest_lanes(&by_label);
        let mut by_colour: Vec<usize> = (0..by_label.len()).filter(|&n| by_label[n] > 0).collect();
        by_colour.sort_by_key(|&label| (in_lanes >> label & 1 == 0, by_label[label]));
        let (mut colours, mut counts) = (Bytes::default(), Counts::default());
        for home in tiles {
            let colour = by_colour.iter().take_while(|&&n| n != usize::from(labels[home])).count();
            (colours[home], counts[colour]) = (colour as u8, counts[colour] + 1);
        }
        Colouring { size, blank_home, colours, counts, lane_colours: in_lanes.count_ones() as u8 }
    }

    /// A colour for each tile, so that the table's distances are the puzzle's own.
    pub fn complete(size: Size, blank_home: Cell) -> Colouring {
        let labels: Bytes = array::from_fn(|home| home as u8);
        Colouring::new(size, blank_home, &labels)
    }

    /// How many classes a table has.
    pub fn classes(&self) -> u64 {
        arrangements(&self.counts) * (self.size.width() + self.size.height()) as u64
    }

    /// The colour on each cell.
    pub(super) fn paint(&self, layout: &Layout) -> Bytes {
        array::from_fn(|cell| layout.homes.get(cell).map_or(0, |&n| self.colours[usize::from(n)]))
    }
}

/// The set of labels whose arrangements among themselves come nearest to filling a word.
fn fullest_lanes(counts: &Counts) -> u32 {
    let used: u32 = (0..counts.len()).filter(|&n| counts[n] > 0).map(|n| 1 << n).sum();
    let lanes = |set: u32| arrangements(&array::from_fn(|n| counts[n] * (set >> n & 1) as u8));
    let sets = (1..=used).filter(|&set| set & !used == 0 && lanes(set) <= LANES as u64);
    sets.max_by_key(|&set| lanes(set)).expect("one colour alone has one arrangement")
}
