//! Finding solutions.

mod beam;
pub mod complete;
mod diagnosis;
mod incumbent;
mod joined;
mod ordinary;
mod peel;
mod proof;
mod schedule;
mod search;
mod solution;
mod solver;
mod step;
mod strategy;
mod tableless;
mod variant;

#[cfg(feature = "unstable")]
pub use beam::{Features, TrainingRun, Weights, learned};
pub use diagnosis::{Diagnosis, NearGoal};
pub use peel::{Corner, Mover};
pub use search::Search;
pub use solution::{Solution, Stage};
pub use solver::Solver;
pub use step::Step;
pub use strategy::{Prover, Strategy};
pub use tableless::Crossings;
