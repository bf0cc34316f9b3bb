//! The transposition table: what is known of positions that the search has met before.
//!
//! Every search starts with an empty table, so that its answer does not depend on earlier ones.
//! Clearing megabytes would cost a frame, so the table starts as one bucket and splits a bucket at
//! a time (linear hashing) until it fills its fixed room.

use super::task::Shared;
use super::value::{BEST_GUESS, Rating};

/// The room of one table. A move, a review and the cell values may each have one at a time.
const BYTES: usize = if usize::BITS > 32 { 32 << 20 } else { 8 << 20 };
const BUCKETS: usize = BYTES / size_of::<Bucket>();

/// How a stored rating stands to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// That of a search's result, given its window.
    pub(super) fn of(rating: Rating, alpha: Rating, beta: Rating) -> Self {
        match rating {
            _ if rating <= alpha => Self::AtMost,
            _ if rating >= beta => Self::AtLeast,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// Zero in a free place.
    pub(super) key: u64,
    pub(super) rating: i16,
    pub(super) bound: Bound,
    pub(super) best: u16,
    /// How deep the search was. A full bucket gives up its shallowest entry.
    pub(super) depth: i16,
}

impl Entry {
    /// The stored rating, if it makes a search needless. A proof holds at any depth.
    pub(super) fn settles(self, depth: i32, alpha: Rating, beta: Rating) -> Option<Rating> {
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

type Bucket = [Entry; 4];

/// The room of tables that are no longer in use. Giving it back to the system is slow too.
#[derive(Clone, Default)]
pub(super) struct Memory(Shared<Vec<Vec<Bucket>>>);

impl Memory {
    /// An empty table, whose room comes back here when it is dropped.
    pub(super) fn lend(&self) -> Table {
        let mut buckets = self.0.with(Vec::pop).unwrap_or_default();
        buckets.clear();
        buckets.reserve_exact(BUCKETS);
        buckets.push(Bucket::default());
        Table {
            buckets,
            entries: 0,
            lender: self.clone(),
        }
    }
}

pub(super) struct Table {
    buckets: Vec<Bucket>,
    entries: usize,
    lender: Memory,
}

impl Table {
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let mut bucket = self.buckets[self.index(key)].iter().copied();
        bucket.find(|entry| entry.key == key && key != 0)
    }

    pub(super) fn put(&mut self, new: Entry) {
        let index = self.index(new.key);
        let worth_keeping = |old: &&mut Entry| (old.key != new.key, old.key != 0, old.depth);
        if let Some(old) = self.buckets[index].iter_mut().min_by_key(worth_keeping) {
            self.entries += usize::from(old.key != new.key);
            *old = new;
        }
        if self.entries > self.buckets.len() && self.buckets.len() < BUCKETS {
            self.split();
        }
    }

    /// The key's low bits, less the highest of them if that bucket has not been split off yet.
    fn index(&self, key: u64) -> usize {
        let size = self.buckets.len().next_power_of_two();
        let index = key as usize & (size - 1);
        let is_split = index < self.buckets.len();
        if is_split { index } else { index - size / 2 }
    }

    fn split(&mut self) {
        let new = self.buckets.len();
        let bit = 1 << new.ilog2();
        let old = self.buckets[new - bit].each_mut();
        let moved = old.map(|entry| match entry.key as usize & bit {
            0 => Entry::default(),
            _ => std::mem::take(entry),
        });
        self.buckets.push(moved);
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let buckets = std::mem::take(&mut self.buckets);
        self.lender.0.with(|spare| spare.push(buckets));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_outlast_growth_but_not_their_table() {
        let memory = Memory::default();
        let mut rng = fastrand::Rng::with_seed(0);
        let keys: Vec<u64> = (0..10_000).map(|_| rng.u64(1..)).collect();
        let mut table = memory.lend();
        for &key in &keys {
            table.put(Entry {
                key,
                ..Entry::default()
            });
        }
        let kept = |table: &Table| keys.iter().filter_map(|&key| table.get(key)).count();
        assert!(kept(&table) > 9_500, "{}", kept(&table));
        drop(table);
        assert_eq!(kept(&memory.lend()), 0);
    }
}
