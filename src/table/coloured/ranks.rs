//! Ranks of the order in which the colours appear, read row by row without the blank.
//!
//! A rank is `word * 128 + lane`. The lane is the order of the first few colours among themselves,
//! and the word is the order of all the tiles, with those colours taken as one. Both are
//! lexicographic, and so are the sum of a part for each half of the order.

use std::array;

use super::Bytes;
use super::MAX_CELLS;
use crate::table::word::LANES;

/// How many tiles have each colour.
pub type Counts = [u8; MAX_CELLS];

const HALF: usize = MAX_CELLS / 2;

/// The orders of so many tiles of each colour.
pub fn arrangements(counts: &Counts) -> u64 {
    let factorial = |n: u8| (1..=u64::from(n)).product::<u64>();
    factorial(counts.iter().sum()) / counts.iter().map(|&n| factorial(n)).product::<u64>()
}

/// The tiles that are still to be placed, while an order is ranked from its front.
#[derive(Clone, Copy)]
struct Rest {
    counts: Counts,
    tiles: u32,
    orders: u32,
    /// The rank of the first order that starts with the tiles placed.
    rank: u32,
}

impl Rest {
    fn new(counts: Counts) -> Rest {
        let tiles = counts.iter().sum::<u8>().into();
        Rest { counts, tiles, orders: arrangements(&counts) as u32, rank: 0 }
    }

    /// Gives `None` if no tile of that colour is left.
    fn after(mut self, colour: u8) -> Option<Rest> {
        let colour = usize::from(colour);
        let (alike, lower) = (self.counts[colour], self.counts[..colour].iter().sum::<u8>());
        self.counts[colour] = alike.checked_sub(1)?;
        self.rank += self.orders * u32::from(lower) / self.tiles;
        (self.orders, self.tiles) = (self.orders * u32::from(alike) / self.tiles, self.tiles - 1);
        Some(self)
    }
}

/// The lexicographic rank of an order of these tiles.
pub fn rank_among(counts: Counts, order: &[u8]) -> usize {
    let rest = order.iter().try_fold(Rest::new(counts), |rest, &colour| rest.after(colour));
    rest.expect("an order of those tiles").rank as usize
}

/// Every order of these tiles, by rank.
pub fn orders(counts: Counts) -> impl Iterator<Item = Bytes> + Send {
    let (mut first, mut tiles) = (Bytes::default(), 0);
    for (colour, count) in (0..).zip(counts.map(usize::from)) {
        first[tiles..tiles + count].fill(colour);
        tiles += count;
    }
    std::iter::successors(Some(first), move |&(mut order)| {
        let pivot = (1..tiles).rfind(|&place| order[place - 1] < order[place])? - 1;
        let larger = (0..tiles).rfind(|&place| order[place] > order[pivot])?;
        order.swap(pivot, larger);
        order[pivot + 1..tiles].reverse();
        Some(order)
    })
}

pub struct Ranks {
    pub tiles: usize,
    /// The tiles whose order the word gives. All of the lanes' are of colour 0.
    pub in_word: Counts,
    pub in_lanes: Counts,
    pub words: usize,
    /// The count of colours, which is the base in which a half is read as a number.
    base: usize,
    /// Each half's part of the rank, by that number.
    halves: [Vec<u32>; 2],
}

impl Ranks {
    pub fn new(counts: &Counts, lane_colours: u8) -> Ranks {
        let is_lane = |colour: usize| colour < usize::from(lane_colours);
        let in_lanes: Counts = array::from_fn(|n| if is_lane(n) { counts[n] } else { 0 });
        let mut in_word: Counts = array::from_fn(|n| counts[n] - in_lanes[n]);
        in_word[0] = in_lanes.iter().sum();
        let mut ranks = Ranks {
            tiles: counts.iter().sum::<u8>().into(),
            in_word,
            in_lanes,
            words: arrangements(&in_word) as usize,
            base: counts.iter().filter(|&&count| count > 0).count(),
            halves: Default::default(),
        };
        ranks.halves = ranks.parts();
        ranks
    }

