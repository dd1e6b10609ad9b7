//! A helper that locks a mutex, for the state that threads share, such as the table cache.

use std::sync::{Mutex, MutexGuard};

/// Locks the mutex, and panics if the mutex is poisoned. Poisoning means that another thread
/// panicked while holding the lock, so the data may be half updated.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|_| panic!("another thread panicked"))
}
