//! The benchmarks behind `docs/reference/figures.md`, which run natively and in wasm.
//!
//! `npm run bench` runs all but the slowest, and `npm run bench -- NAME…` runs the named ones.

#[cfg(target_os = "linux")]
mod batch;
mod coach;
#[cfg(not(target_arch = "wasm32"))]
mod copies;
#[cfg(not(target_arch = "wasm32"))]
mod distortions;
#[cfg(not(target_arch = "wasm32"))]
mod elsewhere;
#[cfg(not(target_arch = "wasm32"))]
mod elsewhere_pieces;
mod fifteen;
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod judge;
#[cfg(not(target_arch = "wasm32"))]
mod labels;
mod large;
#[cfg(not(target_arch = "wasm32"))]
mod lengths;
mod medium;
mod numbers;
#[cfg(not(target_arch = "wasm32"))]
mod pictures;
mod real;
mod real_pieces;
#[cfg(not(target_arch = "wasm32"))]
mod recordings;
mod sets;
mod table;
mod taps;
mod textbook;
mod timing;
mod variants;
#[cfg(not(target_arch = "wasm32"))]
mod watching;
#[cfg(target_arch = "wasm32")]
mod weights;

const BENCHMARKS: &[(&str, fn())] = &[
    ("table", table::run),
    #[cfg(not(target_arch = "wasm32"))]
    ("judge", judge::run),
    #[cfg(target_os = "linux")]
    ("batch", batch::run),
    #[cfg(not(target_arch = "wasm32"))]
    ("labels", labels::run),
    ("korf", fifteen::korf),
    ("baseline", fifteen::against_baseline),
    ("hardest", fifteen::hardest),
    ("symmetric", fifteen::symmetric),
    ("medium", medium::shuffled),
    ("felner", medium::easiest),
    ("taps", taps::proofs),
    ("taps-cold", taps::cold_starts),
    ("runescape", taps::puzzle_boxes),
    #[cfg(not(target_arch = "wasm32"))]
    ("taps-5x5", lengths::mean_taps),
    ("coach", coach::run),
    ("first", large::first_answers),
    ("beam-speed", large::speed),
    #[cfg(not(target_arch = "wasm32"))]
    ("lengths", || lengths::mean_lengths(&[10.0, 30.0, 100.0, 300.0, 1e3])),
    #[cfg(not(target_arch = "wasm32"))]
    ("giants", lengths::giants),
    ("variants", variants::published),
    ("identical", variants::identical_tiles),
    ("partial", variants::partial_goals),
    ("pocket", variants::pocket),
    ("fixed", variants::long_searches),
    ("walls", variants::walls),
    ("devquiz", variants::devquiz),
    ("numbers", numbers::originals),
    #[cfg(not(target_arch = "wasm32"))]
    ("distorted", copies::distorted),
    #[cfg(not(target_arch = "wasm32"))]
    ("spoiled", copies::spoiled),
    #[cfg(not(target_arch = "wasm32"))]
    ("angles", copies::angles),
    #[cfg(not(target_arch = "wasm32"))]
    ("elsewhere", copies::from_elsewhere),
    ("pieces", real_pieces::run),
    #[cfg(not(target_arch = "wasm32"))]
    ("watching", watching::run),
    #[cfg(not(target_arch = "wasm32"))]
    ("recordings", recordings::run),
    #[cfg(not(target_arch = "wasm32"))]
    ("pieces-elsewhere", elsewhere_pieces::run),
    #[cfg(not(target_arch = "wasm32"))]
    ("pictures", pictures::run),
];

/// These take from ten minutes to an hour, so they run only by name.
const SLOW_BENCHMARKS: &[(&str, fn())] = &[
    #[cfg(not(target_arch = "wasm32"))]
    ("deepcubea", lengths::against_deepcubea),
    ("felner-all", medium::all_published),
    ("taps-hardest", taps::hardest),
];

/// Runs the named benchmarks, or all of `BENCHMARKS` if `names` is empty.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn run(names: Vec<String>) {
    #[cfg(target_arch = "wasm32")]
    weights::install();
    let mut chosen: Vec<&(&str, fn())> = Vec::new();
    if names.is_empty() {
        chosen.extend(BENCHMARKS);
    } else {
        let all = BENCHMARKS.iter().chain(SLOW_BENCHMARKS);
        chosen.extend(all.filter(|(name, _)| names.iter().any(|wanted| wanted == name)));
    }
    for &(name, benchmark) in chosen {
        host::print(&format!("\n{name} ({})", host::NAME));
        benchmark();
    }
}