    /// A back half is ranked among the orders of its own tiles, which are those that a front left.
    fn parts(&self) -> [Vec<u32>; 2] {
        let places = [self.tiles - self.tiles / 2, self.tiles / 2];
        let [mut fronts, mut backs] = places.map(|n| vec![0; self.base.pow(n as u32)]);
        let part = |[word, lane]: [Rest; 2]| word.rank * LANES as u32 + lane.rank;
        let all = [self.in_word, self.in_lanes].map(Rest::new);
        self.visit(all, places[0], 0, &mut |front, rest| {
            fronts[front] = part(rest);
            // Fronts of the same tiles leave the same backs, so those are visited for just one.
            let digits = (0..places[0] as u32).map(|n| front / self.base.pow(n));
            if digits.map(|digit| digit % self.base).is_sorted() {
                let rest = rest.map(|rest| Rest { rank: 0, ..rest });
                self.visit(rest, places[1], 0, &mut |back, rest| backs[back] = part(rest));
            }
        });
        [fronts, backs]
    }

    fn place(&self, [word, lane]: [Rest; 2], colour: u8) -> Option<[Rest; 2]> {
        Some(match self.in_lanes[usize::from(colour)] {
            0 => [word.after(colour)?, lane],
            _ => [word.after(0)?, lane.after(colour)?],
        })
    }

    /// Calls back with each way to place this many more tiles, read as a number.
    fn visit(
        &self,
        rest: [Rest; 2],
        left: usize,
        number: usize,
        each: &mut dyn FnMut(usize, [Rest; 2]),
    ) {
        let Some(left) = left.checked_sub(1) else { return each(number, rest) };
        for colour in 0..self.base {
            if let Some(rest) = self.place(rest, colour as u8) {
                self.visit(rest, left, number * self.base + colour, each);
            }
        }
    }

    /// Puts each half of an order at the end of a half of the bytes, to be ranked.
    pub fn spread(&self, order: &[u8], padding: u8) -> Bytes {
        let (front, back) = order[..self.tiles].split_at(self.tiles - self.tiles / 2);
        let mut spread = [padding; MAX_CELLS];
        spread[HALF - front.len()..HALF].copy_from_slice(front);
        spread[MAX_CELLS - back.len()..].copy_from_slice(back);
        spread
    }

    /// Gives a function that ranks an order which is [spread](Ranks::spread) and padded with zeros.
    /// It holds all that it needs, so that a loop can keep that in registers.
    #[inline(always)]
    pub fn ranker(&self) -> impl Fn(Bytes) -> usize {
        let (base, [fronts, backs]) = (self.base as u64, self.halves.each_ref().map(Vec::as_slice));
        let factors = [base << 8 | 1, base.pow(2) << 16 | 1, base.pow(4) << 32 | 1];
        // Reads eight digits as a number. Each multiplication joins neighbouring groups of them.
        let number = move |digits: u64| {
            let pairs = digits.wrapping_mul(factors[0]) >> 8 & 0x00ff_00ff_00ff_00ff;
            let fours = pairs.wrapping_mul(factors[1]) >> 16 & 0x0000_ffff_0000_ffff;
            (fours.wrapping_mul(factors[2]) >> 32) as usize
        };
        #[inline(always)]
        move |spread| {
            let spread = u128::from_le_bytes(spread);
            (fronts[number(spread as u64)] + backs[number((spread >> 64) as u64)]) as usize
        }
    }

    /// Puts the lanes' tiles, in the given order, on the places that a word leaves for them.
    pub fn merge(&self, mut word: Bytes, lane: &Bytes) -> Bytes {
        let places = word[..self.tiles].iter_mut().filter(|colour| **colour == 0);
        places.zip(lane).for_each(|(place, &colour)| *place = colour);
        word
    }
}
