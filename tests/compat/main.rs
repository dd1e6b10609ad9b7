//! What Rust programs and shell scripts could rely on at 7cb3937. See README.md before editing.

#[cfg(feature = "cli")]
mod commands;
mod library;
