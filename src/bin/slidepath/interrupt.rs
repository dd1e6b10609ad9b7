//! Catches Ctrl+C, so that `solve` can print its best answers before it ends.

use std::process;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crate::exit::ExitStatus;

/// Signals this close together count as one. Programs such as `timeout` send the signal twice:
/// to the process, and to its group.
const SAME_PRESS: Duration = Duration::from_millis(500);

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// Installs the Ctrl+C handler. The first press asks the program to stop. A later press exits at
/// once, which is the only way out when the output is blocked.
pub fn catch() -> Result<(), ctrlc::Error> {
    let mut first_press = None;
    ctrlc::set_handler(move || {
        IS_REQUESTED.store(true, Relaxed);
        if first_press.get_or_insert_with(Instant::now).elapsed() > SAME_PRESS {
            process::exit(ExitStatus::Interrupted as i32);
        }
    })
}

/// Returns whether the user has pressed Ctrl+C.
pub fn is_requested() -> bool {
    IS_REQUESTED.load(Relaxed)
}
