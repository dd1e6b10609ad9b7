//! Ranks the *order* of a coloured board: its colours, read row by row without the blank.
//!
//! An order is a permutation of a multiset, and its rank is `word * 128 + lane`. The first few
//! colours are the *lane colours*.
//!
//! - The lane is the lexicographic rank of the order of the lane colours among themselves.
//! - The word is the lexicographic rank of the whole order, with every lane colour replaced by 0.
//!
//! If 0 and 1 are the lane colours, the order `2 0 1 2 0` has the lane of `0 1 0` and the word of
//! `2 0 0 2 0`. All the orders of one word have their lane tiles in the same places. So a move
//! sends them all to one other word, and the build can move a word at a time.
//!
//! A search ranks orders at every node, so ranking must be fast. A lexicographic rank is the sum of
//! two parts: the count of orders with an earlier front half, and the rank of the back half among
//! the orders of its own tiles. Both parts are precomputed, so ranking takes two look-ups.

use std::array;

use super::Bytes;
use super::MAX_CELLS;
use crate::table::word::LANES;

/// How many tiles have each colour.
pub type Counts = [u8; MAX_CELLS];

/// The most tiles in half an order. At a byte each, they fill a `u64`.
const HALF: usize = MAX_CELLS / 2;

/// Counts the distinct orders of tiles with these counts: the multinomial coefficient.
pub fn arrangements(counts: &Counts) -> u64 {
    let factorial = |n: u8| (1..=u64::from(n)).product::<u64>();
    factorial(counts.iter().sum()) / counts.iter().map(|&n| factorial(n)).product::<u64>()
}

/// The state of ranking an order tile by tile from its front. It describes the tiles still to come.
#[derive(Clone, Copy)]
struct Rest {
    /// How many tiles of each colour remain.
    counts: Counts,
    /// How many tiles remain in all.
    tiles: u32,
    /// The number of distinct orders of the remaining tiles.
    orders: u32,
    /// The rank of the first order that starts with the tiles placed so far.
    rank: u32,
}

impl Rest {
    fn new(counts: Counts) -> Rest {
        let tiles = counts.iter().sum::<u8>().into();
        Rest { counts, tiles, orders: arrangements(&counts) as u32, rank: 0 }
    }

    /// Places a tile of this colour next. Returns `None` if no such tile remains.
    fn after(mut self, colour: u8) -> Option<Rest> {
        let colour = usize::from(colour);
        let alike = self.counts[colour];
        let lower: u8 = self.counts[..colour].iter().sum();
        self.counts[colour] = alike.checked_sub(1)?;
        // Each remaining tile starts an equal share of the orders. The orders that start with a
        // lower colour rank first, so skip them.
        self.rank += self.orders * u32::from(lower) / self.tiles;
        self.orders = self.orders * u32::from(alike) / self.tiles;
        self.tiles -= 1;
        Some(self)
    }
}

/// Returns the lexicographic rank of `order` among all orders of the tiles in `counts`.
pub fn rank_among(counts: Counts, order: &[u8]) -> usize {
    let rest = order.iter().try_fold(Rest::new(counts), |rest, &colour| rest.after(colour));
    rest.expect("an order of those tiles").rank as usize
}

/// Iterates over all the orders of these tiles in lexicographic order, using the standard "next
/// permutation" algorithm.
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

/// The look-up tables that rank the orders of one multiset of colours.
pub struct Ranks {
    /// The length of an order.
    pub tiles: usize,
    /// The counts of the colours as the word sees them, with all the lane tiles counted as colour
    /// 0.
    pub in_word: Counts,
    /// The counts of the lane colours. Other colours have 0.
    pub in_lanes: Counts,
    /// The number of words that hold all the orders.
    pub words: usize,
    /// The number of colours. Half an order is read as a number in this base, one digit for each
    /// tile.
    base: usize,
    /// The front half's and the back half's part of the rank, each indexed by that number.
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

    /// Computes `halves`, by enumerating every possible front half and back half.
    fn parts(&self) -> [Vec<u32>; 2] {
        let places = [self.tiles - self.tiles / 2, self.tiles / 2];
        let [mut fronts, mut backs] = places.map(|n| vec![0; self.base.pow(n as u32)]);
        let part = |[word, lane]: [Rest; 2]| word.rank * LANES as u32 + lane.rank;
        let all = [self.in_word, self.in_lanes].map(Rest::new);
        self.visit(all, places[0], 0, &mut |front, rest| {
            fronts[front] = part(rest);
            // The possible backs depend only on which tiles the front uses. So enumerate them just
            // once for those tiles, at the front whose colours are sorted.
            let digits = (0..places[0] as u32).map(|n| front / self.base.pow(n));
            if digits.map(|digit| digit % self.base).is_sorted() {
                let rest = rest.map(|rest| Rest { rank: 0, ..rest });
                self.visit(rest, places[1], 0, &mut |back, rest| backs[back] = part(rest));
            }
        });
        [fronts, backs]
    }

    /// Places a tile of this colour next, in both the word's ranking and the lane's. Returns `None`
    /// if no such tile remains.
    fn place(&self, [word, lane]: [Rest; 2], colour: u8) -> Option<[Rest; 2]> {
        Some(match self.in_lanes[usize::from(colour)] {
            0 => [word.after(colour)?, lane],
            _ => [word.after(0)?, lane.after(colour)?],
        })
    }

    /// Enumerates the ways to place `left` more tiles. For each way, calls `each` with `number`
    /// extended by those tiles as digits, and with the state of the ranking after them.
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

    /// Lays an order out for [`Ranks::ranker`]: each half is right-aligned in eight bytes, so that
    /// zeros as padding become leading zeros. Five tiles become `.....abc ......de`.
    pub fn spread(&self, order: &[u8], padding: u8) -> Bytes {
        let (front, back) = order[..self.tiles].split_at(self.tiles - self.tiles / 2);
        let mut spread = [padding; MAX_CELLS];
        spread[HALF - front.len()..HALF].copy_from_slice(front);
        spread[MAX_CELLS - back.len()..].copy_from_slice(back);
        spread
    }

    /// Returns a function that ranks an order. The order must be [spread](Ranks::spread), and
    /// padded with zeros. The closure captures its constants by value, so that a hot loop can keep
    /// them in registers.
    #[inline(always)]
    pub fn ranker(&self) -> impl Fn(Bytes) -> usize {
        let (base, [fronts, backs]) = (self.base as u64, self.halves.each_ref().map(Vec::as_slice));
        let factors = [base << 8 | 1, base.pow(2) << 16 | 1, base.pow(4) << 32 | 1];
        // Converts eight digits, one in each byte, to a number. Each multiplication joins adjacent
        // groups: digits into pairs, pairs into fours, and fours into the whole.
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

    /// Rebuilds a whole order from its two parts, by filling the zeros of the word's order with the
    /// colours of the lane's order.
    pub fn merge(&self, mut word: Bytes, lane: &Bytes) -> Bytes {
        let places = word[..self.tiles].iter_mut().filter(|colour| **colour == 0);
        for (place, &colour) in places.zip(lane) {
            *place = colour;
        }
        word
    }
}
