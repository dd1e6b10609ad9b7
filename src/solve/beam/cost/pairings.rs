//! The kinds of pairs that adjacent places can form, each of which has a weight of its own.
//!
//! These weights hold what no formula captured: that a tile is blocked by one at home, that two can
//! travel together, or that the blank is just where a tile needs it.

use super::terms::{Displacement, NAMED_TERMS};
use crate::puzzle::Move;

/// What is at a place: a wall, the blank, or a tile, told apart by the first steps of its way home.
pub type Occupant = usize;

pub const WALL: Occupant = 0;
pub const BLANK: Occupant = 1;
const FIRST_TILE: Occupant = 2;

/// Ways longer than this, along an axis, look alike.
const REACH: i32 = 2;
const SPAN: usize = 2 * REACH as usize + 1;
pub const OCCUPANTS: usize = FIRST_TILE + SPAN * SPAN;

pub fn tile(way_home: Displacement) -> Occupant {
    let digit = |steps: i32| (steps.clamp(-REACH, REACH) + REACH) as usize;
    FIRST_TILE + digit(way_home.rows) * SPAN + digit(way_home.columns)
}

/// The index of the weight for an occupant, and its neighbour in a direction.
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

pub const KINDS: usize = NUMBERED.1;

/// The kind of each pair with the second below the first, and how many kinds there are.
/// Mirror images are of one kind.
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
