//! Measures the number reader's accuracy and speed on real screenshots and photographs.

use crate::host;
use crate::real::{self, Tally, raster, read};
use crate::timing::{median, timed};

pub const KINDS: &[&str] = &["numbers", "photo"];

pub fn originals() {
    let (mut tally, mut times) = (Tally::default(), Vec::new());
    for real in real::pictures(KINDS) {
        let raster = raster(&real.image);
        let (reading, time) = timed(|| read(&raster));
        tally.add(&real.name, &real, reading.as_ref());
        times.push(time);
    }
    if let Some(worst) = times.iter().copied().reduce(f64::max) {
        tally.print("as they are");
        host::print(&format!("  median {:.0} ms, worst {worst:.0} ms", median(times)));
    }
}
