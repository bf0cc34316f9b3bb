//! Adam, the usual way of turning gradients into steps. It scales each weight's step by the size of
//! that weight's recent gradients, so that the weights of rare windows learn too.

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;

#[derive(Default)]
pub(super) struct Adam {
    /// The running means of each weight's gradient, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    /// Moves the weights against their gradients, and pulls them towards zero by `decay`.
    pub fn step(&mut self, weights: &mut [f32], gradients: &[f32], rate: f32, decay: f32) {
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        self.steps += 1;
        // The means start at zero, so the first ones are too small.
        let correction =
            (1.0 - SQUARE_MEMORY.powi(self.steps)).sqrt() / (1.0 - MEAN_MEMORY.powi(self.steps));
        let history = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(history) {
            // The tiny terms keep the numbers out of the range that processors are slow in.
            *mean += (1.0 - MEAN_MEMORY) * (gradient + 1e-12 - *mean);
            *square += (1.0 - SQUARE_MEMORY) * (gradient * gradient + 1e-4 - *square);
            *weight -= rate * (correction * *mean / square.sqrt() + decay * *weight);
        }
    }
}
