//! The `rules` wasm module, which the page loads first: the rules, links and complete tables.
//! Everything here counts towards the size limit of the first download.

mod boards;
mod limits;
mod links;
mod tables;
