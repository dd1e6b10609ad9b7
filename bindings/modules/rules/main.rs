//! The module that the page loads first: the rules, links and complete tables.

mod boards;
mod limits;
mod links;
mod tables;
