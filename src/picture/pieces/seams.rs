//! Detects seams, the long straight edges between pieces, and fits evenly spaced grid lines to
//! them. Everything here works along one axis. `locate` combines the two axes into grids.

use super::ranking::best;
use crate::picture::raster::{Raster, mean, squared_distance};
use crate::picture::shapes::{Axis, End, PerEnd, Span};

/// Colours are averaged over strips this many pixels wide, which blurs texture but keeps seams.
const STRIP: usize = 8;

/// A colour step is compared with the steps within this many pixels on either side of it.
const SURROUNDINGS: usize = 6;

/// Compression alone makes steps of about this size.
const NOISE: f32 = 2.0;

/// The seam strength given to the picture's own edges, since it may be cropped to the board.
const AT_THE_EDGE: f32 = 0.6;

/// How many of the clearest seams are tried as a board's ends.
const PEAKS: usize = 40;

/// The widest gap, as a share of the distance from piece to piece.
const WIDEST_GAP: f32 = 0.2;

/// The most of an outer piece that may lie outside the picture, as a share of a piece.
const MOST_CROPPED: f32 = 0.08;

const SMALLEST_PIECE: f32 = 12.0;

/// How pieces divide one axis.
#[derive(Clone, Copy, Debug)]
pub struct GridLines {
    /// From the start of the first piece to the end of the last.
    pub span: Span,
    pub gap: f32,
    pub count: usize,
}

impl GridLines {
    /// The distance from the start of one piece to the start of the next, in pixels.
    pub fn pitch(&self) -> f32 {
        (self.span.length() + self.gap) / self.count as f32
    }

    /// With one more piece at the start, or at the end.
    fn extended(mut self, end: End) -> GridLines {
        self.span[end] += end.outwards() * self.pitch();
        GridLines { count: self.count + 1, ..self }
    }

    /// Without the piece at the start, or at the end.
    pub fn shortened(mut self, end: End) -> GridLines {
        self.span[end] -= end.outwards() * self.pitch();
        GridLines { count: self.count - 1, ..self }
    }

    pub fn piece(&self, index: usize) -> Span {
        let start = self.span.start + self.pitch() * index as f32;
        Span::new(start, start + self.pitch() - self.gap)
    }

    /// A small bonus for grid lines with a gap. Without it, lines that follow only one side of each
    /// gap would score as well as lines that follow both.
    pub fn gap_bonus(&self) -> f32 {
        if self.gap >= 2.0 { 0.02 } else { 0.0 }
    }

    /// How clearly the pieces' edges show as seams, from about 0 to 1. The faintest edge has extra
    /// weight.
    fn clarity(&self, seam_at: impl Fn(usize) -> f32) -> f32 {
        let edges = (0..self.count)
            .map(|index| self.piece(index))
            .flat_map(|piece| [piece.start, piece.end]);
        let seams = edges.map(|edge| seam_near(edge, &seam_at));
        let (sum, least) =
            seams.fold((0.0, 1.0), |(sum, least), seam| (sum + seam, seam.min(least)));
        0.75 * sum / (2 * self.count) as f32 + 0.25 * least + self.gap_bonus()
    }
}

/// The seam strength, from 0 to 1, of each boundary between pixels along one axis.
///
/// Queries take a span `across` of the other axis, and average the strength over it. For example,
/// vertical seams can be measured over only the rows that a board covers.
pub struct Seams {
    /// Prefix sums: `running[n][at]` is the seam strength at `at`, summed over the first `n`
    /// strips.
    running: Vec<Vec<f32>>,
}

impl Seams {
    pub fn new(raster: &Raster, axis: Axis) -> Seams {
        let (length, breadth) = (raster.extent[axis], raster.extent[axis.other()]);
        let mut running = vec![vec![0.0; length + 1]];
        for first in (0..breadth).step_by(STRIP) {
            let across = first..breadth.min(first + STRIP);
            let colour =
                |along| mean(across.clone().map(|across| raster.along(axis, along, across)));
            let colours: Vec<_> = (0..length).map(colour).collect();
            let steps: Vec<_> =
                colours.windows(2).map(|pair| squared_distance(pair[0], pair[1]).sqrt()).collect();
            let inner = (0..steps.len()).map(|at| prominence(&steps, at));
            let strip = [AT_THE_EDGE].into_iter().chain(inner).chain([AT_THE_EDGE]);
            running
                .push(strip.zip(&running[running.len() - 1]).map(|(new, sum)| new + sum).collect());
        }
        Seams { running }
    }

