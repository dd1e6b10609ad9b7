//! Numbers the sets of `k` cells consecutively, by the combinatorial number system. This rank
//! indexes a class of `k` identical tiles in a pattern database.
//!
//! For example, the pairs {0, 1}, {0, 2}, {1, 2} and {0, 3} have the ranks 0, 1, 2 and 3.

use super::graph::{Cells, MOST_CELLS, each};

/// Pascal's triangle. Its largest entry is below 2⁶¹.
static BINOMIALS: [[u64; MOST_CELLS + 1]; MOST_CELLS + 1] = {
    let mut binomials = [[0; MOST_CELLS + 1]; MOST_CELLS + 1];
    let mut n = 0;
    while n <= MOST_CELLS {
        binomials[n][0] = 1;
        let mut k = 1;
        while k <= n {
            binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    binomials
};

/// The number of ways to place identical tiles.
pub fn count(cells: usize, tiles: usize) -> u64 {
    BINOMIALS[cells][tiles]
}

/// Returns a set's rank among the sets of its size. The rank of a single cell is the cell itself.
#[inline]
pub fn rank(cells: Cells) -> usize {
    if cells.is_power_of_two() {
        return cells.trailing_zeros() as usize;
    }
    each(cells).zip(1..).map(|(cell, nth)| BINOMIALS[cell][nth] as usize).sum()
}

/// The inverse of `rank`: returns the set of `tiles` cells, out of `cells`, that has this rank.
#[inline]
pub fn unrank(rank: usize, cells: usize, tiles: usize) -> Cells {
    let (mut rank, mut cell, mut set) = (rank as u64, cells, 0);
    for nth in (2..=tiles).rev() {
        while BINOMIALS[cell][nth] > rank {
            cell -= 1;
        }
        rank -= BINOMIALS[cell][nth];
        set |= 1 << cell;
    }
    set | 1 << rank
}

/// How the rank of a set changes when one of its tiles moves.
#[inline]
pub fn change(cells: Cells, from: usize, to: usize) -> isize {
    if cells == 1 << from {
        return to as isize - from as isize;
    }
    rank(cells ^ (1 << from) ^ (1 << to)) as isize - rank(cells) as isize
}
