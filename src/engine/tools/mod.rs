//! The tools that make the files in `assets/engine/`. The programs in the repository's `tools/`
//! folder run them. They need the engine's private parts, and are no part of its interface.

mod adam;
mod book;
mod games;
mod gradients;
mod model;
mod openings;
mod samples;
#[cfg(test)]
mod tests;
mod weights;

pub use book::make_book;
pub use openings::make_openings;
pub use weights::make_weights;
