//! How the tiles are coloured, for each shape and tier.

use crate::puzzle::{Axis, Layout, Size, Symmetry};
use crate::solve::proof::heuristic::Tier;
use crate::table::coloured::{Bytes, Colouring};

/// For each tier, a drawing of the goal with a letter for each colour.
///
/// Each was found by exchanging letters for as long as that cut the nodes of a search on random
/// boards. Colours of 5 and 4 tiles, or three of 2, nearly fill a word's lanes.
pub fn tiers(size: Size) -> &'static [&'static str] {
    match (size.width(), size.height()) {
        (2, 6) => &["_b da dc eb ce ae"],
        (2, 7) => &["_b ba aa bc bc ca cc", "_d ab bb ba aa dc cc", "_b ac cb ea dc dd ce"],
        (2, _) => &["_b ac ba ba ba bc cc cc", "_c aa ba bb cb ca cd dd"],
        (3, 4) => &["_aa aeb cdd cbe"],
        (3, _) => &["_ba bba bac bcc acc", "_da caa bca bbc bbd", "_be cba baa bed dca"],
        _ => &["_ddd cdbc bbcc bbbc", "_dcc dccd abcd bbba", "_ecc bdcc ddbc edaa"],
    }
}

/// The ways to turn the board so that a last run along `last` is horizontal, each with a colouring.
/// The drawing is turned with the board, and on a square board it also serves as it is.
pub fn views(layout: &Layout, tier: Tier, last: Axis) -> Vec<(Symmetry, Colouring)> {
    let (size, home) = (layout.size, layout.blank_home());
    let row = |turn: &Symmetry| turn.size(size).along(Axis::Vertical, turn.cell(size, home));
    let mut turns: Vec<_> =
        Symmetry::all().filter(|turn| turn.axis(last) == Axis::Horizontal).collect();
    turns.sort_by_key(row);
    let mut views = Vec::new();
    for turn in &turns[..2] {
        for way in [Symmetry::IDENTITY, Symmetry::TRANSPOSE] {
            if way.size(size) == turn.size(size) {
                views.push((*turn, colouring(tiers(size)[tier], size, way, row(turn))));
            }
        }
    }
    views
}

/// A drawing has its blank in the first corner. That slides down to its home's row, so that each
/// colour keeps its count of tiles.
fn colouring(drawing: &str, drawn: Size, way: Symmetry, row: usize) -> Colouring {
    let (size, mut labels) = (way.size(drawn), Bytes::default());
    for (cell, letter) in drawing.bytes().filter(|&letter| letter != b' ').enumerate() {
        labels[way.cell(drawn, cell)] = letter.saturating_sub(b'a');
    }
    (0..row).for_each(|row| labels.swap(row * size.width(), (row + 1) * size.width()));
    Colouring::new(size, row * size.width(), &labels)
}
