//! Whether a variant's goal can be reached.

use super::Variant;
use crate::puzzle::Cell;

/// Why a variant's goal cannot be reached.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {}

impl Variant {
    /// Returns, for each cell, a home for what stands on it, such that moves can take everything
    /// home and the goal is then met.
    pub fn target(&self) -> Result<Vec<Cell>, Obstacle> {
        todo!()
    }
}
