//! Fits the beam's cost weights by Newton's method.
//!
//! A ranking is a set of boards from one beam layer. Its winner is the board that led to the goal.
//! The model is a conditional logit: a board's odds of winning fall exponentially with its cost.

use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;
use slidepath::tuning::{Features, Weights};

const TERMS: usize = size_of::<Features>() / size_of::<f32>();
const NEWTON_STEPS: usize = 3;

/// The strength of a ridge penalty, which keeps a weight near its old value if the rankings say
/// little about it.
const RIDGE: f64 = 40.0;

type Vector = DVector<f64>;
type Matrix = DMatrix<f64>;

/// Returns weights, near the old ones, under which the rankings' winners were likelier to win.
pub fn refit(rankings: &[Vec<Features>], old: &Weights) -> Weights {
    let old = Vector::from_fn(TERMS, |term, _| f64::from(f32::from(old.0[term]) / Weights::UNIT));
    let mut weights = old.clone();
    for _ in 0..NEWTON_STEPS {
        let (gradient, information) = derivatives(rankings, &weights);
        let step = (information + RIDGE * Matrix::identity(TERMS, TERMS))
            .cholesky()
            .expect("the ridge makes the matrix positive definite")
            .solve(&(gradient + RIDGE * (&old - &weights)));
        // Backtracking line search: far from the best weights, a whole Newton step overshoots.
        let mut trials = [1.0, 0.5, 0.25, 0.1].map(|part| &weights + part * &step).into_iter();
        let to_beat = log_loss(rankings, &weights);
        weights = trials.find(|trial| log_loss(rankings, trial) < to_beat).unwrap_or(weights);
    }
    Weights(std::array::from_fn(|term| (weights[term] * f64::from(Weights::UNIT)).round() as i16))
}

/// Returns a column for each board, with its features less the winner's, and each board's odds
/// against the winner. The winner is the first board of a ranking.
fn against_winner(ranking: &[Features], weights: &Vector) -> (Matrix, Vector) {
    let excess = Matrix::from_fn(TERMS, ranking.len(), |term, board| {
        f64::from(ranking[board][term] - ranking[0][term])
    });
    let odds = excess.tr_mul(weights).map(|cost| (-cost).exp());
    (excess, odds)
}

/// The negative log-likelihood of the winners.
fn log_loss(rankings: &[Vec<Features>], weights: &Vector) -> f64 {
    rankings.par_iter().map(|ranking| against_winner(ranking, weights).1.sum().ln()).sum()
}

/// The log-likelihood's gradient, and its negated Hessian (the information matrix).
fn derivatives(rankings: &[Vec<Features>], weights: &Vector) -> (Vector, Matrix) {
    let zeros = || (Vector::zeros(TERMS), Matrix::zeros(TERMS, TERMS));
    let add_contest = |(gradient, mut information): (Vector, Matrix), ranking: &Vec<Features>| {
        let (excess, odds) = against_winner(ranking, weights);
        let chances = &odds / odds.sum();
        let mean = &excess * &chances;
        let weighted = &excess * Matrix::from_diagonal(&chances);
        information.gemm(1.0, &weighted, &excess.transpose(), 1.0);
        information.ger(-1.0, &mean, &mean, 1.0);
        (gradient + mean, information)
    };
    rankings.par_iter().fold(zeros, add_contest).reduce(zeros, |a, b| (a.0 + b.0, a.1 + b.1))
}
