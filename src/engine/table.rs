//! The transposition table: what is known of positions that the search has met before.
//!
//! Clearing megabytes would take longer than most searches of a small board. So an empty table has
//! one bucket, and splits a bucket at a time (linear hashing) until it reaches its full size.

use super::value::{BEST_GUESS, Rating, Window};

/// The full size of a table.
const BYTES: usize = if usize::BITS > 32 { 32 << 20 } else { 8 << 20 };
const BUCKETS: usize = BYTES / size_of::<Bucket>();

/// Whether the true rating is exactly, at least or at most the stored one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub(super) struct TableEntry {
    /// The position's hash, or zero in an unused entry.
    key: u64,
    pub(super) rating: i16,
    bound: Bound,
    pub(super) best: u16,
    /// How deep the search was.
    depth: i16,
    /// The table's generation when this was stored.
    generation: u8,
}

impl TableEntry {
    /// Records that a search with this depth and window returned `rating` and the move `best`.
    pub(super) fn new(key: u64, depth: i32, window: Window, rating: Rating, best: u16) -> Self {
        Self {
            key,
            rating: rating as i16,
            bound: match window {
                (alpha, _) if rating <= alpha => Bound::AtMost,
                (_, beta) if rating >= beta => Bound::AtLeast,
                _ => Bound::Exact,
            },
            best,
            depth: depth as i16,
            generation: 0,
        }
    }

    /// Returns the stored rating, if it makes a search needless. A proof holds at any depth.
    pub(super) fn usable_rating(self, depth: i32, (alpha, beta): Window) -> Option<Rating> {
        let rating = Rating::from(self.rating);
        let is_deep = i32::from(self.depth) >= depth;
        let is_enough = match self.bound {
            Bound::Exact => is_deep || rating.abs() > BEST_GUESS,
            Bound::AtLeast => rating >= beta && (is_deep || rating > BEST_GUESS),
            Bound::AtMost => rating <= alpha && (is_deep || rating < -BEST_GUESS),
        };
        is_enough.then_some(rating)
    }
}

/// A bucket fills one line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([TableEntry; 4]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// How many positions this generation has added. The table grows to one bucket for each.
    entries: usize,
    /// Counts the searches that have used the table, so that old entries can make room for new.
    generation: u8,
}

impl Default for TranspositionTable {
    fn default() -> Self {
        Self {
            buckets: vec![Bucket::default()],
            entries: 0,
            generation: 0,
        }
    }
}

impl TranspositionTable {
    /// Empties the table. It also reserves the full size, so that growing never copies the table.
    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.reserve_exact(BUCKETS);
        self.buckets.push(Bucket::default());
        self.entries = 0;
    }

    /// Marks all entries as old. They can still be read, but they are the first to be replaced. So
    /// the table grows only as large as its longest search needs, however many searches it serves.
    pub(super) fn age(&mut self) {
        self.entries = 0;
        self.generation = self.generation.wrapping_add(1);
    }

    pub(super) fn positions_stored(&self) -> usize {
        self.entries
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<TableEntry> {
        let Bucket(entries) = &self.buckets[self.index(key)];
        // At most one entry matches. A sum finds it with no branch that the processor could mispredict.
        let place = (1..4).map(|place| place * usize::from(entries[place].key == key));
        let entry = entries[place.sum::<usize>() % 4];
        (entry.key == key && key != 0).then_some(entry)
    }

    /// Stores an entry in place of the same position's, an unused one, an old one or the shallowest.
    pub(super) fn put(&mut self, mut new: TableEntry) {
        new.generation = self.generation;
        let index = self.index(new.key);
        let Bucket(entries) = &mut self.buckets[index];
        let worth_keeping = |place: usize| {
            let old = entries[place];
            let reasons = [
                old.key != new.key,
                old.key != 0,
                old.generation == new.generation,
            ];
            let worth = reasons
                .into_iter()
                .fold(0, |worth, reason| 2 * worth + i32::from(reason));
            ((worth << 16) + i32::from(old.depth)) << 2 | place as i32
        };
        let least = (0..4).map(worth_keeping).fold(i32::MAX, i32::min);
        let old = &mut entries[(least & 3) as usize];
        self.entries += usize::from(old.key != new.key);
        *old = new;
        if self.entries > self.buckets.len() && self.buckets.len() < BUCKETS {
            self.split();
        }
    }

    /// Returns the key's low bits, without the highest of them if that bucket does not exist yet.
    fn index(&self, key: u64) -> usize {
        let half = 1 << self.buckets.len().ilog2();
        let index = key as usize & (2 * half - 1);
        std::hint::select_unpredictable(index < self.buckets.len(), index, index & (half - 1))
    }

    fn split(&mut self) {
        let new = self.buckets.len();
        let bit = 1 << new.ilog2();
        let old = self.buckets[new - bit].0.each_mut();
        let moved = old.map(|entry| match entry.key as usize & bit {
            0 => TableEntry::default(),
            _ => std::mem::take(entry),
        });
        self.buckets.push(Bucket(moved));
    }
}

/// Scrambles a key, to spread keys over the table. Different keys stay different.
pub(super) fn mixed(key: u64) -> u64 {
    let key = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key ^ key >> 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_outlast_growth_and_ageing_but_not_clearing() {
        let mut rng = fastrand::Rng::with_seed(0);
        let keys: Vec<u64> = (0..10_000).map(|_| rng.u64(1..)).collect();
        let mut table = TranspositionTable::default();
        for &key in &keys {
            table.put(TableEntry::new(key, 0, (-1, 1), 0, 0));
        }
        table.age();
        let kept = keys.iter().filter_map(|&key| table.get(key)).count();
        assert!(kept > 9_500, "{kept}");
        table.clear();
        assert!(keys.iter().all(|&key| table.get(key).is_none()));
    }
}
