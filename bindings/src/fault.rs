//! Converts the core's errors to JavaScript exceptions.
//!
//! Each becomes an `Error` with an English `message`. Its `fault` property holds the same error as
//! data, from which the page writes a message in the user's language.

use serde::Serialize;
use slidepath::coach::DistanceError;
use slidepath::complete::TooLargeForTable;
use slidepath::notation::{LinkError, MovesError};
use slidepath::picture::PictureError;
use slidepath::{BoardError, IllegalMove, PuzzleError, ReadError, SettingError};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::to_js;

/// Any error that an exported function can throw.
#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(untagged)]
pub enum Fault {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Moves(#[from] MovesError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Table(#[from] TooLargeForTable),
    #[error(transparent)]
    Distance(#[from] DistanceError),
    #[error(transparent)]
    Picture(#[from] PictureError),
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> JsValue {
        let error = js_sys::Error::new(&fault.to_string());
        let data = to_js(&fault).js_value();
        js_sys::Reflect::set(&error, &"fault".into(), &data).unwrap_throw();
        error.into()
    }
}
