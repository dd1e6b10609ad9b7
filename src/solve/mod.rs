//! Finds solutions, and proves them shortest where it can.
//!
//! A [`Solver`] owns the tables, and starts a [`Search`] for each puzzle. An ordinary puzzle of up
//! to 10 cells is answered at once from a table (`complete`). A larger one goes to `ordinary`,
//! which combines these parts:
//!
//! - `peel` finds a first solution quickly, row by row.
//! - `beam` finds shorter solutions with beam search.
//! - `proof` raises the lower bound with IDA* on pattern databases, and `tableless` does so without
//!   them.
//! - `schedule` divides the time between the beam and the prover, and `incumbent` holds the best
//!   result so far. The search ends when the lower bound meets the solution's length.
//!
//! Puzzles with identical tiles, walls or a partial goal go to `variant`. `docs/design/search.md`
//! explains the methods.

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
