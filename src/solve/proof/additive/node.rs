use super::pruning::Transition;
use super::splits::MAX_TABLES;
use crate::table::Bit;
use crate::table::pattern::State;

/// A board in the search. It is never stored as tiles, only as its state in each table.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Node {
    /// By view and table: the cells in the low half, the order in the high half.
    pub states: [[u32; MAX_TABLES]; 2],
    /// By view: each table's distance modulo 4, in two bits.
    pub residues: [u8; 2],
    /// By view: how many more moves may lead away before the bound is passed.
    pub slack: [i8; 2],
    /// The move that led here.
    pub transition: Transition,
}

/// A move's effect on one view, but for the table's bit, which is still to be read.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub bit: Bit<'a>,
    pub state: u32,
    pub table: u8,
}

impl Probe<'_> {
    pub const NONE: Probe<'static> = Probe { bit: Bit::ZERO, state: 0, table: 0 };
}

pub fn pack(state: State) -> u32 {
    u32::from(state.cells) | state.order << 16
}

impl Node {
    /// Becomes the node after the probe's move, in one view. Returns whether it is within the bound.
    #[inline(always)]
    pub fn follow<const VIEW: usize>(&mut self, before: &Node, probe: Probe<'_>, bit: u8) -> bool {
        let shift = 2 * probe.table;
        let residue = before.residues[VIEW] >> shift;
        // From an even distance, bit 1 changes on the way down. From an odd one, on the way up.
        let farther = (residue ^ residue >> 1 ^ bit ^ 1) & 1;
        let slack = before.slack[VIEW] - farther as i8;
        *self = *before;
        self.states[VIEW][usize::from(probe.table).min(2)] = probe.state;
        self.residues[VIEW] = before.residues[VIEW] ^ (3 - 2 * (farther ^ residue & 1)) << shift;
        self.slack[VIEW] = slack;
        slack >= 0
    }
}
