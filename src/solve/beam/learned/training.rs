//! Collects the examples from which `tools/tune/network/` trains a network.
//!
//! The network steers a beam, and each sampled layer gives a *ranking*: the *winner*, which is the
//! board that turned out to lie on the solution, followed by random *rivals* from the same layer.

use std::sync::Arc;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::network::Network;
use super::search::LearnedBeam;
use crate::puzzle::{Canonical, Layout, Puzzle};

/// How many other boards of its layer the winner is ranked against.
const RIVALS: usize = 7;

/// A board as a network sees it.
#[derive(Clone, PartialEq)]
pub struct Example {
    /// The numbers of the inputs that the board switches on.
    pub inputs: Vec<u16>,
    /// The blank's cell, which chooses the output weights.
    pub blank: usize,
}

/// The training examples of one beam search that reached its goal.
pub struct NetworkRun {
    /// The length of the beam's solution.
    pub length: usize,
    /// Sets of boards from one layer each. The first of a set lay on the way to the goal.
    pub rankings: Vec<Vec<Example>>,
}

impl Example {
    fn new(homes: &[u8], blank: usize) -> Example {
        Example {
            inputs: Network::inputs_of(homes, blank).map(|input| input as u16).collect(),
            blank,
        }
    }
}

impl NetworkRun {
    /// Runs a beam of the given `width`, and samples on average one layer in `apart`. Returns
    /// `None` if the beam does not reach the goal within `limit` moves, or there is no memory for
    /// it.
    pub fn new(
        network: &Arc<Network>,
        puzzle: &Puzzle,
        (width, limit, apart): (usize, usize, usize),
        random: &mut Pcg32,
    ) -> Option<NetworkRun> {
        let mut winner = Canonical::new(&Layout::new(puzzle.start(), puzzle.goal())).layout;
        let mut search =
            LearnedBeam::new(network.clone(), &winner, puzzle.metric(), width, 0).ok()?;
        let mut rivals: Vec<Vec<Example>> = Vec::new();
        let runs = loop {
            if let Some(runs) = search.advance() {
                break runs;
            }
            if search.is_exhausted() || search.depth() == limit {
                return None;
            }
            let count = search.boards().len();
            let wanted = if random.random_ratio(1, apart as u32) { RIVALS } else { 0 };
            let picked =
                (0..wanted).filter_map(|_| search.boards().nth(random.random_range(0..count)));
            rivals.push(picked.map(|(homes, blank)| Example::new(homes, blank)).collect());
        };

        let mut rankings = Vec::new();
        for (&run, mut ranking) in runs.iter().zip(rivals) {
            winner.push(run);
            if ranking.is_empty() {
                continue;
            }
            let homes: Vec<u8> = winner.homes.iter().map(|&home| home as u8).collect();
            let first = Example::new(&homes, winner.blank);
            ranking.retain(|rival| *rival != first);
            ranking.insert(0, first);
            rankings.push(ranking);
        }
        Some(NetworkRun { length: runs.len(), rankings })
    }
}
