//! Reads numbers at the blobs, with two neural networks. A fast, coarse network rejects most blobs,
//! and a slower, fine network reads the rest.

use std::sync::LazyLock;

use super::blobs::Blob;
use super::net::Net;
use super::orientation::Orientation;
use super::pose::Pose;
use crate::picture::geometry::Vector;
use crate::picture::pyramid::Pyramid;

static COARSE: LazyLock<Net> = LazyLock::new(|| Net::new(include_bytes!("coarse.bin")));
static FINE: LazyLock<Net> = LazyLock::new(|| Net::new(include_bytes!("fine.bin")));

/// How many of the strongest blobs the coarse net sifts, and how many of those the fine net reads.
#[derive(Clone, Copy)]
pub struct Effort {
    pub blobs: usize,
    pub candidates: usize,
}

/// A blob is rejected if the coarse network's log-odds of a number are no higher than this. A lower
/// value would keep fainter digits, but give the fine network more to read.
const UNLIKELY: f32 = -1.5;

/// A network's output for one crop: whether there is a number, which number, and exactly where.
#[derive(Clone)]
pub struct Sighting {
    /// The crop's pose, corrected to be centred on the number.
    pub pose: Pose,
    /// The log-odds that there is a number.
    pub presence: f32,
    /// The log-odds that there is a capital letter instead.
    pub letter: f32,
    /// The chance of no tens digit, and then of each digit.
    tens: [f32; 11],
    units: [f32; 10],
}

impl Sighting {
    /// Reads a place with the fine net. If a `cell` is given, nothing outside it is looked at.
    pub fn at(pyramid: &Pyramid, pose: &Pose, cell: Option<&Pose>) -> Sighting {
        Sighting::from_outputs(&FINE.run(pyramid.crop(pose, 24, cell)), pose)
    }

    fn from_outputs(outputs: &[f32], pose: &Pose) -> Sighting {
        let [right, down, scale] = [22, 23, 24].map(|n| outputs[n].clamp(-1.0, 1.0));
        Sighting {
            pose: pose.moved(Vector::new(right, down), scale.exp()),
            presence: outputs[0],
            letter: outputs[25],
            tens: softmax(&outputs[1..12]),
            units: softmax(&outputs[12..22]),
        }
    }

    /// The chance that there is a number.
    pub fn chance_of_any(&self) -> f32 {
        1.0 / (1.0 + (-self.presence).exp())
    }

    pub fn is_one(&self) -> bool {
        self.chance_of(1) > 0.5
    }

    /// Whether the two are copies of one sighting.
    pub fn is_same(&self, other: &Sighting) -> bool {
        self.pose.centre == other.pose.centre
    }

    /// The chance that the number is this one, if there is a number.
    pub fn chance_of(&self, number: usize) -> f32 {
        let tens = match number / 10 {
            0 => self.tens[0] + self.tens[1],
            tens => self.tens.get(tens + 1).copied().unwrap_or(0.0),
        };
        tens * self.units[number % 10]
    }

    /// The likeliest number, from 0 to 99.
    pub fn number(&self) -> usize {
        let by_chance = |a: &usize, b: &usize| self.chance_of(*a).total_cmp(&self.chance_of(*b));
        (0..100).max_by(by_chance).expect("there are a hundred")
    }
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|n| (logits[n] - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// Returns the numbers that stand in one orientation, the surest first.
pub fn sightings(
    pyramid: &Pyramid,
    blobs: &[Blob],
    orientation: Orientation,
    effort: Effort,
) -> Vec<Sighting> {
    let poses = blobs.iter().filter_map(|blob| orientation.pose_in(blob)).take(effort.blobs);
    let sifted =
        poses.map(|pose| Sighting::from_outputs(&COARSE.run(pyramid.crop(&pose, 12, None)), &pose));
    let candidates = distinct(sifted, UNLIKELY, |a, b| overlap(a, b, 0.3, 1.3));
    let read = candidates
        .iter()
        .take(effort.candidates)
        .map(|each| Sighting::at(pyramid, &each.pose, None));
    distinct(read, 0.0, |a, b| overlap(a, b, 0.8, 2.0))
}

/// Whether two poses are within this many digit heights, and this ratio of size.
fn overlap(a: &Pose, b: &Pose, distance: f32, ratio: f32) -> bool {
    let scale = a.height() / b.height();
    scale.max(1.0 / scale) < ratio && a.offset(b.centre).length() < distance
}

/// Non-maximum suppression: the sightings above `least` that overlap no surer one.
fn distinct(
    sightings: impl Iterator<Item = Sighting>,
    least: f32,
    overlap: impl Fn(&Pose, &Pose) -> bool,
) -> Vec<Sighting> {
    let mut ranked: Vec<_> = sightings.filter(|each| each.presence > least).collect();
    ranked.sort_by(|a, b| b.presence.total_cmp(&a.presence));
    let mut kept: Vec<Sighting> = Vec::new();
    for sighting in ranked {
        if !kept.iter().any(|surer| overlap(&surer.pose, &sighting.pose)) {
            kept.push(sighting);
        }
    }
    kept
}
