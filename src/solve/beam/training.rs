//! What the weights are learned from: boards that a beam held at one depth, one of which led on.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::cost::{Cost, Features, Weights, features};
use super::search::BeamSearch;
use crate::puzzle::{Layout, Puzzle, Run};

const NEGATIVES: usize = 9;

/// Layers that are closer together than this teach much the same.
const LAYERS_APART: usize = 4;

/// The last moves before a stall did not lead on, so this many are left out.
const UNTRIED_MOVES: usize = 30;

/// The training examples that one beam search yields.
pub struct TrainingRun {
    /// The length of its solution, unless it stalled.
    pub length: Option<usize>,
    /// Sets of boards from one layer each. The first of a set lay on the way to the goal, and the
    /// others were picked at random.
    pub rankings: Vec<Vec<Features>>,
}

impl TrainingRun {
    /// Runs a beam of that width.
    pub fn new(puzzle: &Puzzle, width: usize, weights: &Weights) -> TrainingRun {
        let start = Layout::new(puzzle.start(), puzzle.goal());
        let mut random = Pcg32::seed_from_u64(0);
        let cost = Cost::new(&start, weights, &mut random);
        let mut search =
            BeamSearch::new(&start, puzzle.metric(), cost, width, 0).expect("memory for one beam");
        let mut negatives = Vec::new();
        let (moves, arrived) = loop {
            if let Some(moves) = search.advance() {
                break (moves, true);
            }
            if search.has_stalled() {
                let mut moves = search.runs_to_cheapest();
                moves.truncate(moves.len().saturating_sub(UNTRIED_MOVES));
                break (moves, false);
            }
            if search.depth().is_multiple_of(LAYERS_APART) {
                negatives.push([(); NEGATIVES].map(|()| search.runs_to_any(&mut random)));
            }
        };
        let ranking = |negatives: &[Vec<Run>; NEGATIVES]| {
            let winner = moves.get(..negatives[0].len())?;
            let paths = [winner].into_iter().chain(negatives.iter().map(Vec::as_slice));
            Some(
                paths
                    .map(|path| features(&start.after(&Run::spelled_out(path.iter().copied()))))
                    .collect(),
            )
        };
        let rankings = negatives.iter().filter_map(ranking).collect();
        TrainingRun { length: arrived.then_some(moves.len()), rankings }
    }
}
