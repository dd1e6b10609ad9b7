//! Chooses which tiles share a colour in the coloured tables, for each board size and tier.

use crate::puzzle::{Axis, Layout, Size, Symmetry};
use crate::solve::proof::heuristic::Tier;
use crate::table::coloured::{Bytes, Colouring};

/// Returns a drawing of the goal for each tier, row by row. `_` is the blank, and tiles with the
/// same letter have the same colour.
///
/// Each drawing was found by hill climbing: letters were exchanged for as long as that reduced the
/// nodes searched on random boards. The counts of tiles are chosen to pack the table well. Colours
/// of 5 and 4 tiles have 126 arrangements, and three colours of 2 have 90, for a word of 128 bits.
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

/// Returns the symmetries that make a last run along `last` horizontal, each with its colouring. Of
/// the four such symmetries, the two that put the blank's home nearest the top are used.
///
/// On an oblong board the drawing is transposed when the board is. On a square board it is used
/// both plain and transposed.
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

/// Parses a drawing of size `drawn`, turns it by `way`, and puts the blank's home at the start of
/// `row`. The blank slides down from the top left corner, so each colour keeps its count of tiles.
fn colouring(drawing: &str, drawn: Size, way: Symmetry, row: usize) -> Colouring {
    let (size, mut labels) = (way.size(drawn), Bytes::default());
    for (cell, letter) in drawing.bytes().filter(|&letter| letter != b' ').enumerate() {
        labels[way.cell(drawn, cell)] = letter.saturating_sub(b'a');
    }
    for above in 0..row {
        labels.swap(above * size.width(), (above + 1) * size.width());
    }
    Colouring::new(size, row * size.width(), &labels)
}
