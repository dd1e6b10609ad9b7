//! [`Step`], which tells the caller of a stepped computation whether to continue.

/// The result of one step of a search, a review or a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Some work was done, and there may be more.
    Working,
    /// No work was done, because other threads have taken all that is available. Step again later.
    Waiting,
    /// The result is proven, so there is no more to do.
    Finished,
}
