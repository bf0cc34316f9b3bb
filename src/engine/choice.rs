//! The classic game's choice of a move: ever deeper searches, with a try at solving it after each.

use fastrand::Rng;

use super::searcher::{OnBetter, Searcher, Work};
use super::thinker::{Spent, Thinker};
use super::{Level, Value, search::MOVE, spans::Spans, spots::Spot};
use crate::rules::Cell;

/// With no more spans than this left to both sides, the game may well be solved in seconds.
const FEW_SPANS: usize = 128;

/// How many of the best moves of a drawn position are looked at for traps.
const TRAP_CHOICES: usize = 5;

impl Searcher for Thinker {
    fn allow(&mut self, effort: u64) -> Work<'_, ()> {
        Box::pin(self.allow(effort))
    }

    fn play(&mut self, cell: Cell) {
        self.board.play(self.board.spot(cell));
    }

    fn undo(&mut self) {
        self.board.undo();
    }

    fn first_impression(&self, rng: &mut Rng) -> Vec<Spot> {
        self.board.first_impression(rng)
    }

    fn fall_short<'a>(
        &'a mut self,
        level: Level,
        moves: &'a [Spot],
        rng: &'a mut Rng,
    ) -> Work<'a, Result<Spot, Spent>> {
        Box::pin(self.play_as(level, moves, rng))
    }

    fn deepen<'a>(
        &'a mut self,
        moves: &'a mut [Spot],
        on_better: OnBetter<'a>,
    ) -> Work<'a, Result<Value, Spent>> {
        Box::pin(self.deepen(moves, on_better))
    }

    fn polish<'a>(
        &'a mut self,
        moves: &'a [Spot],
        value: Value,
        rng: &'a mut Rng,
    ) -> Work<'a, Result<Option<Spot>, Spent>> {
        Box::pin(self.polish(moves, value, rng))
    }

    fn length(&mut self, value: Value) -> Work<'_, Result<usize, Spent>> {
        let winner = self.board.turn() ^ usize::from(value == Value::Loss);
        Box::pin(async move { Ok(self.length_of_win(winner).await? - self.board.filled()) })
    }
}

impl Thinker {
    async fn deepen(
        &mut self,
        moves: &mut [Spot],
        mut on_better: OnBetter<'_>,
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