    /// The seam strength at the start and at the end of a piece.
    pub fn at_ends(&self, piece: Span, across: Span) -> PerEnd {
        piece.map(|edge| seam_near(edge, self.within(across)))
    }

    /// How clearly these grid lines show as seams, from about 0 to 1.
    pub fn clarity(&self, lines: &GridLines, across: Span) -> f32 {
        lines.clarity(self.within(across))
    }

    /// The greatest seam strength within the span `along`.
    pub fn clearest(&self, along: Span, across: Span) -> f32 {
        let last = (along.end as usize).min(self.running[0].len());
        (along.start as usize..=last).map(self.within(across)).fold(0.0, f32::max)
    }

    /// Returns a function from a position on this axis to its mean seam strength over `across`.
    fn within(&self, across: Span) -> impl Fn(usize) -> f32 {
        let strips = self.running.len() - 1;
        let first = ((across.start / STRIP as f32).round() as usize).min(strips - 1);
        let last = ((across.end / STRIP as f32).round() as usize).clamp(first + 1, strips);
        let (before, after) = (&self.running[first], &self.running[last]);
        move |at| {
            let at = at.min(after.len() - 1);
            (after[at] - before[at]) / (last - first) as f32
        }
    }

    fn profile(&self, across: Span) -> Vec<f32> {
        (0..self.running[0].len()).map(self.within(across)).collect()
    }

    /// The spans between any two of the clearest seams.
    pub fn spans(&self, across: Span, seams: usize) -> Vec<Span> {
        let profile = self.profile(across);
        let seam_at = |at: usize| profile.get(at).copied().unwrap_or(0.0);
        let is_peak = |&at: &usize| {
            seam_at(at) > seam_at(at + 1) && seam_at(at) >= seam_at(at.wrapping_sub(1))
        };
        let peaks =
            best((0..profile.len()).filter(is_peak).map(|at| (seam_at(at), at as f32)), seams);
        let spans =
            peaks.iter().flat_map(|&start| peaks.iter().map(move |&end| Span::new(start, end)));
        spans.filter(|span| span.length() > 0.0).collect()
    }

    /// Returns the clearest ways to divide the axis into `count` pieces, best first. `allowed`
    /// filters them by their overall span.
    pub fn grid_lines(
        &self,
        count: usize,
        across: Span,
        allowed: impl Fn(Span) -> bool,
    ) -> Vec<GridLines> {
        let (profile, spans) = (self.profile(across), self.spans(across, PEAKS));
        let length = profile.len() - 1;
        let scored = |lines: GridLines| (lines.clarity(|at| profile[at.min(length)]), lines);
        let with_best_gap = |span: Span, count: usize| {
            let pitch = span.length() / count as f32;
            let gaps = (pitch >= SMALLEST_PIECE).then_some(0..=(pitch * WIDEST_GAP) as usize)?;
            let grid_lines = gaps.rev().map(|gap| GridLines { span, gap: gap as f32, count });
            grid_lines.map(scored).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        // One end of the board may be too faint to be among the seams, or be just cropped off.
        let shorter =
            spans.iter().filter(|_| count > 2).filter_map(|&s| with_best_gap(s, count - 1));
        let extended =
            best(shorter, 4).into_iter().flat_map(|g| End::BOTH.map(|end| g.extended(end)));
        let extended = extended.filter(|lines| {
            let outside = (-lines.span.start).max(lines.span.end - length as f32);
            outside < MOST_CROPPED * lines.pitch() && allowed(lines.span)
        });
        let whole = spans.iter().filter(|&&span| allowed(span));
        best(whole.filter_map(|&span| with_best_gap(span, count)).chain(extended.map(scored)), 16)
    }
}

/// The seam strength at an edge, or a discounted strength one pixel to either side if that is
/// greater. Rescaling a picture can move an edge by a pixel.
fn seam_near(edge: f32, seam_at: impl Fn(usize) -> f32) -> f32 {
    let at = (edge + 0.5) as usize;
    seam_at(at).max(0.85 * seam_at(at + 1).max(seam_at(at.saturating_sub(1))))
}

/// How much the colour step at `at` stands out from the steps around it, from 0 to 1.
fn prominence(steps: &[f32], at: usize) -> f32 {
    let around = |side: &[f32]| side.iter().sum::<f32>() / side.len().max(1) as f32;
    let before = &steps[at.saturating_sub(SURROUNDINGS)..at.saturating_sub(1)];
    let after = &steps[steps.len().min(at + 2)..steps.len().min(at + 1 + SURROUNDINGS)];
    // Compare with the quieter side only, because the other side may hold the far edge of a gap.
    steps[at] / (steps[at] + NOISE + 3.0 * around(before).min(around(after)))
}
