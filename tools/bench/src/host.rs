//! The benchmarks' clocks, output and data files, implemented once natively and once for wasm under
//! Node.

pub use platform::*;

/// Reads a text file from the folder `SLIDEPATH_DATA`. Returns `None` if that variable is not set.
pub fn published(file: &str) -> Option<String> {
    published_bytes(file).map(|bytes| String::from_utf8(bytes).expect("it is UTF-8"))
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub const NAME: &str = "native";

    /// The path of the `slidepath` command, which Cargo builds into the same folder as this program.
    pub fn command() -> std::path::PathBuf {
        std::env::current_exe().expect("our own path").with_file_name("slidepath")
    }

    pub fn milliseconds() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64() * 1e3
    }

    /// This thread's CPU time. Unlike wall-clock time, it leaves out waiting on a busy machine.
    pub fn own_milliseconds() -> f64 {
        cpu_time::ThreadTime::now().as_duration().as_secs_f64() * 1e3
    }

    pub fn print(line: &str) {
        println!("{line}");
    }

    pub fn published_bytes(file: &str) -> Option<Vec<u8>> {
        let path = std::path::Path::new(&std::env::var_os("SLIDEPATH_DATA")?).join(file);
        Some(std::fs::read(&path).unwrap_or_else(|e| panic!("{}: {e}", path.display())))
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use wasm_bindgen::prelude::*;

    pub const NAME: &str = "wasm";

    /// This is wall-clock time, or CPU time if `SLIDEPATH_CPU_TIME` is set for `wasm.ts`.
    pub fn own_milliseconds() -> f64 {
        milliseconds()
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        pub fn milliseconds() -> f64;
        #[wasm_bindgen(js_namespace = console, js_name = log)]
        pub fn print(line: &str);
        /// Supplied by `wasm.ts`.
        #[wasm_bindgen(js_name = published)]
        pub fn published_bytes(file: &str) -> Option<Vec<u8>>;
    }
}
