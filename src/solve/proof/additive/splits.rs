//! How the tiles are shared among tables whose distances add up.

use crate::puzzle::{Cell, Size};
use crate::solve::proof::tiers::Tier;
use crate::table::pattern::{Cells, Pattern};

/// Three tables of five tiles cover the largest board.
pub const MAX_TABLES: usize = 3;

pub const FIRST_TIER: Tier = 5;
pub const LAST_TIER: Tier = 8;

/// On 4x4, compact blocks do several times better than plain reading order.
/// Each letter names the table that takes the tile at home there.
fn drawn_split(size: Size, tier: Tier) -> Option<&'static str> {
    match (size.width(), tier) {
        (4, 6) => Some("aaaa bbcc bbcc bbcc"),
        (4, 7) => Some("aaaa aaaa bbbc bbbb"),
        (4, 8) => Some("aaaa aaaa bbbb bbbb"),
        _ => None,
    }
}

/// The board's short side must be its width, and the blank's home in its upper half.
pub fn split(size: Size, blank_home: Cell, tier: Tier) -> Vec<Pattern> {
    let drawn: Option<Vec<u8>> =
        drawn_split(size, tier).map(|map| map.bytes().filter(|&letter| letter != b' ').collect());
    let mut tables: [Cells; MAX_TABLES] = [0; MAX_TABLES];
    for (place, home) in (0..size.cells()).filter(|&cell| cell != blank_home).enumerate() {
        let table = drawn.as_ref().map_or(place / tier, |map| usize::from(map[home] - b'a'));
        tables[table] |= 1 << home;
    }
    let used = tables.into_iter().filter(|&homes| homes != 0);
    used.map(|homes| Pattern::new(size, homes, blank_home)).collect()
}
