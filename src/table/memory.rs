//! Zeroed memory for a table, which may be refused.

pub use platform::Words;

use super::word::Word;

/// The memory for a table was refused.
#[derive(Debug)]
pub struct OutOfMemory;

/// What a search needs besides its tables and beams: solutions, small tables and the answer's text.
const HEADROOM: usize = 4 << 20;

/// Whether the system would still grant the memory that small allocations need.
///
/// Those abort the process when they fail. So a table or a beam is given back unless this holds
/// after it was allocated, and a program may ask before it starts a search.
pub fn has_spare_memory() -> bool {
    // Wasm's memory never shrinks, so there the probe would only add to the peak. Elsewhere, room
    // in the heap would not do, since small tables are allocated as large ones are.
    cfg!(target_family = "wasm")
        || std::hint::black_box(Words::zeroed(HEADROOM / size_of::<Word>())).is_ok()
}

/// Look-ups land all over a table, so with small pages most of them also miss the TLB.
/// Linux gives huge pages to those who ask.
#[cfg(target_os = "linux")]
mod platform {
    use memmap2::{Advice, MmapMut};

    use super::{OutOfMemory, Word};

    pub struct Words(MmapMut);

    impl Words {
        pub fn zeroed(count: usize) -> Result<Words, OutOfMemory> {
            let map = MmapMut::map_anon(count * size_of::<Word>()).map_err(|_| OutOfMemory)?;
            // A refusal only makes look-ups slower.
            let _ = map.advise(Advice::HugePage);
            Ok(Words(map))
        }

        #[inline(always)]
        pub fn bytes(&self) -> &[u8] {
            &self.0
        }

        pub fn words(&mut self) -> &mut [Word] {
            bytemuck::cast_slice_mut(&mut self.0)
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::{OutOfMemory, Word};

    pub struct Words(Vec<Word>);

    impl Words {
        pub fn zeroed(count: usize) -> Result<Words, OutOfMemory> {
            bytemuck::try_zeroed_vec(count).map(Words).map_err(|()| OutOfMemory)
        }

        #[inline(always)]
        pub fn bytes(&self) -> &[u8] {
            bytemuck::cast_slice(&self.0)
        }

        pub fn words(&mut self) -> &mut [Word] {
            &mut self.0
        }
    }
}
