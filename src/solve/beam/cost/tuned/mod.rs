//! The output of `tools/tune/`, for each metric.

mod multi;
mod single;

pub use multi::MULTI;
pub use single::SINGLE;

use super::Weights;

/// Weights, after the width and height that they were learned on.
pub type Tuned = (u8, u8, Weights);
