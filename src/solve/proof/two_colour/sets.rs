//! The sets of tiles that the two-colour tables follow.

use crate::table::two_colour::Order;

/// The search tries the sets in this order. The blank's home is drawn in the first corner, and the
/// last run is horizontal.
///
/// They began as stripes of one or two rows or columns. Sets were added, and tiles exchanged, for
/// as long as that cut the nodes of searches on random walks. An eighth set cut them by under a tenth.
///
/// No two sets may have as many tiles. A set and its complement give the same distances, so one
/// size of pattern can be had twice.
pub const SETS: &[Order] = &[
    set("_xxx. .xx.. ..xx. ..xx. ..xxx"),
    set("_x... ..... .xxxx xxxxx .x..."),
    set("_xxx. .xx.. x.x.. .xxx. .x.xx"),
    set("_xxxx ....x ..... ..... xxxxx"),
    set("_x.x. xx.x. xx.x. xx.x. xx.x."),
    set("_.... .xxxx .xxxx ..... ....."),
    set("_xxxx ..... .xxxx ..... x...."),
];

/// Reads a drawing of the goal in which `x` marks the tiles of the set.
const fn set(drawing: &str) -> Order {
    let (letters, mut order, mut place, mut index) = (drawing.as_bytes(), 0, 0, 0);
    while index < letters.len() {
        if letters[index] == b'x' {
            order |= 1 << place;
        }
        if matches!(letters[index], b'x' | b'.') {
            place += 1;
        }
        index += 1;
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two sets of one size would share their states, and so spoil each other's distances.
    #[test]
    fn no_two_sets_have_as_many_tiles() {
        for (index, set) in SETS.iter().enumerate() {
            assert!(SETS[..index].iter().all(|other| other.count_ones() != set.count_ones()));
        }
    }
}
