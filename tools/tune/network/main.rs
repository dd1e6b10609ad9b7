//! Trains the neural network that steers the beam search on one square size, on random boards.
//!
//! Training is by self-play: the network steers narrow beams, and learns to prefer the board of
//! each layer that led to the goal. One layer's boards, with that winner first, are called a
//! ranking. `docs/design/search.md` has the command.

mod adam;
mod model;

use std::sync::Arc;
use std::time::Instant;

use model::Model;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::tuning::{Example, Network, NetworkRun};
use slidepath::{Board, Goal, Metric, Puzzle, Shuffler, Size};
use slidepath_fixtures::walk::random_walk;

/// Far above the benchmarks' seeds, so that the network never learns from their boards.
const SEED: u64 = 1 << 33;

/// The number of rankings in one step of the optimiser. Each ranking is used only once.
const BATCH: usize = 1024;

/// This many batches are made by one version of the network, and shuffled together.
const BATCHES_A_ROUND: usize = 4;

/// The initial learning rate, times the number of cells. It decays linearly to zero. A unit sums
/// one weight for each cell, and at a few times this rate most units get stuck at zero.
const RATE: f32 = 0.012;

/// The beam's width per cell, at the start and at the end of training. Wider beams give better
/// examples, but take longer.
const WIDTHS: [f32; 2] = [2.0, 8.0];

/// A ranking is taken from one layer in this many. Neighbouring layers teach much the same.
const LAYERS_APART: usize = 2;

struct Task {
    metric: Metric,
    side: usize,
    rounds: usize,
    path: String,
}

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match read(&arguments) {
        Some((task, 64)) => train::<32>(&task),
        Some((task, 128)) => train::<64>(&task),
        _ => Err(std::io::Error::other(
            "usage: network METRIC SIDE UNITS ROUNDS FILE, with 64 or 128 units",
        )),
    }
}

fn read(arguments: &[String]) -> Option<(Task, usize)> {
    let [metric, side, units, rounds, path] = arguments else { return None };
    let side = side.parse().ok().filter(|side| (3..=7).contains(side))?;
    let task = Task {
        metric: metric.parse().ok()?,
        side,
        rounds: rounds.parse().ok()?,
        path: path.clone(),
    };
    Some((task, units.parse().ok()?))
}

fn train<const UNITS: usize>(task: &Task) -> std::io::Result<()> {
    let mut random = Pcg32::seed_from_u64(SEED);
    let mut model = Model::<UNITS>::new(task.side, &mut random);
    let mut games = Games { task, longest_walk: 8.0, lengths: Vec::new() };
    let (began, mut losses) = (Instant::now(), Vec::new());
    for round in 0..task.rounds {
        let progress = round as f32 / task.rounds as f32;
        let network =
            Arc::new(Network::new(&model.rounded()).expect("the model has a valid shape"));
        let per_cell = WIDTHS[0] * (WIDTHS[1] / WIDTHS[0]).powf(progress * progress);
        let width = per_cell * task.side.pow(2) as f32;
        let mut rankings = Vec::new();
        while rankings.len() < BATCHES_A_ROUND * BATCH {
            rankings.extend(games.play(&network, width as usize, &mut random));
        }
        rankings.shuffle(&mut random);
        for batch in rankings.chunks(rankings.len().div_ceil(BATCHES_A_ROUND)) {
            losses.extend(batch.iter().map(|ranking| model.learn(ranking)));
            model.update(RATE / task.side.pow(2) as f32 * (1.0 - progress));
        }
        if (round + 1).is_multiple_of(task.rounds.div_ceil(20)) {
            let (loss, length) =
                (mean(&std::mem::take(&mut losses)), mean(&std::mem::take(&mut games.lengths)));
            let seconds = began.elapsed().as_secs();
            eprintln!(
                "{seconds} s: loss {loss:.3}, uniform boards in {length:.1} moves at width {width:.0}"
            );
        }
    }
    std::fs::write(&task.path, model.rounded().to_bytes())
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// Generates the training boards, as a curriculum. An untrained network solves only short random
/// walks, so the walks grow as it succeeds. Once they are long, half of the boards are uniformly
/// random.
struct Games<'a> {
    task: &'a Task,
    longest_walk: f32,
    /// The lengths found lately for uniformly random boards.
    lengths: Vec<f32>,
}

impl Games<'_> {
    fn play(
        &mut self,
        network: &Arc<Network>,
        width: usize,
        random: &mut Pcg32,
    ) -> Vec<Vec<Example>> {
        let size = Size::new(self.task.side, self.task.side).expect("a valid side");
        // Most goals have the blank in a corner. Vary it sometimes, because a backward beam, or a
        // beam that shortens part of a solution, can end with the blank anywhere.
        let mut goal = Goal::BlankFirst.board(size).expect("a named goal");
        if random.random_ratio(1, 3) {
            goal = walked(&goal, 2 * size.cells(), random);
        }
        let mixed = size.cells().pow(2) as f32;
        let is_uniform = self.longest_walk >= mixed && random.random();
        let walk = (self.longest_walk * random.random_range(0.2f32..1.0).powi(2)) as usize + 2;
        let start = if is_uniform {
            Shuffler::new(random.random()).shuffle(&goal)
        } else {
            walked(&goal, walk, random)
        };
        let puzzle =
            Puzzle::new(start, goal).expect("it is solvable").with_metric(self.task.metric);

        // Abandon a beam that runs much longer than the Manhattan distance. It has wandered, and
        // learning from it would teach the network to wander more.
        let limit = 12 + distance_of_tiles(&puzzle) * 7 / 4;
        let run = NetworkRun::new(network, &puzzle, (width, limit, LAYERS_APART), random);
        if self.longest_walk < mixed {
            self.longest_walk =
                (self.longest_walk * if run.is_some() { 1.001 } else { 0.998 }).max(8.0);
        }
        let Some(run) = run else { return Vec::new() };
        if is_uniform {
            self.lengths.push(run.length as f32);
        }
        run.rankings
    }
}

/// The Manhattan distance: the sum of each tile's steps from its cell to its home.
fn distance_of_tiles(puzzle: &Puzzle) -> usize {
    let (side, goal) = (puzzle.goal().size().width(), puzzle.goal().tiles());
    let mut steps = 0;
    for (cell, tile) in puzzle.start().tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let home = goal.iter().position(|other| other == tile).expect("the goal has every tile");
        steps += (cell / side).abs_diff(home / side) + (cell % side).abs_diff(home % side);
    }
    steps
}

/// Makes a random walk of `moves` moves or one more, so that the blank may end on any cell.
fn walked(from: &Board, moves: usize, random: &mut Pcg32) -> Board {
    let extra = usize::from(random.random::<bool>());
    random_walk(from, moves + extra, random)
}
