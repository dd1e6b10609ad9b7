//! Keeps large, optional allocations from taking the last of the memory.

/// What a search needs besides its tables and beams: solutions, small tables and the answer's text.
const HEADROOM: usize = 4 << 20;

/// Whether the system would still grant the memory that small allocations need.
///
/// Those abort the process when they fail. So a table or a beam is given back unless this holds
/// after it was allocated, and a program may ask before it starts a search.
pub fn has_spare_memory() -> bool {
    std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).is_ok()
}
