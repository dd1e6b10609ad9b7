//! The learned weights of the beam's cost, for a few board sizes in each metric. They are the
//! output of `tools/tune/`, and `Weights::for_board` chooses among them.

mod multi;
mod single;

pub use multi::MULTI;
pub use single::SINGLE;

use super::Weights;

/// The width and height of a board, and the weights that were learned on that size.
pub type Tuned = (u8, u8, Weights);
