//! A state machine that forbids sequences of moves which an earlier sequence could replace
//! (Taylor and Korf, 1993). Earlier means shorter, or as long and first in the order of moves, so
//! the first of all shortest solutions is never forbidden.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use crate::lock::lock;
use crate::puzzle::{Cell, Size};

/// An allowed move: the cell that the tile leaves, and the machine's next state.
/// The low byte is free for the search's own use.
#[derive(Clone, Copy, Default)]
pub struct Transition(u32);

const CELL_BITS: usize = 5;
const STATE_SHIFT: usize = 8 + CELL_BITS;

/// A table of this many cells can be indexed by a transition's cell with no check.
pub const CELL_CODES: usize = 1 << CELL_BITS;

impl Transition {
    fn new(tile: Cell, state: usize) -> Transition {
        Transition((state << STATE_SHIFT | tile << 8) as u32)
    }

    /// Stands for the start of the search, before any move.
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

pub struct Pruning {
    /// For each state its transitions, packed to the front. The last one's tag says how many there are.
    states: Vec<[Transition; 4]>,
}

/// The machines made so far, by size and depth.
#[derive(Default)]
pub struct Prunings(Mutex<Vec<(Size, usize, Arc<Pruning>)>>);

impl Prunings {
    pub(super) fn get(&self, size: Size, depth: usize) -> Arc<Pruning> {
        let mut all = lock(&self.0);
        let index =
            all.iter().position(|one| (one.0, one.1) == (size, depth)).unwrap_or_else(|| {
                all.push((size, depth, Arc::new(Pruning::new(size, depth))));
                all.len() - 1
            });
        all[index].2.clone()
    }
}

/// A sequence of moves that is the earliest to its board. So is every part of it.
#[derive(Clone, Copy)]
struct Sequence {
    /// For each cell, where its content began.
    board: u128,
    blank: u8,
    without_last: u32,
    without_first: u32,
    /// By move. Zero, which is no sequence's child, marks a move that is illegal or forbidden.
    longer: [u32; 4],
    /// Whether a forbidden sequence begins with this one.
    is_prefix: bool,
}

impl Pruning {
    /// Finds the forbidden sequences of up to `depth` moves.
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

    /// The moves allowed after a transition, each with the tag, and how many of the four are real.
    #[inline(always)]
    pub fn after(&self, transition: Transition, tag: u8) -> ([Transition; 4], usize) {
        let transitions = self.states[(transition.0 >> STATE_SHIFT) as usize];
        (transitions.map(|transition| transition.with_tag(tag)), transitions[3].tag().into())
    }
}

/// A breadth-first search from every cell of the blank at once. The empty sequences come first.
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
    // The bytes of a board take less room in the set than the number, which is widely aligned.
    let mut seen: HashSet<_> =
        sequences.iter().map(|start| (unmoved.to_le_bytes(), start.blank)).collect();
    let mut layer = 0..sequences.len();
    for length in 0..depth {
        for index in layer.clone() {
            // What is forbidden so far stays rightly forbidden, so a shortage only prunes less.
            if length > 0 && sequences.try_reserve(4).and(seen.try_reserve(4)).is_err() {
                return sequences;
            }
            let Sequence { board, blank, without_first, .. } = sequences[index];
            for (slide, tile) in size.moves(blank.into()) {
                let ending = match length {
                    0 => tile as u32,
                    _ => sequences[without_first as usize].longer[slide as usize],
                };
                if length > 0 && ending == 0 {
                    continue;
                }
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

fn mark_prefixes(sequences: &mut [Sequence], mut index: usize) {
    while !sequences[index].is_prefix {
        sequences[index].is_prefix = true;
        index = sequences[index].without_last as usize;
    }
}
