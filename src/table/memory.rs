//! Allocates zeroed memory for tables. Unlike an ordinary allocation, a failure here is an error
//! and not an abort, so a search can carry on with smaller tables.

pub use platform::Words;

use super::word::Word;

/// The system refused to allocate the memory for a table.
#[derive(Debug)]
pub struct OutOfMemory;

/// The bytes to keep free for what a search needs besides its tables and beams: solutions, small
/// tables and the answer's text. A larger margin makes an abort less likely, but refuses more
/// tables that would have fitted.
const HEADROOM: usize = 4 << 20;

/// Whether the system would still grant a few megabytes, tested by allocating and freeing them.
///
/// Ordinary allocations abort the process when they fail. So after allocating a table or a beam,
/// the solver calls this function, and frees the table or beam again if too little is left. A
/// program may also call it before starting a search.
pub fn has_spare_memory() -> bool {
    // Wasm's memory never shrinks, so there the probe would only add to the peak. Elsewhere the
    // probe uses `Words`, as small tables do: on Linux, spare room in the heap is no use to them.
    cfg!(target_family = "wasm")
        || std::hint::black_box(Words::zeroed(HEADROOM / size_of::<Word>())).is_ok()
}

/// On Linux, a table is an anonymous memory map that asks for huge pages. Look-ups land all over a
/// table, so with small pages most of them would also miss the TLB, the processor's cache of page
/// addresses.
#[cfg(target_os = "linux")]
mod platform {
    use memmap2::{Advice, MmapMut};

    use super::{OutOfMemory, Word};

    /// A fixed-size array of words, which can also be read as bytes.
    pub struct Words(MmapMut);

    impl Words {
        pub fn zeroed(count: usize) -> Result<Words, OutOfMemory> {
            let map = MmapMut::map_anon(count * size_of::<Word>()).map_err(|_| OutOfMemory)?;
            // If the kernel declines, look-ups are slower but still correct.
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

/// On other systems and in wasm, a table is a `Vec` on the heap.
#[cfg(not(target_os = "linux"))]
mod platform {
    use super::{OutOfMemory, Word};

    /// A fixed-size array of words, which can also be read as bytes.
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
