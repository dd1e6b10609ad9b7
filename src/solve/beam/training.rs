//! Collects the examples from which `tools/tune/` learns the weights of the beam's cost.
//!
//! An example is a *ranking*: several boards from one layer of a beam, of which one turned out to
//! lie on the solution. Good weights give that board the lowest cost.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::cost::{Cost, Features, Term, Weights, features};
use super::search::BeamSearch;
use crate::puzzle::{Layout, Puzzle};

/// How many random boards of its layer the board on the solution is compared with.
const NEGATIVES: usize = 9;

/// The least distance between sampled layers. Closer layers give nearly the same examples.
const LAYERS_APART: usize = 4;
/// On a large board the distance is the number of cells divided by this, because computing the
/// features is slow there.
const CELLS_PER_LAYER_APART: usize = 40;

/// If the beam stalls, this many of its last moves are left out, because they led to no progress.
const UNTRIED_MOVES: usize = 30;

/// The training examples that one beam search yields.
pub struct TrainingRun {
    /// The length of the beam's solution, or `None` if the beam stalled.
    pub length: Option<usize>,
    /// Sets of boards from one layer each. The first of a set lay on the way to the goal, and the
    /// others were picked at random.
    pub rankings: Vec<Vec<Features>>,
}

impl TrainingRun {
    /// Runs a beam of the given width and weights on the puzzle, and samples its layers.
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
        let mut rankings = Vec::new();
        for (runs, (mut ranking, drifts)) in moves.chunks_exact(apart).zip(samples) {
            for &run in runs {
                winner.push(run);
            }
            ranking.insert(0, in_beam(&winner, &drifts));
            rankings.push(ranking);
        }
        TrainingRun { length: arrived.then_some(moves.len()), rankings }
    }
}

/// Returns a board's features, including the drift that its beam had at the blank's cell.
fn in_beam(layout: &Layout, drifts: &[f32]) -> Features {
    let mut features = features(layout);
    features[Term::Drift as usize] = drifts[layout.blank];
    features
}
