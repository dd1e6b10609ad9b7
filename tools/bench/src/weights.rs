//! Embeds the beam search's network weights in the wasm benchmarks. The page downloads them
//! instead.

macro_rules! install {
    ($($name:literal),*) => {$(
        let bytes = include_bytes!(concat!("../../../src/solve/beam/learned/weights/", $name));
        assert!(slidepath::networks::install_weights($name, bytes));
    )*};
}

pub fn install() {
    install!("single-5x5.bin", "single-6x6.bin", "single-7x7.bin", "multi-5x5.bin");
}
