//! Prunes duplicate nodes with a finite state machine (Taylor and Korf, 1993). The additive
//! heuristic uses it to list the moves from a node.
//!
//! Different sequences of moves can lead to the same board. For example, six moves clockwise round
//! a 2x2 block have the same effect as six moves anticlockwise. The machine forbids every sequence
//! that an earlier sequence could replace. Earlier means shorter, or equally long and first in the
//! order of moves. So the earliest of all shortest solutions is never forbidden.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use crate::lock::lock;
use crate::puzzle::{Cell, Size};

/// An allowed move, packed into 32 bits. From the highest bits down, it holds the machine's next
/// state, the cell that the tile leaves, and a tag byte that the search may use freely.
#[derive(Clone, Copy, Default)]
pub struct Transition(u32);

const CELL_BITS: usize = 5;
const STATE_SHIFT: usize = 8 + CELL_BITS;

/// How many values a transition's cell can have. An array of this length can be indexed by that
/// cell without a bounds check.
pub const CELL_CODES: usize = 1 << CELL_BITS;

impl Transition {
    fn new(tile: Cell, state: usize) -> Transition {
        Transition((state << STATE_SHIFT | tile << 8) as u32)
    }

    /// The transition of the root node, before any move. State `n` is the start state for a blank
    /// on cell `n`.
    pub fn start(blank: Cell) -> Transition {
        Transition::new(blank, blank)
    }

    /// Where the tile was, and so where the blank is afterwards.
    #[inline(always)]
    pub fn tile(self) -> Cell {
        (self.0 >> 8) as Cell % CELL_CODES
    }

    #[inline(always)]
    pub fn tag(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    fn with_tag(self, tag: u8) -> Transition {
        Transition(self.0 & !0xff | u32::from(tag))
    }
}

/// The state machine for one size of board.
pub struct Pruning {
    /// For each state, its allowed transitions, packed to the front. The tag of the fourth entry
    /// holds their count.
    states: Vec<[Transition; 4]>,
}

/// A cache of the machines built so far, keyed by board size and depth.
#[derive(Default)]
pub struct Prunings(Mutex<Vec<(Size, usize, Arc<Pruning>)>>);

impl Prunings {
    /// Returns the machine for this size and depth, and builds it on first use.
    pub(super) fn get(&self, size: Size, depth: usize) -> Arc<Pruning> {
        let mut all = lock(&self.0);
        for (its_size, its_depth, pruning) in all.iter() {
            if *its_size == size && *its_depth == depth {
                return pruning.clone();
            }
        }
        let pruning = Arc::new(Pruning::new(size, depth));
        all.push((size, depth, pruning.clone()));
        pruning
    }
}

/// An allowed sequence of moves: no earlier sequence leads to the same board. Every contiguous part
/// of it is allowed too. Sequences refer to each other by their indices in one list.
#[derive(Clone, Copy)]
struct Sequence {
    /// The effect of the moves: for each cell, five bits that say where its content began.
    board: u128,
    blank: u8,
    /// The index of this sequence without its last move.
    without_last: u32,
    /// The index of this sequence without its first move.
    without_first: u32,
    /// For each move, the index of this sequence followed by that move, or 0 if the move is illegal
    /// or forbidden. Index 0 is an empty sequence, so it is never a real result.
    longer: [u32; 4],
    /// Whether a forbidden sequence begins with this one.
    is_prefix: bool,
}

impl Pruning {
    /// Builds the machine that rejects the forbidden sequences of up to `depth` moves.
    pub fn new(size: Size, depth: usize) -> Pruning {
        let sequences = earliest_sequences(size, depth);
        // The state is the longest prefix of a forbidden sequence that the moves so far end with.
        let (mut state_of, mut count) = (Vec::with_capacity(sequences.len()), 0);
        for sequence in &sequences {
            state_of.push(if sequence.is_prefix {
                count
            } else {
                state_of[sequence.without_first as usize]
            });
            count += usize::from(sequence.is_prefix);
        }
        assert!(count <= 1 << (32 - STATE_SHIFT), "a state must fit in a transition");
        let transitions_of = |sequence: &Sequence| {
            let (mut transitions, mut allowed) = ([Transition::default(); 4], 0);
            for next in
                sequence.longer.into_iter().filter(|&next| next != 0).map(|next| next as usize)
            {
                transitions[allowed] =
                    Transition::new(sequences[next].blank.into(), state_of[next]);
                allowed += 1;
            }
            transitions[3] = transitions[3].with_tag(allowed as u8);
            transitions
        };
        Pruning {
            states: sequences
                .iter()
                .filter(|sequence| sequence.is_prefix)
                .map(transitions_of)
                .collect(),
        }
    }

