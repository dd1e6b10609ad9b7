//! A picture at several scales, so that it can be sampled coarsely without aliasing.

use super::Raster;

/// A picture at full size, half size, and so on.
pub struct Pyramid<'a> {
    pub full: &'a Raster,
    smaller: Vec<Raster>,
}

impl Pyramid<'_> {
    pub fn new(full: &Raster) -> Pyramid<'_> {
        let smaller = std::iter::successors(full.halved(), Raster::halved).collect();
        Pyramid { full, smaller }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Raster> {
        [self.full].into_iter().chain(&self.smaller)
    }

    /// Returns the level whose pixels are closest in size to `step` full-size pixels, and that
    /// level's scale. For example, a step of 4 gives the quarter-size level and 0.25.
    pub fn level_for(&self, step: f32) -> (&Raster, f32) {
        let level = (step.log2().round() as usize).min(self.smaller.len());
        (self.levels().nth(level).expect("the level is in range"), 0.5f32.powi(level as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_for_a_step_is_the_nearest_that_exists() {
        let raster = Raster::from_rgba(64, &[255; 4 * 64 * 70]).unwrap();
        let pyramid = Pyramid::new(&raster);
        let widths =
            [0.0, 1.0, 2.2, 4.0, 1e9, f32::NAN].map(|step| pyramid.level_for(step).0.width());
        assert_eq!(widths, [64, 64, 32, 16, 16, 64]);
    }
}
