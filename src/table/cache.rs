//! The cache that builds tables on demand, and shares them between searches and threads.
//!
//! A search names the tables that it wants by their [`Blueprint`]s, and calls
//! [`TableCache::advance`] until they are ready. Each call does a short step of building, so the
//! cache needs no thread or clock of its own, and an abandoned build can be resumed later.
//!
//! The cache keeps within a memory limit, which covers finished tables, unfinished builds, the
//! spaces that number their states, and [`Reservation`]s. When it needs room, it evicts the tables
//! that no search is using.

use std::any::Any;
use std::mem;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::memory::OutOfMemory;
use super::{Blueprint, Footprint, has_spare_memory};
use crate::lock::lock;

/// How much one call of [`TableCache::advance`] builds: about a millisecond's work. Larger steps
/// take the lock less often, but make a search slower to stop.
const WORDS_PER_STEP: usize = 100_000;

/// Finished and unfinished tables of all kinds, under one memory limit.
pub struct TableCache {
    /// The memory limit, in bytes.
    limit: usize,
    slots: Mutex<Vec<Slot>>,
    /// The total bytes of all live reservations.
    reserved: Arc<AtomicUsize>,
}

/// A part of the cache's limit that is set aside for other work, such as a beam search. Dropping
/// the reservation gives the bytes back.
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

/// The cache's entry for one table. Tables of all kinds share one list, so a slot stores its
/// [`Blueprint`]'s types as `Any`, and downcasts them on use.
struct Slot {
    blueprint: Box<dyn Any + Send>,
    space: Arc<dyn Any + Send + Sync>,
    footprint: Footprint,
    state: BuildState,
}

/// How far a slot's table has got. It starts as `Wanted`, alternates between `Building` and
/// `Paused`, and ends as `Ready`.
enum BuildState {
    /// The table was asked for, but has no memory yet.
    Wanted,
    /// Holds an unfinished [`Blueprint::Build`], which any thread may continue.
    Paused(Box<dyn Any + Send>),
    /// A thread has taken the build out to run a step without the lock, and will put it back.
    Building,
    /// Holds the finished [`Blueprint::Table`].
    Ready(Arc<dyn Any + Send + Sync>),
}

/// The result of asking the cache for some tables.
pub enum Availability<Table> {
    /// All the tables are finished. They are in the order of the blueprints.
    Ready(Vec<Arc<Table>>),
    /// The call built one of the tables a little further. Ask again.
    Advanced,
    /// Other threads are building these tables, and this thread has no table to start or no room to
    /// start it. Ask again later.
    Busy,
    /// The tables do not fit within the limit, or the system refused the memory.
    Refused,
}

impl Slot {
    /// Whether this slot is for one of the blueprints.
    fn is_among<B: Blueprint>(&self, blueprints: &[B]) -> bool {
        self.blueprint.downcast_ref().is_some_and(|own| blueprints.contains(own))
    }

    fn space<B: Blueprint>(&self) -> Arc<B::Space> {
        self.space.clone().downcast().expect("the space is of the blueprint's kind")
    }

    /// Returns the table, if it is finished.
    fn table<B: Blueprint>(&self) -> Option<Arc<B::Table>> {
        let BuildState::Ready(table) = &self.state else { return None };
        table.clone().downcast().ok()
    }

    /// Takes the paused build out of the slot, or starts a new build if there is none.
    fn resume<B: Blueprint>(&mut self, blueprint: B) -> Result<Box<B::Build>, OutOfMemory> {
        match mem::replace(&mut self.state, BuildState::Wanted) {
            BuildState::Paused(build) => {
                Ok(build.downcast().expect("it is of the blueprint's kind"))
            }
            _ => {
                let build = blueprint.start(self.space::<B>())?;
                has_spare_memory().then(|| Box::new(build)).ok_or(OutOfMemory)
            }
        }
    }

    /// The memory that the slot holds at present, not counting its space.
    fn bytes(&self) -> usize {
        match self.state {
            BuildState::Wanted => 0,
            BuildState::Paused(_) | BuildState::Building => self.footprint.build,
            BuildState::Ready(_) => self.footprint.table,
        }
    }

    /// Whether a thread is building the table or a search holds it. Evicting such a table would
    /// free no memory.
    fn is_in_use(&self) -> bool {
        match &self.state {
            BuildState::Wanted | BuildState::Paused(_) => false,
            BuildState::Building => true,
            BuildState::Ready(table) => Arc::strong_count(table) > 1,
        }
    }
}

