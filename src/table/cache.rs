//! The tables in memory, shared between searches and threads, within a limit.

use std::any::Any;
use std::mem;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::memory::OutOfMemory;
use super::{Blueprint, Footprint, has_spare_memory};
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

/// Tables of all kinds share one limit, so a slot holds its [`Blueprint`]'s types as `Any`.
struct Slot {
    blueprint: Box<dyn Any + Send>,
    space: Arc<dyn Any + Send + Sync>,
    footprint: Footprint,
    stage: BuildState,
}

enum BuildState {
    Wanted,
    Paused(Box<dyn Any + Send>),
    /// A thread has taken the build, and will put it back.
    Building,
    Ready(Arc<dyn Any + Send + Sync>),
}

/// The result of asking the cache for some tables.
pub enum Availability<Table> {
    Ready(Vec<Arc<Table>>),
    /// One of them was built a little further.
    Advanced,
    /// Other threads have all the work that there is room for.
    Busy,
    /// There is not the memory.
    Refused,
}

impl Slot {
    fn is_among<B: Blueprint>(&self, blueprints: &[B]) -> bool {
        self.blueprint.downcast_ref().is_some_and(|own| blueprints.contains(own))
    }

    fn space<B: Blueprint>(&self) -> Arc<B::Space> {
        self.space.clone().downcast().expect("the space is of the blueprint's kind")
    }

    fn table<B: Blueprint>(&self) -> Option<Arc<B::Table>> {
        let BuildState::Ready(table) = &self.stage else { return None };
        table.clone().downcast().ok()
    }

    /// Takes the paused build, or else starts one.
    fn resume<B: Blueprint>(&mut self, blueprint: B) -> Result<Box<B::Build>, OutOfMemory> {
        match mem::replace(&mut self.stage, BuildState::Wanted) {
            BuildState::Paused(build) => {
                Ok(build.downcast().expect("it is of the blueprint's kind"))
            }
            _ => {
                let build = blueprint.start(self.space::<B>())?;
                has_spare_memory().then(|| Box::new(build)).ok_or(OutOfMemory)
            }
        }
    }

    fn bytes(&self) -> usize {
        match self.stage {
            BuildState::Wanted => 0,
            BuildState::Paused(_) | BuildState::Building => self.footprint.build,
            BuildState::Ready(_) => self.footprint.table,
        }
    }

    fn is_in_use(&self) -> bool {
        match &self.stage {
            BuildState::Wanted | BuildState::Paused(_) => false,
            BuildState::Building => true,
            BuildState::Ready(table) => Arc::strong_count(table) > 1,
        }
    }
}

impl TableCache {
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
            .filter(|slot| matches!(slot.stage, BuildState::Ready(_)))
            .map(Slot::bytes)
            .sum()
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
    pub fn get<B: Blueprint>(&self, blueprints: &[B]) -> Option<Vec<Arc<B::Table>>> {
        ready(&lock(&self.slots), blueprints)
    }

    /// A table that is small enough to build on the spot, whatever the limit.
    pub fn small<B: Blueprint>(&self, blueprint: B) -> Arc<B::Table> {
        let mut slots = lock(&self.slots);
        let slot = find_or_add(&mut slots, blueprint);
        slot.table::<B>().unwrap_or_else(|| {
            let build = blueprint.start(slot.space::<B>()).expect("the table is small");
            let table = Arc::new(B::finish(build));
            slot.stage = BuildState::Ready(table.clone());
            table
        })
    }

    /// Does one step towards having all these tables. Threads that ask at once build different ones.
    pub fn advance<B: Blueprint>(&self, blueprints: &[B]) -> Availability<B::Table> {
        let (blueprint, mut build) = match self.take_build(blueprints) {
            Ok(taken) => taken,
            Err(availability) => return availability,
        };
        let stage = match B::step(&mut build, WORDS_PER_STEP) {
            true => BuildState::Ready(Arc::new(B::finish(*build))),
            false => BuildState::Paused(build),
        };
        find_or_add(&mut lock(&self.slots), blueprint).stage = stage;
        Availability::Advanced
    }

