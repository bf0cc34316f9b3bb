//! The classic game's choice of a move. Expert searches ever deeper, and tries to solve the game
//! after each depth. The lower levels pick among the best-looking moves.

use fastrand::Rng;

use super::searcher::{ClassicSearch, OnBetter, SearchResult};
use super::{Value, cell_set::CellIndex, level::EASY_BLOCKS, profile::ThreatKind, search::MOVE};
use super::{search_board::SearchBoard, spans::Spans, value::BEST_GUESS};

/// If the two sides together have at most this many places for a line, solving may take seconds.
const FEW_SPANS: usize = 128;

/// How many of the best moves of a drawn position are examined for traps.
const TRAP_CHOICES: usize = 5;

/// The percentage of turns on which Medium is as careless as Easy, if no line is at stake.
const MEDIUM_LAPSES: u8 = 30;

/// How many of the best-looking moves a careless player picks from, and an attentive one.
const CARELESS_CHOICES: usize = 9;
const ATTENTIVE_CHOICES: usize = 4;

impl ClassicSearch {
    pub async fn deepen(
        &mut self,
        moves: &mut [CellIndex],
        on_better: OnBetter<'_>,
    ) -> SearchResult<Value> {
        if let Some(rating) = self.board.exact_rating() {
            return Ok(Value::proved_by(rating).unwrap_or(Value::Draw));
        }
        let start = self.effort;
        let limit = self.limit;
        let cell_count = self.board.rules().cell_count();
        let spans = |side| Spans::of(&self.board, side, cell_count).count();
        let is_small = spans(0) + spans(1) <= FEW_SPANS;
        let full_depth = MOVE * cell_count as i32;
        let mut depth = 0;
        loop {
            depth = (depth + MOVE).min(full_depth);
            let before = self.effort;
            let rating = self.search_root(moves, depth, on_better).await?;
            if let Some(value) = Value::proved_by(rating) {
                return Ok(value);
            }

            // What the solver learns stays in the table, so its next try continues from there.
            let solvers_share = match is_small || depth == full_depth {
                true => 2 * (self.effort - start) + 1000,
                false => (self.effort - before) / 32,
            };
            self.limit = limit.min(self.effort + solvers_share);
            let value = self.solve(moves).await;
            self.limit = limit;
            if value.is_ok() {
                return value;
            }
        }
    }

    /// Brings to the front the move that wins soonest, loses latest, or draws with the most traps.
    pub async fn refine(&mut self, moves: &mut [CellIndex], value: Value, rng: &mut Rng) {
        if moves.len() == 1 || self.board.exact_rating().is_some() {
            return;
        }
        if value == Value::Draw {
            self.pick_trap(moves, rng).await;
        } else if let Ok(length) = self.moves_to_end(value).await {
            // A winner picks a move that wins within `length`, and a loser one that lasts as long.
            let is_lost = usize::from(value == Value::Loss);
            let mut goal = self.goals()[is_lost];
            goal.by = self.board.filled() + length - is_lost;
            _ = self.promote(moves, goal).await;
        }
    }

    /// Brings a random drawing move to the front. The more replies to it lose, the likelier it is.
    async fn pick_trap(&mut self, moves: &mut [CellIndex], rng: &mut Rng) {
        let mut total = 0;
        for rank in 0..moves.len().min(TRAP_CHOICES) {
            let traps = self.count_traps(moves[rank]).await.unwrap_or(0);
            total += traps;
            if traps > 0 && rng.u32(..total) < traps {
                moves.swap(0, rank);
            }
        }
    }

    /// Counts the replies to a move that lose, but not at once. Returns zero if the move loses.
    async fn count_traps(&mut self, cell: CellIndex) -> SearchResult<u32> {
        let [our_win, their_win] = self.goals();
        if self.forces_after(cell, their_win).await? {
            return Ok(0);
        }
        self.board.play(cell);
        let mut traps = 0;
        // None of these replies completes a line: if one did, the move would not be a draw.
        for reply in self.board.one_ply_moves().iter() {
            traps += u32::from(self.forces_after(reply, our_win).await.unwrap_or(false));
        }
        self.board.undo();
        Ok(traps)
    }

    /// Picks a good-looking move, unless a shallow search finds a win or shows that move to lose.
    pub async fn hard_move(
        &mut self,
        moves: &mut [CellIndex],
        rng: &mut Rng,
    ) -> SearchResult<CellIndex> {
        let pick = self.board.attentive_pick(moves, rng);
        if self.board.exact_rating().is_some() {
            return Ok(pick);
        }
        let best = self.search_root(moves, 2 * MOVE, &mut |_, _| {}).await?;
        let picked = self.search_root(&mut [pick], MOVE, &mut |_, _| {}).await?;
        let is_overruled = best > BEST_GUESS || picked < -BEST_GUESS;
        Ok(if is_overruled { moves[0] } else { pick })
    }
}

impl SearchBoard {
    pub(super) fn easy_move(&self, rng: &mut Rng) -> CellIndex {
        let can_win = !self.threats(self.turn(), ThreatKind::Line).is_empty();
        let moves = match !can_win && self.faces(ThreatKind::Line) {
            true if rng.u8(..100) >= EASY_BLOCKS => self.empty(),
            _ => self.one_ply_moves(),
        };
        self.careless_pick(&self.ranked(moves, rng), rng)
    }

    pub(super) fn medium_move(&self, rng: &mut Rng) -> CellIndex {
        let moves = self.ranked(self.one_ply_moves(), rng);
        match rng.u8(..100) < MEDIUM_LAPSES {
            true => self.careless_pick(&moves, rng),
            false => self.attentive_pick(&moves, rng),
        }
    }

    fn careless_pick(&self, ranked: &[CellIndex], rng: &mut Rng) -> CellIndex {
        // Under misère, keeping to the best-looking moves would play too well.
        let choices = match self.rules().is_misere() {
            true => ranked.len(),
            false => ranked.len().min(CARELESS_CHOICES),
        };
        ranked[rng.u32(..choices as u32) as usize]
    }

    /// Picks the best-looking move, or sometimes another that looks nearly as good.
    fn attentive_pick(&self, ranked: &[CellIndex], rng: &mut Rng) -> CellIndex {
        let with_noise = |&cell: &CellIndex| -self.priority(cell) * rng.i32(25..=100);
        let choices = ranked.iter().copied().take(ATTENTIVE_CHOICES);
        choices.min_by_key(with_noise).unwrap_or(ranked[0])
    }
}
