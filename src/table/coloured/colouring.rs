//! Assigns a colour to each tile, which defines a [coloured table](super).
//!
//! Tiles of one colour are interchangeable. More colours give a stronger heuristic and a larger
//! table. The colours are numbered to suit the table's [ranks](super::ranks): first come the *lane
//! colours*, whose order among themselves selects a bit within a 128-bit word.

use std::array;

use super::Bytes;
use super::ranks::{Counts, arrangements};
use crate::puzzle::{Cell, Layout, Size};
use crate::table::word::LANES;

/// The colour of each tile. It is also the [`Blueprint`](crate::table::Blueprint) of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colouring {
    pub size: Size,
    pub blank_home: Cell,
    /// Each tile's colour, indexed by the tile's home. The blank has colour 0, so that the blank's
    /// cell can supply the zeros that pad an order for ranking.
    pub colours: Bytes,
    /// How many tiles have each colour.
    pub(super) counts: Counts,
    /// How many lane colours there are. They are the colours from 0 up to, but excluding, this one.
    pub(super) lane_colours: u8,
}

impl Colouring {
    /// Colours the tiles by `labels`, which has a number below 16 for each home. Tiles with equal
    /// labels get the same colour. The label of the blank's home is ignored.
    pub fn new(size: Size, blank_home: Cell, labels: &[u8]) -> Colouring {
        let tiles = (0..size.cells()).filter(|&home| home != blank_home);
        let mut by_label = Counts::default();
        for home in tiles.clone() {
            by_label[usize::from(labels[home])] += 1;
        }

        // List the labels in the order of their colours: lane colours first, and then by rising
        // count. Colourings with the same counts can then share a space.
        let in_lanes = fullest_lanes(&by_label);
        let mut by_colour: Vec<usize> = (0..by_label.len()).filter(|&n| by_label[n] > 0).collect();
        by_colour.sort_by_key(|&label| (in_lanes >> label & 1 == 0, by_label[label]));

        let mut colours = Bytes::default();
        let mut counts = Counts::default();
        for home in tiles {
            let colour = by_colour.iter().take_while(|&&n| n != usize::from(labels[home])).count();
            colours[home] = colour as u8;
            counts[colour] += 1;
        }
        Colouring { size, blank_home, colours, counts, lane_colours: in_lanes.count_ones() as u8 }
    }

    /// Gives each tile its own colour, so that the table holds the puzzle's exact distances.
    pub fn complete(size: Size, blank_home: Cell) -> Colouring {
        let labels: Bytes = array::from_fn(|home| home as u8);
        Colouring::new(size, blank_home, &labels)
    }

    /// The number of classes in this colouring's table: one for each order, in each row and column.
    pub fn classes(&self) -> u64 {
        arrangements(&self.counts) * (self.size.width() + self.size.height()) as u64
    }

    /// Returns the colour on each cell of a layout. Cells beyond the board get 0.
    pub(super) fn paint(&self, layout: &Layout) -> Bytes {
        array::from_fn(|cell| layout.homes.get(cell).map_or(0, |&n| self.colours[usize::from(n)]))
    }
}

/// Chooses the labels that become lane colours, and returns them as a bit mask. `counts` has the
/// number of tiles with each label.
///
/// The best set has the most arrangements that still fit in a word, because unused lanes waste
/// memory and time. Five tiles of one label and four of another have 126, and waste only two lanes.
fn fullest_lanes(counts: &Counts) -> u32 {
    let used: u32 = (0..counts.len()).filter(|&n| counts[n] > 0).map(|n| 1 << n).sum();
    let lanes = |set: u32| arrangements(&array::from_fn(|n| counts[n] * (set >> n & 1) as u8));
    let sets = (1..=used).filter(|&set| set & !used == 0 && lanes(set) <= LANES as u64);
    sets.max_by_key(|&set| lanes(set)).expect("one colour alone has one arrangement")
}
