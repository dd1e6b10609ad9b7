//! The Adam optimiser (Kingma and Ba, 2015), for one list of parameters.

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.99;

pub struct Adam {
    pub values: Vec<f32>,
    /// The caller adds to these, and a step clears them.
    pub gradients: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    pub fn new(values: Vec<f32>) -> Adam {
        let zeros = vec![0.0; values.len()];
        Adam { values, gradients: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    /// Moves each value against its gradient, and keeps it within `limit` of zero.
    pub fn step(&mut self, rate: f32, limit: f32) {
        // The tiny terms keep unused parameters away from subnormal numbers, which are slow.
        const TINY: f32 = 1e-12;
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, square)) in
            self.values.iter_mut().zip(&mut self.gradients).zip(moments)
        {
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * *gradient + TINY;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * *gradient * *gradient + TINY;
            *value = (*value - rate * *mean / square.sqrt()).clamp(-limit, limit);
            *gradient = 0.0;
        }
    }
}
