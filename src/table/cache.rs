//! The tables in memory, shared between searches and threads, within a limit.

use std::mem;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::{Build, Pattern, Space, Table, has_spare_memory};
use crate::lock::lock;

/// About a millisecond's work.
const WORDS_PER_STEP: usize = 100_000;

pub struct TableCache {
    limit: usize,
    slots: Mutex<Vec<Slot>>,
    reserved: Arc<AtomicUsize>,
}

/// A part of the limit that is set aside for other work, until this is dropped.
pub struct Reservation {
    bytes: usize,
    reserved: Arc<AtomicUsize>,
}

impl Reservation {
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.reserved.fetch_sub(self.bytes, Relaxed);
    }
}

struct Slot {
    pattern: Pattern,
    space: Arc<Space>,
    stage: Stage,
}

enum Stage {
    Wanted,
    Paused(Box<Build>),
    /// A thread has taken the build, and will put it back.
    Building,
    Ready(Arc<Table>),
}

/// The result of asking the cache for some tables.
pub enum Availability {
    Ready(Vec<Arc<Table>>),
    /// One of them was built a little further.
    Advanced,
    /// Other threads have all the work that there is room for.
    Busy,
    /// There is not the memory.
    Refused,
}

impl Slot {
    fn bytes(&self) -> usize {
        self.space.table_bytes()
            * match self.stage {
                Stage::Wanted => 0,
                Stage::Paused(_) | Stage::Building => 2,
                Stage::Ready(_) => 1,
            }
    }

    fn is_in_use(&self) -> bool {
        match &self.stage {
            Stage::Wanted | Stage::Paused(_) => false,
            Stage::Building => true,
            Stage::Ready(table) => Arc::strong_count(table) > 1,
        }
    }
}

impl TableCache {
    pub fn new(limit: usize) -> TableCache {
        TableCache { limit, slots: Mutex::default(), reserved: Arc::default() }
    }

    /// With `may_evict`, idle tables are dropped to make room.
    pub fn reserve(&self, bytes: usize, may_evict: bool) -> Option<Reservation> {
        let mut slots = lock(&self.slots);
        let may_evict = may_evict && bytes <= self.limit;
        self.make_room(&mut slots, bytes, |_| !may_evict).then(|| {
            self.reserved.fetch_add(bytes, Relaxed);
            Reservation { bytes, reserved: self.reserved.clone() }
        })
    }

    /// The tables, if all are built.
    pub fn get(&self, patterns: &[Pattern]) -> Option<Vec<Arc<Table>>> {
        ready(&lock(&self.slots), patterns)
    }

    /// A table that is small enough to build on the spot, whatever the limit.
    pub fn small(&self, pattern: Pattern) -> Arc<Table> {
        let mut slots = lock(&self.slots);
        let index = find_or_add(&mut slots, pattern);
        let slot = &mut slots[index];
        if let Stage::Ready(table) = &slot.stage {
            return table.clone();
        }
        let build = Build::new(slot.space.clone(), pattern).expect("the table is small");
        let table = Arc::new(build.finish());
        slot.stage = Stage::Ready(table.clone());
        table
    }

    /// Does one step towards having all these tables. Threads that ask at once build different ones.
    pub fn advance(&self, patterns: &[Pattern]) -> Availability {
        let (pattern, mut build) = match self.take_build(patterns) {
            Ok(taken) => taken,
            Err(availability) => return availability,
        };
        let stage = match build.step(WORDS_PER_STEP) {
            true => Stage::Ready(Arc::new(build.finish())),
            false => Stage::Paused(build),
        };
        let mut slots = lock(&self.slots);
        let index = find_or_add(&mut slots, pattern);
        slots[index].stage = stage;
        Availability::Advanced
    }

    fn take_build(&self, patterns: &[Pattern]) -> Result<(Pattern, Box<Build>), Availability> {
        let mut slots = lock(&self.slots);
        if let Some(tables) = ready(&slots, patterns) {
            return Err(Availability::Ready(tables));
        }
        let is_new = |pattern: &Pattern| slots.iter().all(|slot| slot.pattern != *pattern);
        if patterns.iter().any(is_new) && !has_spare_memory() {
            return Err(Availability::Refused);
        }
        for &pattern in patterns {
            find_or_add(&mut slots, pattern);
        }
        let wanted = |slot: &&Slot| patterns.contains(&slot.pattern);
        let sizes = slots.iter().filter(wanted).map(|slot| slot.space.table_bytes());
        if sizes.clone().sum::<usize>() + sizes.max().unwrap_or(0) > self.limit {
            return Err(Availability::Refused);
        }
        let stalled =
            match slots.iter().filter(wanted).any(|slot| matches!(slot.stage, Stage::Building)) {
                true => Availability::Busy,
                false => Availability::Refused,
            };
        // Builds under way come first, as finishing one frees memory. Then the largest.
        let urgency = |slot: &Slot| match slot.stage {
            Stage::Paused(_) => Some(usize::MAX),
            Stage::Wanted => Some(slot.space.table_bytes()),
            Stage::Building | Stage::Ready(_) => None,
        };
        let open = slots.iter().filter(wanted).filter(|slot| urgency(slot).is_some());
        let Some(next) = open.max_by_key(|slot| urgency(slot)) else { return Err(stalled) };
        let (pattern, more) = (next.pattern, 2 * next.space.table_bytes() - next.bytes());
        if !self.make_room(&mut slots, more, |pattern| patterns.contains(pattern)) {
            return Err(stalled);
        }
        let index = find_or_add(&mut slots, pattern);
        let slot = &mut slots[index];
        let build = match mem::replace(&mut slot.stage, Stage::Wanted) {
            Stage::Paused(build) => build,
            _ => {
                let build = Build::new(slot.space.clone(), pattern).ok();
                Box::new(build.filter(|_| has_spare_memory()).ok_or(stalled)?)
            }
        };
        slot.stage = Stage::Building;
        Ok((pattern, build))
    }

    /// Drops all idle tables but those to keep, if `more` bytes would pass the limit.
    /// Dropping only some would leave wasm's heap in pieces too small for the next table.
    fn make_room(
        &self,
        slots: &mut Vec<Slot>,
        more: usize,
        keep: impl Fn(&Pattern) -> bool,
    ) -> bool {
        let more = more + self.reserved.load(Relaxed);
        let fits =
            |slots: &[Slot]| slots.iter().map(Slot::bytes).sum::<usize>() + more <= self.limit;
        if !fits(slots) {
            slots.retain(|slot| slot.is_in_use() || keep(&slot.pattern));
        }
        fits(slots)
    }
}

fn ready(slots: &[Slot], patterns: &[Pattern]) -> Option<Vec<Arc<Table>>> {
    let table = |pattern: &Pattern| match &slots.iter().find(|slot| slot.pattern == *pattern)?.stage
    {
        Stage::Ready(table) => Some(table.clone()),
        _ => None,
    };
    patterns.iter().map(table).collect()
}

fn find_or_add(slots: &mut Vec<Slot>, pattern: Pattern) -> usize {
    slots.iter().position(|slot| slot.pattern == pattern).unwrap_or_else(|| {
        let shape = |pattern: Pattern| (pattern.size, pattern.tiles());
        let space = match slots.iter().find(|slot| shape(slot.pattern) == shape(pattern)) {
            Some(alike) => alike.space.clone(),
            None => Arc::new(Space::new(pattern.size, pattern.tiles())),
        };
        slots.push(Slot { pattern, space, stage: Stage::Wanted });
        slots.len() - 1
    })
}