    fn take_build<B: Blueprint>(
        &self,
        blueprints: &[B],
    ) -> Result<Taken<B>, Availability<B::Table>> {
        let mut slots = lock(&self.slots);
        if let Some(tables) = ready(&slots, blueprints) {
            return Err(Availability::Ready(tables));
        }
        let is_new = |&blueprint: &B| slots.iter().all(|slot| !slot.is_among(&[blueprint]));
        if blueprints.iter().any(is_new) {
            let least = least_bytes(blueprints);
            if least > self.limit || !has_spare_memory() {
                return Err(Availability::Refused);
            }
            // Room is made before the spaces are, so that they too can reuse it.
            let held: usize =
                slots.iter().filter(|slot| slot.is_among(blueprints)).map(Slot::bytes).sum();
            self.make_room(&mut slots, least.saturating_sub(held), |slot| {
                slot.is_among(blueprints)
            });
        }
        for &blueprint in blueprints {
            find_or_add(&mut slots, blueprint);
        }
        let wanted = || slots.iter().filter(|slot| slot.is_among(blueprints));
        let tables: usize = wanted().map(|slot| slot.footprint.table).sum();
        let scratch = wanted().map(|slot| slot.footprint.build - slot.footprint.table).max();
        if space_bytes(wanted()) + tables + scratch.unwrap_or(0) > self.limit {
            return Err(Availability::Refused);
        }
        let stalled = match wanted().any(|slot| matches!(slot.stage, BuildState::Building)) {
            true => Availability::Busy,
            false => Availability::Refused,
        };
        // Builds under way come first, as finishing one frees memory. Then the largest.
        let urgency = |slot: &Slot| match slot.stage {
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
        slot.stage = BuildState::Building;
        Ok((blueprint, build))
    }

    /// Drops all idle tables but those to keep, if `more` bytes would pass the limit.
    /// Dropping only some would leave wasm's heap in pieces too small for the next table.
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

/// A build that a thread has taken from its slot.
type Taken<B> = (B, Box<<B as Blueprint>::Build>);

/// The least that building all these tables takes: one of them is held twice while it is built.
fn least_bytes<B: Blueprint>(blueprints: &[B]) -> usize {
    let is_first = |&(index, one): &(usize, &B)| !blueprints[..index].contains(one);
    let distinct = blueprints.iter().enumerate().filter(is_first).map(|(_, one)| one.least_bytes());
    distinct.clone().fold(distinct.max().unwrap_or(0), usize::saturating_add)
}

fn space_bytes<'a>(slots: impl Iterator<Item = &'a Slot> + Clone) -> usize {
    let is_first = |&(index, slot): &(usize, &Slot)| {
        !slots.clone().take(index).any(|earlier| Arc::ptr_eq(&earlier.space, &slot.space))
    };
    slots.clone().enumerate().filter(is_first).map(|(_, slot)| slot.footprint.space).sum()
}

fn ready<B: Blueprint>(slots: &[Slot], blueprints: &[B]) -> Option<Vec<Arc<B::Table>>> {
    let table = |&one: &B| slots.iter().find(|slot| slot.is_among(&[one]))?.table::<B>();
    blueprints.iter().map(table).collect()
}

fn find_or_add<B: Blueprint>(slots: &mut Vec<Slot>, blueprint: B) -> &mut Slot {
    let index = slots.iter().position(|slot| slot.is_among(&[blueprint])).unwrap_or_else(|| {
        let is_alike = |slot: &&Slot| {
            slot.blueprint.downcast_ref().is_some_and(|&other| blueprint.shares_space_with(other))
        };
        let alike = slots.iter().find(is_alike);
        let space = alike.map_or_else(|| Arc::new(blueprint.space()), Slot::space::<B>);
        let footprint = B::footprint(&space);
        slots.push(Slot {
            blueprint: Box::new(blueprint),
            space,
            footprint,
            stage: BuildState::Wanted,
        });
        slots.len() - 1
    });
    &mut slots[index]
}
