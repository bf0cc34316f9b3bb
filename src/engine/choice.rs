//! The engine at full strength: ever deeper searches, with a try at solving the game after each.

use fastrand::Rng;

use super::thinker::{Spent, Thinker};
use super::{Analysis, Value};
use super::{search::MOVE, spans::Spans, spots::Spot, value::Rating};
use crate::rules::Cell;

/// With no more spans than this left to both sides, the game may well be solved in seconds.
const FEW_SPANS: usize = 128;

/// The effort for choosing among moves that all keep the value.
const POLISH: u64 = 100_000;

/// How many of the best moves of a drawn position are looked at for traps.
const TRAP_CHOICES: usize = 5;

impl Thinker {
    /// Reports ever better choices among `moves`, until there is nothing more to learn.
    pub(super) async fn choose(
        &mut self,
        mut moves: Vec<Spot>,
        mut rng: Rng,
        mut report: impl FnMut(Analysis),
    ) {
        self.allow(u64::MAX);
        let mut report = |best, value| report(Analysis { best, value });
        let on_better = |best, _| report(Some(best), None);
        let Ok(value) = self.deepen(&mut moves, on_better).await else {
            return;
        };
        let mut report = |best| report(Some(best), Some(value));
        report(self.board.cell(moves[0]));
        self.allow(POLISH);
        if let Ok(Some(spot)) = self.polish(&moves, value, &mut rng).await {
            report(self.board.cell(spot));
        }
    }

    /// Works until the value is proved or the effort is spent, keeping the best move in front.
    pub(super) async fn deepen(
        &mut self,
        moves: &mut [Spot],
        mut on_better: impl FnMut(Cell, Rating),
    ) -> Result<Value, Spent> {
        if let Some(rating) = self.board.verdict() {
            return Ok(Value::proved_by(rating).unwrap_or(Value::Draw));
        }
        let (start, limit) = (self.effort, self.limit);
        let end = self.board.rules().cell_count();
        let spans = |side| Spans::of(&self.board, side, end).count();
        let is_small = spans(0) + spans(1) <= FEW_SPANS;
        let mut depth = 0;
        loop {
            depth = (depth + MOVE).min(MOVE * end as i32);
            let before = self.effort;
            let rating = self.search_root(moves, depth, &mut on_better).await?;
            if let Some(value) = Value::proved_by(rating) {
                return Ok(value);
            }

            // What the solver learns stays in the table, so its next try goes on from there.
            let share = if is_small || depth as usize >= MOVE as usize * end {
                2 * (self.effort - start) + 1000
            } else {
                (self.effort - before) / 32
            };
            self.limit = limit.min(self.effort + share);
            let solution = self.solve(moves).await;
            self.limit = limit;
            if let Ok((value, best)) = solution {
                let rank = moves.iter().position(|&spot| spot == best);
                moves[..=rank.unwrap_or(0)].rotate_right(1);
                return Ok(value);
            }
        }
    }

    /// The move that wins soonest, loses latest, or draws with a chance of more.
    async fn polish(
        &mut self,
        moves: &[Spot],
        value: Value,
        rng: &mut Rng,
    ) -> Result<Option<Spot>, Spent> {
        let us = self.board.turn();
        match value {
            _ if moves.len() == 1 || self.board.verdict().is_some() => Ok(None),
            Value::Win => {
                let end = self.length_of_win(us).await?;
                self.first_where(moves, us, end, true).await
            }
            Value::Loss => {
                let end = self.length_of_win(1 - us).await?;
                self.first_where(moves, 1 - us, end - 1, false).await
            }
            Value::Draw => Ok(self.set_trap(moves, rng).await),
        }
    }

    /// Draws lots among moves that keep the draw, with a lot for every way to go wrong after each.
    async fn set_trap(&mut self, moves: &[Spot], rng: &mut Rng) -> Option<Spot> {
        let (mut chosen, mut lots) = (None, 0);
        for &spot in moves.iter().take(TRAP_CHOICES) {
            let traps = self.traps(spot).await.unwrap_or(0);
            lots += traps;
            if traps > 0 && rng.u32(..lots) < traps {
                chosen = Some(spot);
            }
        }
        chosen
    }

    /// How many replies to a move lose, and not just to the next move. Zero if the move loses.
    async fn traps(&mut self, spot: Spot) -> Result<u32, Spent> {
        let (us, end) = (self.board.turn(), self.board.rules().cell_count());
        if self.wins_after(spot, 1 - us, end).await? {
            return Ok(0);
        }
        self.board.play(spot);
        let mut traps = 0;
        // No such reply completes a line: if one did, the move would not be a draw.
        for reply in self.board.unhurried_moves().iter() {
            traps += u32::from(self.wins_after(reply, us, end).await.unwrap_or(false));
        }
        self.board.undo();
        Ok(traps)
    }
}
