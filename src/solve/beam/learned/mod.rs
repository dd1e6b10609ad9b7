//! Beam search that ranks boards with a small neural network, on the sizes that have one. The
//! network's score is not admissible, so it is never used as a lower bound. `docs/design/search.md`
//! explains the method, and `tools/tune/network/` trains the weights.
//!
//! This file finds the network for a board. Most builds have the weights compiled in. The page's
//! wasm module does not, so that a visitor downloads only the weights that a board needs. The page
//! passes them to `install_weights`.

mod network;
mod search;
#[cfg(feature = "unstable")]
mod training;

use std::sync::{Arc, OnceLock};

#[cfg(feature = "unstable")]
pub use network::{CEILING, LARGEST_OUTPUT};
pub use network::{Halves, Network};
pub use search::LearnedBeam;
#[cfg(feature = "unstable")]
pub use training::{Example, NetworkRun};

use crate::puzzle::{Metric, Size};

/// A square size and a metric for which a network was trained.
struct Shape {
    side: usize,
    metric: Metric,
    /// The name of its file in `weights/`.
    name: &'static str,
    /// The contents of that file, if they are compiled in.
    built_in: Option<&'static [u8]>,
    /// The parsed network, once it has been used or installed.
    network: OnceLock<Arc<Network>>,
}

macro_rules! shape {
    ($side:literal, $metric:expr, $name:literal) => {
        Shape {
            side: $side,
            metric: $metric,
            name: $name,
            built_in: if cfg!(all(target_family = "wasm", feature = "unstable")) {
                None
            } else {
                Some(include_bytes!(concat!("weights/", $name)))
            },
            network: OnceLock::new(),
        }
    };
}

static SHAPES: [Shape; 4] = [
    shape!(5, Metric::Single, "single-5x5.bin"),
    shape!(6, Metric::Single, "single-6x6.bin"),
    shape!(7, Metric::Single, "single-7x7.bin"),
    shape!(5, Metric::Multi, "multi-5x5.bin"),
];

fn shape_of(size: Size, metric: Metric) -> Option<&'static Shape> {
    if size.width() != size.height() {
        return None;
    }
    SHAPES.iter().find(|shape| shape.metric == metric && shape.side == size.width())
}

/// Whether a network was trained for boards of this size, even if it is not installed yet.
pub fn has_network(size: Size, metric: Metric) -> bool {
    shape_of(size, metric).is_some()
}

fn parse(bytes: &[u8]) -> Option<Arc<Network>> {
    Network::new(&Halves::from_bytes(bytes)?).map(Arc::new)
}

/// Returns the network for this size and metric, if its weights are built in or installed.
pub fn network_for(size: Size, metric: Metric) -> Option<Arc<Network>> {
    let shape = shape_of(size, metric)?;
    match shape.built_in {
        Some(bytes) => {
            Some(shape.network.get_or_init(|| parse(bytes).expect("the weights are sound")).clone())
        }
        None => shape.network.get().cloned(),
    }
}

/// Names the file of weights that boards of this size would use, if it has not been installed.
#[cfg(feature = "unstable")]
pub fn missing_weights(size: Size, metric: Metric) -> Option<&'static str> {
    let shape = shape_of(size, metric)?;
    network_for(size, metric).is_none().then_some(shape.name)
}

/// Installs a downloaded file of weights, under the name that [`missing_weights`] returned.
/// Searches in progress use the network from their next beam on. Returns false, and changes
/// nothing, if the name is unknown or the bytes are not a network of that size.
#[cfg(feature = "unstable")]
pub fn install_weights(name: &str, bytes: &[u8]) -> bool {
    let shape = SHAPES.iter().find(|shape| shape.name == name);
    let (Some(shape), Some(network)) = (shape, parse(bytes)) else { return false };
    let fits = network.side() == shape.side;
    if fits {
        shape.network.get_or_init(|| network);
    }
    fits
}
