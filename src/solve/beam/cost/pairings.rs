//! The pairing terms of the beam's cost. A pairing is what two adjacent places hold, such as a tile
//! that needs to go left with the blank on its left. Each kind has its own learned weight.
//!
//! These weights capture what the named terms miss: that a tile is blocked by a tile at home, that
//! two tiles can travel together, or that the blank is just where a tile needs it.

use super::terms::{Displacement, NAMED_TERMS};
use crate::puzzle::Move;

/// What a place holds: a wall, the blank, or a tile. Tiles are classified by the rows and columns
/// to their home, each clamped to [`REACH`].
pub type Occupant = usize;

pub const WALL: Occupant = 0;
pub const BLANK: Occupant = 1;
const FIRST_TILE: Occupant = 2;

/// Distances beyond this along an axis are treated alike. A greater reach would tell more tiles
/// apart, but there would be many more weights to learn.
const REACH: i32 = 2;
const SPAN: usize = 2 * REACH as usize + 1;
pub const OCCUPANTS: usize = FIRST_TILE + SPAN * SPAN;

/// Classifies a tile by its displacement to its home.
pub fn tile(way_home: Displacement) -> Occupant {
    let digit = |steps: i32| (steps.clamp(-REACH, REACH) + REACH) as usize;
    FIRST_TILE + digit(way_home.rows) * SPAN + digit(way_home.columns)
}

/// Returns the index of the weight for the occupant `one` with `neighbour` next to it in
/// `direction`. The pair is first turned so that the neighbour is below.
pub fn term(direction: Move, one: Occupant, neighbour: Occupant) -> usize {
    let facing = |occupant: Occupant| match occupant.checked_sub(FIRST_TILE) {
        None => occupant,
        Some(n) => {
            let way = Displacement {
                rows: (n / SPAN) as i32 - REACH,
                columns: (n % SPAN) as i32 - REACH,
            };
            let (rows, columns) = way.facing(direction);
            tile(Displacement { rows, columns })
        }
    };
    NAMED_TERMS + usize::from(NUMBERED.0[facing(one) * OCCUPANTS + facing(neighbour)])
}

/// The number of kinds of pairing.
pub const KINDS: usize = NUMBERED.1;

/// The kind of each vertical pair, indexed by `upper * OCCUPANTS + lower`, and the number of kinds.
/// Pairs that are mirror images have the same kind.
const NUMBERED: ([u8; OCCUPANTS * OCCUPANTS], usize) = {
    const fn mirrored(occupant: Occupant, rows: bool, columns: bool) -> Occupant {
        let Some(n) = occupant.checked_sub(FIRST_TILE) else { return occupant };
        let row = if rows { SPAN - 1 - n / SPAN } else { n / SPAN };
        let column = if columns { SPAN - 1 - n % SPAN } else { n % SPAN };
        FIRST_TILE + row * SPAN + column
    }
    let (mut kinds, mut count, mut pair) = ([u8::MAX; OCCUPANTS * OCCUPANTS], 0, 0);
    while pair < kinds.len() {
        if kinds[pair] == u8::MAX {
            let (upper, lower) = (pair / OCCUPANTS, pair % OCCUPANTS);
            kinds[pair] = count;
            kinds[mirrored(upper, false, true) * OCCUPANTS + mirrored(lower, false, true)] = count;
            kinds[mirrored(lower, true, false) * OCCUPANTS + mirrored(upper, true, false)] = count;
            kinds[mirrored(lower, true, true) * OCCUPANTS + mirrored(upper, true, true)] = count;
            count += 1;
        }
        pair += 1;
    }
    (kinds, count as usize)
};
