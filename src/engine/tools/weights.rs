//! Learns the network's weights from nothing but the engine's own games.
//!
//! The first games are played by the cells' patterns. A network learns from them and plays the next
//! generation of games, which a new network learns from, and so on.

use std::error::Error;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, num::NonZero, path::Path, thread};

use fastrand::Rng;

use super::games::{Game, Player};
use super::samples::{Sample, samples_of};
use super::{gradients::Tracer, model::Model};
use crate::engine::network::Network;
use crate::rules::Rules;

/// For each generation: its number of games, how many of the latest generations the network after
/// it learns from, and how often that network goes through its samples.
const GENERATIONS: [(u64, usize, usize); 6] = [
    (2_000, 1, 4),
    (4_000, 2, 4),
    (10_000, 3, 4),
    (22_000, 3, 3),
    (44_000, 3, 8),
    (100_000, 1, 6),
];

/// The effort of the search for each move of those games.
const EFFORT: u64 = 2_500;

/// The number of samples for each step of learning, and the size of the first step. The steps then
/// shrink evenly to nothing.
const BATCH: usize = 512;
const FIRST_RATE: f32 = 0.015;

/// One sample in this many is not learnt from. Those show how the network does on unseen games.
const SAMPLES_PER_TEST: usize = 50;

/// Returns the bytes of the weights, and reports its progress on standard error. Each generation's
/// games are kept in `folder`, and those that are there already are not played again.
pub fn make_weights(folder: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let mut weights = Vec::new();
    let mut generations: Vec<Vec<Game>> = Vec::new();
    for (number, (count, remembered, passes)) in (0..).zip(GENERATIONS) {
        let file = folder.join(format!("generation-{number}.txt"));
        if !file.exists() {
            eprintln!("playing {count} games");
            let games = play(Network::read(&weights).as_ref(), number << 32, count);
            let unfinished = file.with_extension("part");
            fs::write(
                &unfinished,
                String::from_iter(games.iter().map(|game| format!("{game}\n"))),
            )?;
            fs::rename(unfinished, &file)?;
        }
        eprintln!("learning from {}", file.display());
        let games = fs::read_to_string(file)?;
        generations.push(games.lines().map(str::parse).collect::<Result<_, _>>()?);
        let latest = &generations[generations.len() - remembered..];
        weights = learn(
            latest.iter().flatten().flat_map(samples_of).collect(),
            passes,
        );
    }
    Ok(weights)
}

/// Plays games on all of the processor's cores. Each has a seed of its own, from `first_seed` on.
pub(super) fn play(network: Option<&Network>, first_seed: u64, count: u64) -> Vec<Game> {
    let next = AtomicU64::new(0);
    let take_turns = || {
        let mut player = Player::new(network, EFFORT);
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let numbers = numbers.take_while(|&number| number < count);
        Vec::from_iter(numbers.map(|number| (number, player.play(first_seed + number))))
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut games: Vec<_> = thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(take_turns)));
        let finished = threads.into_iter().map(|thread| thread.join());
        finished
            .flat_map(|games| games.expect("no game panics"))
            .collect()
    });
    games.sort_by_key(|&(number, _)| number);
    games.into_iter().map(|(_, game)| game).collect()
}

/// Teaches a new network, and returns its weights.
pub(super) fn learn(mut samples: Vec<Sample>, passes: usize) -> Vec<u8> {
    let mut rng = Rng::with_seed(0);
    let mut model = Model::random(&mut rng);
    let mut tracer = Tracer::new(Rules::GOMOKU);
    let unseen = samples.split_off(samples.len() - samples.len() / SAMPLES_PER_TEST);
    let steps = passes * samples.len().div_ceil(BATCH);
    let mut rates = (0..steps).map(|step| FIRST_RATE * (1.0 - step as f32 / steps as f32));
    for pass in 1..=passes {
        rng.shuffle(&mut samples);
        for (batch, rate) in samples.chunks(BATCH).zip(&mut rates) {
            model.learn(tracer.gradients(&model, batch), rate);
        }
        let sums = tracer.gradients(&model, &unseen);
        let [value, policy] =
            [sums.value_loss, sums.policy_loss].map(|sum| sum / unseen.len() as f32);
        let count = samples.len();
        eprintln!(
            "pass {pass} over {count} positions: losses of {value:.4} in value and {policy:.4} in policy"
        );
    }
    model.to_file()
}
