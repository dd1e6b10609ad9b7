//! What the benchmarks need from the outside, natively and under Node.

pub use platform::*;

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub const NAME: &str = "native";

    pub fn milliseconds() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64() * 1e3
    }

    /// Counts only while this thread runs, so that a long benchmark can share the machine.
    pub fn own_milliseconds() -> f64 {
        cpu_time::ThreadTime::now().as_duration().as_secs_f64() * 1e3
    }

    pub fn print(line: &str) {
        println!("{line}");
    }

    /// A file from the folder that `SLIDEPATH_DATA` names, if it names one.
    pub fn published(file: &str) -> Option<String> {
        let path = std::path::Path::new(&std::env::var_os("SLIDEPATH_DATA")?).join(file);
        Some(std::fs::read_to_string(&path).unwrap_or_else(|e| panic!("{}: {e}", path.display())))
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use wasm_bindgen::prelude::*;

    pub const NAME: &str = "wasm";

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        pub fn milliseconds() -> f64;
        #[wasm_bindgen(js_namespace = console, js_name = log)]
        pub fn print(line: &str);
        /// Supplied by `wasm.ts`.
        pub fn published(file: &str) -> Option<String>;
    }
}
