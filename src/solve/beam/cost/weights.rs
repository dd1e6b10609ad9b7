//! The weights of the terms in the beam's cost, and the choice of weights for a board.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::pairings::KINDS;
use super::terms::{NAMED_TERMS, Term};
use super::tuned::{self, Tuned};
use crate::puzzle::{Metric, Size};

/// The number of weights: one for each named term, and one for each kind of pairing.
pub const TERMS: usize = NAMED_TERMS + KINDS;

/// A weight for each term of the cost, in order.
#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [i16; TERMS]);

impl Weights {
    /// The scale of the weights. In the model that training fits, a board that costs this much more
    /// than another is e (about 2.7) times less likely to lie on the beam's solution.
    pub const UNIT: f32 = 1024.0;

    /// Returns the weights that were learned on the most similar size, where the width matters more
    /// than the height. The board's short side must be its width.
    pub fn for_board(size: Size, metric: Metric) -> Weights {
        let percent = |a: usize, b: usize| 100 * a.max(b) / a.min(b);
        let unlikeness = |&&(width, height, _): &&Tuned| {
            percent(width.into(), size.width()).pow(2) * percent(height.into(), size.height())
        };
        let tuned = if metric == Metric::Single { tuned::SINGLE } else { tuned::MULTI };
        tuned.iter().min_by_key(unlikeness).expect("there are some").2
    }

    /// Changes each weight at random by up to a tenth, so that a repeated search takes another
    /// path.
    pub(crate) fn vary(&mut self, random: &mut Pcg32) {
        for weight in &mut self.0 {
            *weight = (f32::from(*weight) * random.random_range(0.9..1.1)) as i16;
        }
    }

    pub(super) fn of(&self, term: Term) -> i32 {
        self.0[term as usize].into()
    }

    /// Returns the weighted sum of these amounts of terms.
    pub(super) fn sum(&self, features: &[(Term, i32)]) -> i32 {
        features.iter().map(|&(term, amount)| self.of(term) * amount).sum()
    }
}
