//! Deals a batch of boards: at random or over a range of distances, with or without repeats.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::layer::BoardsAtDistance;
use super::{DistanceError, Exercises, Source};
use crate::puzzle::{Board, Metric, Move, Shuffler, Size};
use crate::solve::Solver;
use crate::solve::complete::DepthCounts;

/// Which boards to deal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Deal {
    /// The goal that every board can reach.
    pub goal: Board,
    /// What the distances count.
    pub metric: Metric,
    /// How many boards to deal.
    pub count: u64,
    /// The range of shortest-solution lengths to spread the boards over. With `None`, the boards
    /// are uniformly random.
    pub distances: Option<RangeInclusive<usize>>,
    /// Whether every board must differ from all the others.
    pub distinct: bool,
    /// The same seed gives the same boards, within one release.
    pub seed: u64,
}

impl Deal {
    /// Asks for one uniformly random board.
    pub fn new(goal: Board, seed: u64) -> Deal {
        Deal { goal, metric: Metric::Single, count: 1, distances: None, distinct: false, seed }
    }
}

/// Why a batch cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum DealError {
    #[error(transparent)]
    Distance(#[from] DistanceError),
    #[error("the range of distances {first}-{last} must begin with the smaller number")]
    EmptyRange { first: usize, last: usize },
    #[error(
        "{wanted} different boards were asked for, but there are only {available} such {size} boards"
    )]
    TooFewBoards { size: Size, wanted: u64, available: u64 },
}

/// A board that was dealt.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dealt {
    /// The board.
    pub board: Board,
    /// The length of its shortest solution, if the deal has distances.
    pub distance: Option<usize>,
    /// A shortest solution, if making the board gave one.
    pub solution: Option<Vec<Move>>,
}

/// Deals the boards of a [`Deal`], in order of increasing distance. Call [`Dealer::step`] until
/// [`Dealer::is_finished`] or your time is up.
pub struct Dealer {
    solver: Solver,
    deal: Deal,
    shuffler: Shuffler,
    /// The boards still to deal, by distance.
    shares: VecDeque<Share>,
    /// Makes the boards of the first share.
    exercises: Option<Exercises>,
    /// The hashes of the current share's boards, if they must be distinct. Boards of different
    /// shares differ anyway. A hash collision only skips a board.
    seen: HashSet<u64>,
}

/// The part of a deal that lies at one distance, or all of a deal without distances.
struct Share {
    distance: Option<usize>,
    count: u64,
    /// How many boards the share can give. It is `u64::MAX` if repeats are allowed, or if the
    /// boards were too many to count.
    available: u64,
    /// The boards themselves, if they were counted without a table.
    layer: Option<BoardsAtDistance>,
}

impl Dealer {
    /// Divides the boards among the distances. Fails if a distance is out of range, or if there are
    /// too few different boards.
    pub fn new(solver: &Solver, deal: Deal) -> Result<Dealer, DealError> {
        let mut shuffler = Shuffler::new(deal.seed);
        let mut shares = empty_shares(&deal)?;
        let available = shares.iter().fold(0, |sum: u64, each| sum.saturating_add(each.available));
        if deal.count > available {
            let (size, wanted) = (deal.goal.size(), deal.count);
            return Err(DealError::TooFewBoards { size, wanted, available });
        }
        // A single board gets a random distance. `spread` would always give it the largest.
        if deal.count == 1 {
            let chosen = shuffler.random.random_range(0..shares.len());
            shares[chosen].count = 1;
        } else {
            spread(deal.count, &mut shares);
        }
        shares.retain(|share| share.count > 0);
        let (solver, shares) = (solver.share(), shares.into());
        Ok(Dealer { solver, deal, shuffler, shares, exercises: None, seen: HashSet::new() })
    }

    /// Whether every board has been dealt.
    pub fn is_finished(&self) -> bool {
        self.shares.is_empty()
    }

