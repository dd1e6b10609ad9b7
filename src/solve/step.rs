/// The result of one step of a search, a review or a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Some work was done, and there may be more.
    Working,
    /// Other threads hold all the work there is for now.
    Waiting,
    /// All is proven, so there is no more to do.
    Finished,
}
