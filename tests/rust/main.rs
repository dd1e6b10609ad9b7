//! Integration tests of the library and the command line. They are modules of one binary, because
//! one binary links faster than many.

mod answers;
mod batches;
mod cli;
mod coach;
mod coach_cli;
mod judge;
mod large_boards;
#[cfg(target_os = "linux")]
mod limits;
mod numbers;
mod picture_files;
mod picture_properties;
mod pictures;
mod proofs;
mod reading;
mod reading_batches;
mod reading_files;
mod reading_properties;
mod rules;
mod shortest;
mod small_boards;
mod support;
mod taps;
mod tutor;
mod variant_text;
mod variants;
mod watching;
