//! Keeps glibc's allocator from using up a limited address space (`ulimit -v`).
//!
//! glibc gives each thread an arena of its own, and reserves 64 MB of address space for each.
//! Under a limit of 150 MB, the first two threads leave no room for a picture, and later threads
//! get no arena and take a whole page for every allocation.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

const MOST_ARENAS: &str = "MALLOC_ARENA_MAX";

/// Allows one arena for this much of the limit, so that arenas reserve at most an eighth of it.
const BYTES_PER_ARENA: u32 = 512 << 20;

/// If the address space is limited, restarts the program in place with a cap on the arenas.
/// Call it before reading input or starting threads.
///
/// glibc reads the cap from the environment at start-up. Setting it later would take `unsafe`.
pub fn cap_if_limited() {
    let Ok((limit, _)) = getrlimit(Resource::RLIMIT_AS) else { return };
    if limit == RLIM_INFINITY || env::var_os(MOST_ARENAS).is_some() {
        return;
    }
    let Ok(program) = env::current_exe() else { return };
    let arenas = (limit / nix::libc::rlim_t::from(BYTES_PER_ARENA)).max(1);
    let mut restart = Command::new(program);
    restart.args(env::args_os().skip(1)).env(MOST_ARENAS, arenas.to_string());
    // This returns only if it fails, and we then carry on without the cap.
    let _ = restart.exec();
}