impl TableCache {
    /// Creates an empty cache that may hold `limit` bytes.
    pub fn new(limit: usize) -> TableCache {
        TableCache { limit, slots: Mutex::default(), reserved: Arc::default() }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    /// The bytes that the finished tables take.
    #[cfg(feature = "unstable")]
    pub fn ready_bytes(&self) -> usize {
        let slots = lock(&self.slots);
        slots
            .iter()
            .filter(|slot| matches!(slot.state, BuildState::Ready(_)))
            .map(Slot::bytes)
            .sum()
    }

    /// Sets `bytes` of the limit aside for other work, or returns `None` if they do not fit. With
    /// `may_evict`, idle tables are dropped to make room.
    pub fn reserve(&self, bytes: usize, may_evict: bool) -> Option<Reservation> {
        let mut slots = lock(&self.slots);
        // Do not evict for a request that would not fit even in an empty cache.
        let may_evict = may_evict && bytes <= self.limit;
        self.make_room(&mut slots, bytes, |_| !may_evict).then(|| {
            self.reserved.fetch_add(bytes, Relaxed);
            Reservation { bytes, reserved: self.reserved.clone() }
        })
    }

    /// Returns the tables if all of them are finished. Builds nothing.
    pub fn get<B: Blueprint>(&self, blueprints: &[B]) -> Option<Vec<Arc<B::Table>>> {
        ready(&lock(&self.slots), blueprints)
    }

    /// Returns a small table, building all of it first if necessary. This ignores the limit, and
    /// holds the lock during the build.
    pub fn small<B: Blueprint>(&self, blueprint: B) -> Arc<B::Table> {
        let mut slots = lock(&self.slots);
        let slot = find_or_add(&mut slots, blueprint);
        slot.table::<B>().unwrap_or_else(|| {
            let build = blueprint.start(slot.space::<B>()).expect("the table is small");
            let table = Arc::new(B::finish(build));
            slot.state = BuildState::Ready(table.clone());
            table
        })
    }

    /// Returns the tables if all are finished, and otherwise runs one step of one table's build.
    /// Threads that call this at the same time build different tables.
    pub fn advance<B: Blueprint>(&self, blueprints: &[B]) -> Availability<B::Table> {
        let (blueprint, mut build) = match self.take_build(blueprints) {
            Ok(taken) => taken,
            Err(availability) => return availability,
        };
        // The lock is not held during the step.
        let is_finished = B::step(&mut build, WORDS_PER_STEP);
        let state = if is_finished {
            BuildState::Ready(Arc::new(B::finish(*build)))
        } else {
            BuildState::Paused(build)
        };
        find_or_add(&mut lock(&self.slots), blueprint).state = state;
        Availability::Advanced
    }

    /// Chooses which table this thread builds next, makes room for it, and takes its build out of
    /// the slot. If there is nothing to build, the error holds the answer for the caller.
    fn take_build<B: Blueprint>(
        &self,
        blueprints: &[B],
    ) -> Result<Taken<B>, Availability<B::Table>> {
        let mut slots = lock(&self.slots);
        if let Some(tables) = ready(&slots, blueprints) {
            return Err(Availability::Ready(tables));
        }

        // Before computing any new space, check with a cheap estimate that the tables could fit.
        let is_new = |&blueprint: &B| slots.iter().all(|slot| !slot.is_among(&[blueprint]));
        if blueprints.iter().any(is_new) {
            let least = least_bytes(blueprints);
            if least > self.limit || !has_spare_memory() {
                return Err(Availability::Refused);
            }
            // Evict before the spaces are allocated, so that they too can reuse the freed memory.
            let held: usize =
                slots.iter().filter(|slot| slot.is_among(blueprints)).map(Slot::bytes).sum();
            self.make_room(&mut slots, least.saturating_sub(held), |slot| {
                slot.is_among(blueprints)
            });
        }
        for &blueprint in blueprints {
            find_or_add(&mut slots, blueprint);
        }

        // With the spaces, the exact sizes are known. The limit must hold all the tables, and the
        // scratch memory of the largest build.
        let wanted = || slots.iter().filter(|slot| slot.is_among(blueprints));
        let tables: usize = wanted().map(|slot| slot.footprint.table).sum();
        let scratch = wanted().map(|slot| slot.footprint.build - slot.footprint.table).max();
        if space_bytes(wanted()) + tables + scratch.unwrap_or(0) > self.limit {
            return Err(Availability::Refused);
        }

        // `stalled` is the answer if no build can be taken. Waiting helps only if another thread
        // is building.
        let is_being_built = wanted().any(|slot| matches!(slot.state, BuildState::Building));
        let stalled = if is_being_built { Availability::Busy } else { Availability::Refused };

        // Prefer a paused build, because finishing it frees its scratch memory. Otherwise start
        // the largest table.
        let urgency = |slot: &Slot| match slot.state {
            BuildState::Paused(_) => Some(usize::MAX),
            BuildState::Wanted => Some(slot.footprint.table),
            BuildState::Building | BuildState::Ready(_) => None,
        };
        let open = wanted().filter(|slot| urgency(slot).is_some());
        let Some(next) = open.max_by_key(|slot| urgency(slot)) else { return Err(stalled) };
        let blueprint: B = *next.blueprint.downcast_ref().expect("it is one of those wanted");
        let more = next.footprint.build - next.bytes();
        if !self.make_room(&mut slots, more, |slot| slot.is_among(blueprints)) {
            return Err(stalled);
        }
        let slot = find_or_add(&mut slots, blueprint);
        let build = slot.resume(blueprint).map_err(|OutOfMemory| stalled)?;
        slot.state = BuildState::Building;
        Ok((blueprint, build))
    }

    /// Returns whether `more` bytes fit within the limit. If they do not fit at first, this evicts
    /// every idle slot that `keep` does not protect, and checks again.
    ///
    /// Evicting only as much as is needed would fragment wasm's heap into pieces too small for the
    /// next table.
    fn make_room(&self, slots: &mut Vec<Slot>, more: usize, keep: impl Fn(&Slot) -> bool) -> bool {
        let more = more.saturating_add(self.reserved.load(Relaxed));
        let fits = |slots: &[Slot]| {
            let held = space_bytes(slots.iter()) + slots.iter().map(Slot::bytes).sum::<usize>();
            held.saturating_add(more) <= self.limit
        };
        if !fits(slots) {
            slots.retain(|slot| slot.is_in_use() || keep(slot));
        }
        fits(slots)
    }
}

/// A blueprint and its build, which a thread has taken out of the slot.
type Taken<B> = (B, Box<<B as Blueprint>::Build>);

/// A lower bound on the memory needed to build all these tables. Repeated blueprints count once.
/// The largest table counts twice, because a build holds a second array of the table's size.
fn least_bytes<B: Blueprint>(blueprints: &[B]) -> usize {
    let mut total: usize = 0;
    let mut largest = 0;
    for (index, blueprint) in blueprints.iter().enumerate() {
        if !blueprints[..index].contains(blueprint) {
            let bytes = blueprint.least_bytes();
            total = total.saturating_add(bytes);
            largest = largest.max(bytes);
        }
    }
    total.saturating_add(largest)
}

/// The total size of the slots' spaces, counting a shared space once.
fn space_bytes<'a>(slots: impl Iterator<Item = &'a Slot> + Clone) -> usize {
    let mut total = 0;
    for (index, slot) in slots.clone().enumerate() {
        let mut earlier = slots.clone().take(index);
        let is_counted = earlier.any(|other| Arc::ptr_eq(&other.space, &slot.space));
        if !is_counted {
            total += slot.footprint.space;
        }
    }
    total
}

