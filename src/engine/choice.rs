//! The classic game's choice of a move. For Expert it joins `search.rs` and `proof.rs` into one
//! [`Searcher`]. The lower levels pick among the best-looking moves.

use fastrand::Rng;

use super::budget::{Budget, SearchResult};
use super::network::is_gomoku;
use super::pruning::MOVE;
use super::search::{ClassicSearch, Expectation};
use super::value::{BEST_GUESS, INFINITE, Rating};
use super::{Level, Value, cell_set::CellIndex, deepening::Round, level::EASY_BLOCKS};
use super::{cell_set::cell_at, move_order::Candidate, searcher::Searcher};
use super::{profile::ThreatKind, search_board::SearchBoard, spans::Spans};

/// If the two sides together have at most this many places for a line, solving may take seconds.
const FEW_SPANS: usize = 128;

/// How many of the best moves of a drawn position are examined for traps.
const TRAP_CHOICES: usize = 5;

/// The percentage of turns on which Medium is as careless as Easy, if no line is at stake.
const MEDIUM_LAPSES: u8 = 30;

/// How many of the best-looking moves a careless player picks from, and an attentive one.
const CARELESS_CHOICES: usize = 9;
const ATTENTIVE_CHOICES: usize = 4;

impl Searcher for ClassicSearch<'_> {
    fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    fn ordered_moves(&mut self, rng: &mut Rng) -> Vec<CellIndex> {
        let mut moves = self.board.ranked(self.board.sensible_moves(), rng);
        self.guide.reorder(&self.board, &mut moves);
        if self.board.opens_gomoku() {
            moves.sort_by_key(|&cell| !self.board.is_in_the_middle(cell));
        }
        moves
    }

    fn weaker_move(
        &mut self,
        level: Level,
        moves: &[CellIndex],
        rng: &mut Rng,
    ) -> SearchResult<CellIndex> {
        match level {
            Level::Easy => Ok(self.board.easy_move(rng)),
            Level::Medium => Ok(self.board.medium_move(rng)),
            Level::Hard | Level::Expert => self.hard_move(&mut moves.to_vec(), rng),
        }
    }

    fn obvious_value(&self) -> Option<Value> {
        let rating = self.board.exact_rating()?;
        Some(Value::proved_by(rating).unwrap_or(Value::Draw))
    }

    fn breadth(&self, round: i32) -> usize {
        match self.board.opens_gomoku() {
            true => 1,
            false => self.guide.pruning().root_moves(self.depth_of(round)),
        }
    }

    fn rate_move(
        &mut self,
        cell: CellIndex,
        rank: usize,
        round: i32,
        best: Rating,
    ) -> SearchResult<Rating> {
        let (candidate, window) = (Candidate::ranked(cell, rank), (best, INFINITE));
        self.try_move(
            candidate,
            self.depth_of(round),
            window,
            Expectation::MainLine,
        )
    }

    fn solvers_share(&self, round: i32, effort_of_round: u64, effort_in_all: u64) -> u64 {
        let cell_count = self.board.rules().cell_count();
        let spans = |side| Spans::of(&self.board, side, cell_count).count();
        let is_deepest = self.depth_of(round) == self.depth_of(round + 1);
        match is_deepest || spans(0) + spans(1) <= FEW_SPANS {
            true => 2 * effort_in_all + 1000,
            false => effort_of_round / 32,
        }
    }

    fn solve(&mut self, moves: &mut [CellIndex]) -> SearchResult<Value> {
        self.prove_value(moves)
    }

    fn promote_within(
        &mut self,
        moves: &mut [CellIndex],
        is_attacking: bool,
        length: usize,
    ) -> SearchResult<bool> {
        let mut goal = self.goals()[usize::from(!is_attacking)];
        goal.by = goal.by.min(self.board.filled() + length);
        match self.board.exact_rating() {
            // Every listed move is then as good as the others. One that ends the game must not be played.
            Some(_) => Ok(self.can_force(goal)? == is_attacking),
            None => self.promote(moves, goal),
        }
    }

    fn moves_to_end(&mut self, value: Value) -> SearchResult<usize> {
        self.count_moves_to_end(value)
    }

    /// Brings to the front the move that wins soonest, loses latest, or draws with the most traps.
    fn refine(&mut self, moves: &mut [CellIndex], value: Value, rng: &mut Rng) {
        if moves.len() == 1 || self.board.exact_rating().is_some() {
            return;
        }
        if value == Value::Draw {
            self.pick_trap(moves, rng);
        } else if let Ok(length) = self.moves_to_end(value) {
            // A winner picks a move that wins within `length`, and a loser one that lasts as long.
            let is_lost = usize::from(value == Value::Loss);
            let mut goal = self.goals()[is_lost];
            goal.by = self.board.filled() + length - is_lost;
            _ = self.promote(moves, goal);
        }
    }
}

impl ClassicSearch<'_> {
    /// No round looks further ahead than the board has cells.
    fn depth_of(&self, round: i32) -> i32 {
        MOVE * (round + 1).min(self.board.rules().cell_count() as i32)
    }

    /// Brings a random drawing move to the front. The more replies to it lose, the likelier it is.
    fn pick_trap(&mut self, moves: &mut [CellIndex], rng: &mut Rng) {
        let mut total = 0;
        for rank in 0..moves.len().min(TRAP_CHOICES) {
            let traps = self.count_traps(moves[rank]).unwrap_or(0);
            total += traps;
            if traps > 0 && rng.u32(..total) < traps {
                moves.swap(0, rank);
            }
        }
    }

    /// Counts the replies to a move that lose, but not at once. Returns zero if the move loses.
    fn count_traps(&mut self, cell: CellIndex) -> SearchResult<u32> {
        let [our_win, their_win] = self.goals();
        if self.forces_after(cell, their_win)? {
            return Ok(0);
        }
        self.board.play(cell);
        let mut traps = 0;
        // None of these replies completes a line: if one did, the move would not be a draw.
        for reply in self.board.one_ply_moves().iter() {
            traps += u32::from(self.forces_after(reply, our_win).unwrap_or(false));
        }
        self.board.undo(cell);
        Ok(traps)
    }

    /// Picks a good-looking move, unless a shallow search finds a win or shows that move to lose.
    fn hard_move(&mut self, moves: &mut [CellIndex], rng: &mut Rng) -> SearchResult<CellIndex> {
        let pick = self.board.attentive_pick(moves, rng);
        if self.board.exact_rating().is_some() {
            return Ok(pick);
        }
        let best = Round::new(1).finish(self, moves)?;
        let picked = Round::new(0).finish(self, &mut [pick])?;
        let is_overruled = best > BEST_GUESS || picked < -BEST_GUESS;
        Ok(if is_overruled { moves[0] } else { pick })
    }
}

impl SearchBoard {
    /// No search is deep enough to see why the middle is the best start, so first moves at Gomoku
    /// are not compared. The middle ones are listed first.
    fn opens_gomoku(&self) -> bool {
        self.filled() == 0 && is_gomoku(self.rules())
    }

    /// Whether a cell is the board's centre, or next to it.
    fn is_in_the_middle(&self, cell: CellIndex) -> bool {
        let (rules, cell) = (self.rules(), cell_at(self.rules(), cell));
        let is_middle = |index: u8, count: u8| (2 * index + 1).abs_diff(count) <= 2;
        is_middle(cell.column(), rules.width()) && is_middle(cell.row(), rules.height())
    }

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