    /// The distance of the board that is being sought, if it has one.
    pub fn next_distance(&self) -> Option<usize> {
        self.shares.front()?.distance
    }

    /// Does a short slice of the work, and returns a board if one is ready.
    pub fn step(&mut self) -> Option<Dealt> {
        let share = self.shares.front_mut()?;
        let distance = share.distance;
        let (board, solution) = match distance {
            None => (self.shuffler.shuffle(&self.deal.goal), None),
            Some(distance) => {
                let Deal { goal, metric, distinct, .. } = &self.deal;
                let exercises = self.exercises.get_or_insert_with(|| {
                    let source = match share.layer.take() {
                        Some(layer) => Source::Listed(layer),
                        None => Source::new(&self.solver, goal, *metric, distance),
                    };
                    Exercises { shuffler: Shuffler::new(self.shuffler.random.next_u64()), source }
                });
                exercises.step_with_solution(*distinct)?
            }
        };
        if self.deal.distinct && !self.seen.insert(hash_of(&board)) {
            return None;
        }
        share.count -= 1;
        if share.count == 0 {
            self.shares.pop_front();
            self.exercises = None;
            self.seen.clear();
        }
        Some(Dealt { board, distance, solution })
    }
}

fn hash_of(board: &Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    board.hash(&mut hasher);
    hasher.finish()
}

/// Makes an empty share for each distance, and counts the boards available to it.
fn empty_shares(deal: &Deal) -> Result<Vec<Share>, DealError> {
    if deal.goal.is_labelled() {
        return Err(DistanceError::LabelledGoal.into());
    }
    let unlimited = |distance| Share { distance, count: 0, available: u64::MAX, layer: None };
    let Some(distances) = deal.distances.clone() else {
        let available = if deal.distinct { solvable_boards(deal.goal.size()) } else { u64::MAX };
        return Ok(vec![Share { available, ..unlimited(None) }]);
    };
    let (first, last) = (*distances.start(), *distances.end());
    if first > last {
        return Err(DealError::EmptyRange { first, last });
    }
    super::check_distance(&deal.goal, deal.metric, last)?;
    let mut shares: Vec<Share> = distances.map(Some).map(unlimited).collect();
    if !deal.distinct {
        return Ok(shares);
    }
    if let Ok(table) = DepthCounts::new(&deal.goal, deal.metric) {
        for (share, &count) in shares.iter_mut().zip(&table.counts[first..]) {
            share.available = count;
        }
    } else {
        // List only the small layers. In a layer with several times as many boards as are wanted,
        // repeats are rare, so `step` just skips them.
        let plenty = deal.count.saturating_mul(4).saturating_add(1000);
        let layers = BoardsAtDistance::nearest(&deal.goal, deal.metric, last, plenty);
        for (share, layer) in shares.iter_mut().zip(layers.into_iter().skip(first)) {
            share.available = layer.len() as u64;
            share.layer = Some(layer);
        }
    }
    Ok(shares)
}

/// Counts the boards that a shuffle can give: `cells! / 2`, less the goal. The product saturates.
fn solvable_boards(size: Size) -> u64 {
    (3..=size.cells() as u64).fold(1, u64::saturating_mul) - 1
}

/// Divides `count` boards among the shares as evenly as their `available` boards allow. The shares
/// must have at least `count` boards available in total.
fn spread(count: u64, shares: &mut [Share]) {
    let mut left = count;
    while left > 0 {
        let mut open: Vec<&mut Share> =
            shares.iter_mut().filter(|share| share.count < share.available).collect();
        let each = left / open.len() as u64;
        if each == 0 {
            // Fewer boards are left than shares. They go to evenly spaced ones, both ends included.
            let (last, gaps) = (open.len() as u64 - 1, (left - 1).max(1));
            for index in 0..left {
                open[(last - index * last / gaps) as usize].count += 1;
            }
            return;
        }
        for share in open {
            let more = each.min(share.available - share.count);
            share.count += more;
            left -= more;
        }
    }
}
