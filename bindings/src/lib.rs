//! The code that the wasm modules in `modules/` share: value conversion, errors and the clock. The
//! puzzle's rules all stay in the `slidepath` crate.

mod clock;
mod fault;
mod values;

pub use clock::{now, work_for};
pub use fault::Fault;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
pub use values::*;
use wasm_bindgen::prelude::*;

/// Converts a value to JavaScript, with its generated TypeScript type.
pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).unwrap_throw()
}

/// Converts a value whose TypeScript type is declared elsewhere.
pub fn to_untyped_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

/// Converts a value from JavaScript. A value of the wrong type is a bug in the caller, so this
/// throws a plain error instead of returning a [`Fault`].
pub fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> T {
    value.to_rust().expect_throw("a value is not of its declared type")
}

/// Runs when a module is loaded, and sends panic messages to the console.
#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
