//! Allocates memory in ways that can fail gracefully. An ordinary allocation that fails aborts the
//! process, which would lose the answers to the rest of the batch.

use std::hint::black_box;

/// Returns a buffer of zeros, or `None` if the system refuses the memory.
pub fn zeroed(bytes: usize) -> Option<Vec<u8>> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(bytes).ok()?;
    buffer.resize(bytes, 0);
    Some(buffer)
}

/// Returns whether the system would grant this much more memory now. Call it before code whose
/// allocations cannot fail gracefully. The memory is never touched, so the check is quick.
pub fn is_available(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(bytes).is_ok();
    // Without this, the optimizer may remove the allocation and assume that it succeeds.
    black_box(&mut probe);
    is_granted
}
