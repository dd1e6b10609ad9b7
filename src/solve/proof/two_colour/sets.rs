//! The sets of tiles that the two-colour tables tell apart from the remaining tiles.

use crate::table::two_colour::Order;

/// The sets, in the order in which the search looks them up. Each is drawn for a goal with the
/// blank in the top left corner, and for a horizontal last run.
///
/// They were found by hill climbing from stripes of one or two rows or columns: sets were added,
/// and tiles exchanged, for as long as that reduced the nodes searched on random walks. Each set
/// costs look-ups, and an eighth saved under a tenth of the nodes.
///
/// No two sets may have the same number of tiles, because they share one array. A set and its
/// complement give the same distances, so a second set of 10 tiles can be drawn as a set of 14.
pub const SETS: &[Order] = &[
    set("_xxx. .xx.. ..xx. ..xx. ..xxx"),
    set("_x... ..... .xxxx xxxxx .x..."),
    set("_xxx. .xx.. x.x.. .xxx. .x.xx"),
    set("_xxxx ....x ..... ..... xxxxx"),
    set("_x.x. xx.x. xx.x. xx.x. xx.x."),
    set("_.... .xxxx .xxxx ..... ....."),
    set("_xxxx ..... .xxxx ..... x...."),
];

/// Parses a drawing of the goal in which `x` marks the tiles of the set. The result has a bit for
/// each tile, in reading order.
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
