//! Helps a player: reviews games, gives hints, deals exercises and checks answers.
//!
//! All of these build on a board's *distance*, which is the length of its shortest solution.
//!
//! Like a [`Search`](crate::Search), each job works in short steps, so the caller decides when to
//! stop. Each result says whether it is proven.
//!
//! ```
//! use slidepath::coach::Review;
//! use slidepath::{Move, Puzzle, Solver, Step};
//!
//! let puzzle = Puzzle::new("1 2/0 3".parse()?, "1 2/3 0".parse()?)?;
//! let game = vec![Move::Down, Move::Up, Move::Left];
//! let mut review = Review::new(&Solver::default(), &puzzle, game)?;
//! while review.step() != Step::Finished {}
//! assert!(review.slips().map(|slip| slip.at).eq([0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod distance;
mod exercise;
mod hint;
mod replay;
mod review;
mod shortest;

pub use distance::Distance;
pub use exercise::{Deal, DealError, Dealer, Dealt, DistanceError, Exercises, deal};
pub use hint::{Hint, KnownSolution, hint};
pub use replay::{ReadAs, Replay, ReplayStatus};
pub use review::{Review, Slip};
pub use shortest::{AllSolutions, best_moves};
