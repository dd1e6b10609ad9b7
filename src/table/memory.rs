//! Zeroed memory for a table, which may be refused.

pub use platform::Words;

/// The memory for a table was refused.
#[derive(Debug)]
pub struct OutOfMemory;

/// Look-ups land all over a table, so with small pages most of them also miss the TLB.
/// Linux gives huge pages to those who ask.
#[cfg(target_os = "linux")]
mod platform {
    use memmap2::{Advice, MmapMut};

    use super::OutOfMemory;
    use crate::table::lanes::Word;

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
    use super::OutOfMemory;
    use crate::table::lanes::Word;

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
