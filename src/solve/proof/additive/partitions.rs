//! Chooses how the tiles are partitioned among additive pattern databases, for each board size and tier.
//!
//! Common sizes have partitions that are drawn below. Other sizes are partitioned in reading order.

use std::ops::RangeInclusive;

use crate::puzzle::{Cell, Size, Symmetry};
use crate::solve::proof::heuristic::{SMALL_CELLS, Tier};
use crate::table::pattern::{Cells, Pattern};

/// A tier's number is the most tiles that one of its tables may have.
pub const TIERS: RangeInclusive<Tier> = 5..=8;

/// The 6-6-6-6 partition of 5x5. Three of its four tables are mirror images (Korf and Felner, 2002).
const PINWHEEL: &str = "aaabb aaabb dd*bb ddccc ddccc";

/// Returns the drawn partitions for a size and tier, or none if reading order is to be used.
///
/// A drawing shows the goal row by row, and each letter names the table that takes the tile whose
/// home is there. The tile marked `*` joins the table whose letter is on the blank's home, since
/// that table has room for one more. For example, `aaaa bbcc bbcc bbcc` is:
///
/// ```text
/// a a a a
/// b b c c
/// b b c c
/// b b c c
/// ```
///
/// Compact blocks prune several times better than reading order. Two partitions whose blocks cross
/// prune better than one partition with larger tables.
fn drawings(size: Size, tier: Tier) -> &'static [&'static str] {
    match (size.width(), size.height(), tier) {
        (4, 4, 6) => &["aaaa bbcc bbcc bbcc"],
        (4, 4, 7) => &["aaaa aaaa bbbb cbbb"],
        (4, 4, 8) => &["aaaa aaaa bbbb bbbb"],
        (4, 5, 5) => &["aabb aabb accb dccc dddd", "aaaa abbb cbbd ccdd ccdd"],
        (4, 5, 6) => &["aaaa aa*d bbcc bbcc bbcc", "aabb aabb aabb *ccc dccc"],
        (4, 5, 7) => {
            &["aaaa aaa* bbcc bbcc bbcc", "aabb aabb aabb *ccc cccc", "aaab aaab *bbb cccb cccd"]
        }
        (4, 6, 5) => &["aabb aabb *ccb dcce ddee ddee", "aaaa abbb cbbd ccdd ccdd eeee"],
        (4, 6, 6) => &[
            "aabb aabb aabb ccdd ccdd ccdd",
            "aaab aaab cccb cccb dddb dddb",
            "aaaa aabb bbbb cccc ccdd dddd",
        ],
        (4, 6, 7) => &["aabb aabb aabb ccdd ccdd ccdd", "aaaa aaa* bbbb bbbd cccd cccc"],
        (5, 5, 5) => &["aaabb aa*bb ccdbe ccdde cddee"],
        (5, 5, 6) => &[PINWHEEL],
        (5, 5, 7) => &[PINWHEEL, "aaaab aa*bb cccbb cccdb ddddd"],
        (5, 5, 8) => &[PINWHEEL, "aaaab aaa*b ccbbb ccdbb cccdd"],
        _ => &[],
    }
}

/// Returns a partition that can replace the single partition of [`drawings`]. Its patterns are mirror
/// images of that partition's, so it needs no further tables. Which prunes more depends on the board.
fn spare_drawings(size: Size, tier: Tier) -> &'static [&'static str] {
    match (size.width(), size.height(), tier) {
        (4, 4, 7) => &["aaaa aaaa bbbb bbbc"],
        _ => &[],
    }
}

/// Returns the patterns of each partition of a tier. On a square board, each partition also appears
/// mirrored in the diagonal.
///
/// The board's short side must be its width, and the blank's home must be in its upper half.
pub fn partitions(size: Size, blank_home: Cell, tier: Tier) -> Vec<Vec<Pattern>> {
    with_mirrors(size, blank_home, |home| tables_by_cell(size, home, tier))
}

/// Returns either nothing, or one possible replacement for each partition of [`partitions`].
pub fn spare_partitions(size: Size, blank_home: Cell, tier: Tier) -> Vec<Vec<Pattern>> {
    with_mirrors(size, blank_home, |home| read_drawings(spare_drawings(size, tier), home))
}

/// Turns partitions into patterns, and on a square board adds their transposes. `tables_for` takes the
/// blank's home, and returns partitions in the form that [`tables_by_cell`] does.
fn with_mirrors(
    size: Size,
    blank_home: Cell,
    tables_for: impl Fn(Cell) -> Vec<Vec<usize>>,
) -> Vec<Vec<Pattern>> {
    let mirror = (size.width() == size.height()).then_some(Symmetry::TRANSPOSE);
    let seen_by = |symmetry: Symmetry| {
        let seen = move |cell| symmetry.cell(size, cell);
        tables_for(seen(blank_home)).into_iter().map(move |tables| {
            let mut homes: Vec<Cells> = vec![0; size.cells()];
            for home in (0..size.cells()).filter(|&home| home != blank_home) {
                homes[tables[seen(home)]] |= 1 << home;
            }
            homes.retain(|&homes| homes != 0);
            homes.into_iter().map(|homes| Pattern::new(size, homes, blank_home)).collect()
        })
    };
    [Symmetry::IDENTITY].into_iter().chain(mirror).flat_map(seen_by).collect()
}