/// Returns the table of each blueprint, or `None` if any is missing or unfinished.
fn ready<B: Blueprint>(slots: &[Slot], blueprints: &[B]) -> Option<Vec<Arc<B::Table>>> {
    let mut tables = Vec::new();
    for &blueprint in blueprints {
        let slot = slots.iter().find(|slot| slot.is_among(&[blueprint]))?;
        tables.push(slot.table::<B>()?);
    }
    Some(tables)
}

/// Returns the blueprint's slot, and adds one if there is none. A new slot shares the space of an
/// existing slot where it can.
fn find_or_add<B: Blueprint>(slots: &mut Vec<Slot>, blueprint: B) -> &mut Slot {
    if let Some(index) = slots.iter().position(|slot| slot.is_among(&[blueprint])) {
        return &mut slots[index];
    }
    let shares_space = |slot: &&Slot| {
        slot.blueprint.downcast_ref().is_some_and(|&other| blueprint.shares_space_with(other))
    };
    let space = match slots.iter().find(shares_space) {
        Some(slot) => slot.space::<B>(),
        None => Arc::new(blueprint.space()),
    };
    let footprint = B::footprint(&space);
    let index = slots.len();
    slots.push(Slot {
        blueprint: Box::new(blueprint),
        space,
        footprint,
        state: BuildState::Wanted,
    });
    &mut slots[index]
}