    /// Returns the moves allowed after `transition`, each marked with `tag`, and their count.
    /// Entries beyond that count are padding.
    #[inline(always)]
    pub fn after(&self, transition: Transition, tag: u8) -> ([Transition; 4], usize) {
        let transitions = self.states[(transition.0 >> STATE_SHIFT) as usize];
        (transitions.map(|transition| transition.with_tag(tag)), transitions[3].tag().into())
    }
}

/// Lists the allowed sequences of up to `depth` moves, by a breadth-first search from every cell of
/// the blank at once. The list begins with one empty sequence for each cell.
fn earliest_sequences(size: Size, depth: usize) -> Vec<Sequence> {
    let unmoved: u128 = (0..size.cells()).map(|cell| (cell as u128) << (CELL_BITS * cell)).sum();
    let empty = |blank| Sequence {
        board: unmoved,
        blank: blank as u8,
        without_last: 0,
        without_first: 0,
        longer: [0; 4],
        is_prefix: true,
    };
    let mut sequences: Vec<Sequence> = (0..size.cells()).map(empty).collect();
    // Boards are stored as bytes, because the alignment of a `u128` would pad each entry.
    let mut seen: HashSet<_> =
        sequences.iter().map(|start| (unmoved.to_le_bytes(), start.blank)).collect();
    let mut layer = 0..sequences.len();
    for length in 0..depth {
        for index in layer.clone() {
            // If memory runs out, stop early. The machine then prunes less, but is still correct.
            if length > 0 && sequences.try_reserve(4).and(seen.try_reserve(4)).is_err() {
                return sequences;
            }
            let Sequence { board, blank, without_first, .. } = sequences[index];
            for (slide, tile) in size.moves(blank.into()) {
                // The new sequence without its first move. If that is forbidden, so is the whole.
                let ending = match length {
                    0 => tile as u32,
                    _ => sequences[without_first as usize].longer[slide as usize],
                };
                if length > 0 && ending == 0 {
                    continue;
                }
                // Swap the fields of the tile's cell and the blank's cell.
                let (one, other) = (CELL_BITS * tile, CELL_BITS * usize::from(blank));
                let difference = (board >> one ^ board >> other) % CELL_CODES as u128;
                let board = board ^ difference << one ^ difference << other;
                if seen.insert((board.to_le_bytes(), tile as u8)) {
                    sequences[index].longer[slide as usize] = sequences.len() as u32;
                    let (without_last, without_first) = (index as u32, ending);
                    sequences.push(Sequence {
                        board,
                        without_last,
                        without_first,
                        is_prefix: false,
                        ..empty(tile)
                    });
                } else {
                    mark_prefixes(&mut sequences, index);
                }
            }
        }
        layer = layer.end..sequences.len();
    }
    sequences
}

/// Marks a sequence, and every prefix of it, as the beginning of a forbidden sequence.
fn mark_prefixes(sequences: &mut [Sequence], mut index: usize) {
    while !sequences[index].is_prefix {
        sequences[index].is_prefix = true;
        index = sequences[index].without_last as usize;
    }
}
