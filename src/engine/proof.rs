//! Solving a position outright, by asking one question at a time: can this side force a win, and
//! by this move? Nothing is guessed, and a move is skipped only if it cannot change the answer.

use std::cmp::Reverse;

use super::thinker::{Spent, Thinker};
use super::{Value, search_board::Side, spans::Spans, spots::Spot, table::Entry, value::win_at};

impl Thinker {
    /// The value of the position, and the first of `moves` that keeps it.
    pub(super) async fn solve(&mut self, moves: &[Spot]) -> Result<(Value, Spot), Spent> {
        let (us, end) = (self.board.turn(), self.board.rules().cell_count());
        if self.wins(us, end).await?
            && let Some(spot) = self.first_where(moves, us, end, true).await?
        {
            return Ok((Value::Win, spot));
        }
        Ok(match self.first_where(moves, 1 - us, end, false).await? {
            Some(spot) => (Value::Draw, spot),
            None => (Value::Loss, moves[0]),
        })
    }

    /// How many marks the board holds at the end, if `winner` hurries and the loser holds out.
    pub(super) async fn length_of_win(&mut self, winner: Side) -> Result<usize, Spent> {
        let mut end = self.board.filled() + 1;
        while end < self.board.rules().cell_count() && !self.wins(winner, end).await? {
            end += 1;
        }
        Ok(end)
    }

    /// The first of `moves` after which [`Self::wins`] gives this answer.
    pub(super) async fn first_where(
        &mut self,
        moves: &[Spot],
        attacker: Side,
        end: usize,
        answer: bool,
    ) -> Result<Option<Spot>, Spent> {
        for &spot in moves {
            if self.wins_after(spot, attacker, end).await? == answer {
                return Ok(Some(spot));
            }
        }
        Ok(None)
    }

    /// What [`Self::wins`] says once this move is played.
    pub(super) async fn wins_after(
        &mut self,
        spot: Spot,
        attacker: Side,
        end: usize,
    ) -> Result<bool, Spent> {
        self.board.play(spot);
        let wins = Box::pin(self.wins(attacker, end)).await;
        self.board.undo();
        wins
    }

    /// Whether `attacker` can force a win by the time the board holds `end` marks.
    async fn wins(&mut self, attacker: Side, end: usize) -> Result<bool, Spent> {
        self.spend(1).await?;
        let is_attacking = self.board.turn() == attacker;
        if let Some(rating) = self.board.verdict() {
            return Ok(if is_attacking { rating } else { -rating } >= win_at(end));
        }
        // The question is part of the key, which also keeps these entries from the other search's.
        let question = (2 * end + attacker + 1) as u64;
        let key = self.board.symmetric_key() ^ question.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if let Some(entry) = self.table.get(key) {
            return Ok(entry.rating != 0);
        }

        let start = self.effort;
        self.spend(self.board.rules().cell_count() as u64 / 8)
            .await?;
        let wins = if self.is_hopeless(attacker, end) {
            false
        } else {
            // The attacker needs one move that wins, and the defender one that does not lose.
            let moves = self.telling_moves(end);
            let found = self
                .first_where(&moves, attacker, end, is_attacking)
                .await?;
            found.is_some() == is_attacking
        };
        self.table.put(Entry {
            key,
            rating: wins.into(),
            depth: 2 * (self.effort - start).ilog2() as i16,
            ..Entry::default()
        });
        Ok(wins)
    }

    fn is_hopeless(&self, attacker: Side, end: usize) -> bool {
        if self.board.rules().is_misere() {
            Spans::of(&self.board, 1 - attacker, end).count() == 0
        } else {
            Spans::of(&self.board, attacker, end).can_be_blocked(&self.board)
        }
    }

    /// The moves that could decide the question, likeliest first.
    fn telling_moves(&self, end: usize) -> Vec<Spot> {
        let weights = Spans::weights(&self.board, end);
        let mut moves: Vec<Spot> = self.board.sensible_moves().iter().collect();
        if self.board.rules().is_misere() {
            moves.sort_by_key(|&spot| weights[spot]);
        } else {
            // A mark in a dead cell is a pass, and any other mark is at least as good as none.
            moves.retain(|&spot| weights[spot] > 0);
            moves.sort_by_key(|&spot| Reverse(weights[spot]));
        }
        moves
    }
}