/// Parses drawings into the form that [`tables_by_cell`] returns.
fn read_drawings(drawings: &[&str], blank_home: Cell) -> Vec<Vec<usize>> {
    let mut partitions = Vec::new();
    for drawing in drawings {
        let letters: Vec<u8> = drawing.bytes().filter(|&letter| letter != b' ').collect();
        // If the `*` is itself on the blank's home, it stands for no tile, and any letter will do.
        let blanks_letter = letters[blank_home].max(b'a');
        let mut tables = Vec::new();
        for letter in letters {
            let letter = if letter == b'*' { blanks_letter } else { letter };
            tables.push(usize::from(letter - b'a'));
        }
        partitions.push(tables);
    }
    partitions
}

/// For each partition, the number of the table that takes the tile at home in each cell.
fn tables_by_cell(size: Size, blank_home: Cell, tier: Tier) -> Vec<Vec<usize>> {
    let drawn = drawings(size, tier);
    if !drawn.is_empty() {
        return read_drawings(drawn, blank_home);
    }
    let places = (0..size.cells()).map(|cell| cell - usize::from(cell > blank_home));
    let in_order = |skipped| places.clone().map(|place| (place + skipped) / tier).collect();
    if size.cells() <= SMALL_CELLS {
        vec![in_order(0)]
    } else {
        // The second partition's blocks straddle those of the first.
        vec![in_order(0), in_order(tier / 2)]
    }
}

/// Returns how many moves the search must try before a tier is built.
///
/// The threshold is a fraction of the number of ways to place a table's tiles, which the cost of
/// the build follows. A lower threshold helps hard boards, and makes easy boards wait for tables
/// that they do not need. On a small board the first tier is almost free, and the last gains least.
pub fn build_threshold(size: Size, blank_home: Cell, tier: Tier) -> u64 {
    let placings = |tiles| (0..tiles).map(|placed| (size.cells() - placed) as u64).product::<u64>();
    let most_tiles =
        partitions(size, blank_home, tier).concat().into_iter().map(Pattern::tiles).max();
    match (size.cells() <= SMALL_CELLS, tier) {
        (true, 5) => 0,
        (true, 6 | 7) => placings(tier) / 16,
        (true, _) => placings(tier) / 4,
        (false, 5 | 6) => placings(tier) / 16,
        // These tiers take seconds to build, and less than double the search's speed.
        (false, _) => placings(most_tiles.unwrap_or(0)).max(placings(7) / 4) / 2,
    }
}

/// Returns the length of the longest move sequences that duplicate pruning recognises. A deeper
/// state machine prunes more but takes longer to build, so it comes with the larger tables.
pub fn pruning_depth(size: Size, tier: Tier) -> usize {
    match (size.cells() <= SMALL_CELLS, tier) {
        (_, 5) | (true, 6) => 8,
        (false, 6) => 10,
        (false, _) | (true, 7) => 11,
        (true, _) => 13,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_partition_shares_out_all_tiles_within_the_room_of_a_node() {
        let sizes =
            (2..=5).flat_map(|width| (width..=25 / width).map(move |height| (width, height)));
        for (width, height) in sizes.filter(|(width, height)| width * height > 10) {
            let size = Size::new(width, height).unwrap();
            let (most_partitions, most_tables) =
                if size.cells() <= SMALL_CELLS { (2, 3) } else { (4, 5) };
            let quarter = |cell: &Cell| 2 * (cell / width) < height && 2 * (cell % width) < width;
            for blank_home in (0..size.cells()).filter(quarter) {
                for tier in TIERS {
                    let partitions = partitions(size, blank_home, tier);
                    assert!((1..=most_partitions).contains(&partitions.len()));
                    let spares = spare_partitions(size, blank_home, tier);
                    assert!(spares.is_empty() || spares.len() == partitions.len());
                    let table = |pattern: &Pattern| pattern.representative().0;
                    let built: Vec<_> = partitions.iter().flatten().map(table).collect();
                    assert!(spares.iter().flatten().all(|spare| built.contains(&table(spare))));
                    for partition in partitions.into_iter().chain(spares) {
                        let case =
                            format!("{size:?}, blank {blank_home}, tier {tier}: {partition:?}");
                        let homes: Cells = partition.iter().map(|pattern| pattern.homes).sum();
                        assert_eq!(homes + (1 << blank_home), (1 << size.cells()) - 1, "{case}");
                        assert!(partition.len() <= most_tables, "{case}");
                        assert!(partition.iter().all(|pattern| pattern.tiles() <= tier), "{case}");
                    }
                }
            }
        }
    }
}
