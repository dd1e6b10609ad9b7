//! What the weights are learned from: boards that a beam held at one depth, one of which led on.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::cost::{Cost, Features, Term, Weights, features};
use super::search::BeamSearch;
use crate::puzzle::{Layout, Puzzle, Run};

const NEGATIVES: usize = 9;

/// Layers that are closer together than this teach much the same. A large board's are taken farther
/// apart, as counting its features is slow.
const LAYERS_APART: usize = 4;
const CELLS_PER_LAYER_APART: usize = 40;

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
        let apart = LAYERS_APART.max(start.size.cells() / CELLS_PER_LAYER_APART);
        let mut samples = Vec::new();
        let (moves, arrived) = loop {
            if let Some(moves) = search.advance() {
                break (moves, true);
            }
            if search.has_stalled() {
                let mut moves = search.runs_to_cheapest();
                moves.truncate(moves.len().saturating_sub(UNTRIED_MOVES));
                break (moves, false);
            }
            if search.depth().is_multiple_of(apart) {
                let (cost, drifts) = (search.cost(), search.cost().drifts());
                let any = |_| in_beam(&cost.layout(search.any_grid(&mut random), &start), &drifts);
                samples.push(((0..NEGATIVES).map(any).collect::<Vec<_>>(), drifts));
            }
        };
        let mut winner = start;
        let ranking = |(runs, (mut ranking, drifts)): (&[Run], (Vec<Features>, Vec<f32>))| {
            runs.iter().for_each(|&run| winner.push(run));
            ranking.insert(0, in_beam(&winner, &drifts));
            ranking
        };
        let rankings = moves.chunks_exact(apart).zip(samples).map(ranking).collect();
        TrainingRun { length: arrived.then_some(moves.len()), rankings }
    }
}

fn in_beam(layout: &Layout, drifts: &[f32]) -> Features {
    let mut features = features(layout);
    features[Term::Drift as usize] = drifts[layout.blank];
    features
}
