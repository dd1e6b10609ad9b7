//! Installs the networks' weights in wasm, where the page would download them.

macro_rules! install {
    ($($name:literal),*) => {$(
        let bytes = include_bytes!(concat!("../../../src/solve/beam/learned/weights/", $name));
        assert!(slidepath::networks::install_weights($name, bytes));
    )*};
}

pub fn install() {
    install!("single-5x5.bin", "single-6x6.bin", "single-7x7.bin", "multi-5x5.bin");
}
