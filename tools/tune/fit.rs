//! A conditional logit model: a board's odds of winning its contest fall exponentially with its cost.

use std::array::from_fn;

use rayon::prelude::*;
use slidepath::internal::{Amounts, Weights};

const TERMS: usize = size_of::<Amounts>() / size_of::<f32>();
const NEWTON_STEPS: usize = 3;

/// Holds back the weights of which the contests say little.
const INERTIA: f64 = 40.0;

type Vector = [f64; TERMS];

/// Linear equations for a step of Newton's method: a row for each term, with its gradient at the end.
type Equations = Vec<[f64; TERMS + 1]>;

/// Weights, near the old ones, under which the contests' winners were likelier to win.
pub fn refit(contests: &[Vec<Amounts>], old: &Weights) -> Weights {
    let old = old.0.map(|weight| f64::from(f32::from(weight) / Weights::UNIT));
    let mut weights = old;
    for _ in 0..NEWTON_STEPS {
        let mut equations = equations(contests, &weights);
        for (term, row) in equations.iter_mut().enumerate() {
            row[term] += INERTIA;
            row[TERMS] += INERTIA * (old[term] - weights[term]);
        }
        // Far from the best weights, a whole step overshoots.
        let (step, to_beat) = (solve(equations), surprise(contests, &weights));
        let part_way = |part: f64| from_fn(|term| weights[term] + part * step[term]);
        let mut trials = [1.0, 0.5, 0.25, 0.1].into_iter().map(part_way);
        weights = trials.find(|trial| surprise(contests, trial) < to_beat).unwrap_or(weights);
    }
    Weights(weights.map(|weight| (weight * f64::from(Weights::UNIT)).round() as i16))
}

/// Each board's amounts beyond the winner's, and its odds against the winner.
fn against_winner(contest: &[Amounts], weights: &Vector) -> Vec<(Vector, f64)> {
    let compare = |board: &Amounts| {
        let excess: Vector = from_fn(|term| f64::from(board[term] - contest[0][term]));
        let cost: f64 = excess.iter().zip(weights).map(|(amount, weight)| amount * weight).sum();
        (excess, (-cost).exp())
    };
    contest.iter().map(compare).collect()
}

fn all_odds(boards: &[(Vector, f64)]) -> f64 {
    boards.iter().map(|(_, odds)| odds).sum()
}

/// The negative log-likelihood of the winners.
fn surprise(contests: &[Vec<Amounts>], weights: &Vector) -> f64 {
    contests.par_iter().map(|contest| all_odds(&against_winner(contest, weights)).ln()).sum()
}

fn equations(contests: &[Vec<Amounts>], weights: &Vector) -> Equations {
    let none = || vec![[0.0; TERMS + 1]; TERMS];
    let with_contest = |mut equations: Equations, contest: &Vec<Amounts>| {
        let boards = against_winner(contest, weights);
        let (all_odds, mut mean) = (all_odds(&boards), [0.0; TERMS]);
        for (excess, odds) in &boards {
            add(&mut mean, excess, odds / all_odds);
            add_square(&mut equations, excess, odds / all_odds);
        }
        add_square(&mut equations, &mean, -1.0);
        equations.iter_mut().zip(mean).for_each(|(row, mean)| row[TERMS] += mean);
        equations
    };
    contests.par_iter().fold(none, with_contest).reduce(none, |mut all, some| {
        add(all.as_flattened_mut(), some.as_flattened(), 1.0);
        all
    })
}

fn add(sums: &mut [f64], values: &[f64], times: f64) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += times * value);
}

fn add_square(equations: &mut Equations, vector: &Vector, times: f64) {
    for (row, &value) in equations.iter_mut().zip(vector).filter(|(_, value)| **value != 0.0) {
        add(row, vector, times * value);
    }
}

/// Gauss-Jordan elimination. The inertia makes the matrix positive definite, so it needs no pivoting.
fn solve(mut equations: Equations) -> Vector {
    for term in 0..TERMS {
        let pivot = equations[term].map(|value| value / equations[term][term]);
        for row in &mut equations {
            let times = -row[term];
            add(row, &pivot, times);
        }
        equations[term] = pivot;
    }
    from_fn(|term| equations[term][TERMS])
}
