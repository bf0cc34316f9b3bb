//! A proof that lines can all be blocked: give each a pair of its cells, with no cell in two pairs.
//! Whenever the attacker takes one cell of a pair, the blocker takes the other.

use super::spots::{Spot, bits};

/// A set of spans is one `u64`. More than that can seldom be paired anyway.
pub(super) const MOST_SPANS: usize = 64;

/// Looks for a pairing of spans, each given by its empty cells. It is greedy and may miss one.
pub(super) fn exists(spans: &[Vec<Spot>], cell_count: usize) -> bool {
    // The spans through each cell, or none once the cell is in a pair.
    let mut through = vec![0_u64; cell_count];
    let mut unpaired = 0;
    for (index, span) in spans.iter().enumerate() {
        unpaired |= 1 << index;
        span.iter().for_each(|&spot| through[spot] |= 1 << index);
    }
    loop {
        let free = |index: usize| spans[index].iter().copied().filter(|&it| through[it] != 0);
        let Some(tightest) = bits(unpaired).min_by_key(|&index| free(index).count()) else {
            return true;
        };
        // A good pair serves many spans, and takes a cell from few that it does not serve.
        let merit = |&(a, b): &(Spot, Spot)| {
            let (a, b) = (through[a] & unpaired, through[b] & unpaired);
            3 * (a & b).count_ones() as i32 - (a ^ b).count_ones() as i32
        };
        let pairs_with = |a| free(tightest).filter(move |&b| b < a).map(move |b| (a, b));
        let Some((a, b)) = free(tightest).flat_map(pairs_with).max_by_key(merit) else {
            return false;
        };
        unpaired &= !(through[a] & through[b]);
        (through[a], through[b]) = (0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::exists;

    #[test]
    fn spans_may_share_a_whole_pair_but_not_half_of_one() {
        assert!(exists(&[vec![0, 1, 2], vec![1, 2, 3]], 4));
        assert!(exists(&[vec![0, 1], vec![1, 2, 3]], 4));
        assert!(!exists(&[vec![0, 1], vec![1, 2]], 4));
        assert!(!exists(&[vec![0]], 4));
    }
}
