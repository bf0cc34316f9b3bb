//! What moves, hints and reviews can ask of a search, and the state that every search has.

use fastrand::Rng;

use super::cell_set::{CellIndex, index_of};
use super::{Level, Value, value::Rating};
use super::{search_board::SearchBoard, table::TranspositionTable, task::Clock};
use crate::rules::{Cell, Position, Variant};

/// The effort between two checks of the clock: well under a millisecond, even in a browser.
pub(super) const CLOCK_INTERVAL: u64 = 32;

/// The search has used up the effort that it was allowed.
pub(super) struct OutOfEffort;

pub(super) type SearchResult<T> = Result<T, OutOfEffort>;
pub(super) type ClassicSearch = SearchState<SearchBoard>;
pub(super) type VariantSearch = SearchState<Position>;

/// A callback for each move that a search rates above all the moves before it.
pub(super) type OnBetter<'a> = &'a mut (dyn FnMut(CellIndex, Rating) + Send + Sync);

/// A search and its current position. Once the game is over there, nothing may be searched.
pub(super) enum Searcher {
    Classic(Box<ClassicSearch>),
    Variant(VariantSearch),
}

impl Searcher {
    pub fn new(position: &Position, table: TranspositionTable, clock: Clock) -> Self {
        if position.rules().variant() != Variant::Classic {
            return Self::Variant(VariantSearch::new(position.clone(), table, clock));
        }
        let board = SearchBoard::new(position);
        Self::Classic(Box::new(ClassicSearch::new(board, table, clock)))
    }

    /// Lets the searches that follow spend this much more effort, and pauses if a frame is due.
    pub async fn allow(&mut self, effort: u64) {
        match self {
            Self::Classic(search) => search.allow(effort).await,
            Self::Variant(search) => search.allow(effort).await,
        }
    }

    pub fn play(&mut self, cell: Cell) {
        match self {
            Self::Classic(search) => search.board.play(index_of(search.board.rules(), cell)),
            Self::Variant(search) => search.board.play(cell).expect("the move is legal"),
        }
    }

    pub fn undo(&mut self) {
        match self {
            Self::Classic(search) => search.board.undo(),
            Self::Variant(search) => search.undo(),
        }
    }

    /// Returns the moves worth searching, best-looking first. They include a best move.
    pub fn ordered_moves(&self, rng: &mut Rng) -> Vec<CellIndex> {
        match self {
            Self::Classic(search) => search.board.ranked(search.board.sensible_moves(), rng),
            Self::Variant(search) => search.ordered_moves(rng),
        }
    }

    /// Returns the move of a level below Expert, which need not be one of `moves`.
    pub async fn weaker_move(
        &mut self,
        level: Level,
        moves: &[CellIndex],
        rng: &mut Rng,
    ) -> SearchResult<CellIndex> {
        match (self, level) {
            (Self::Classic(search), Level::Easy) => Ok(search.board.easy_move(rng)),
            (Self::Classic(search), Level::Medium) => Ok(search.board.medium_move(rng)),
            (Self::Classic(search), _) => search.hard_move(&mut moves.to_vec(), rng).await,
            (Self::Variant(search), _) => search.weaker_move(level, moves, rng).await,
        }
    }

    /// Searches ever deeper until the value is proved, and keeps the best move first in `moves`.
    pub async fn deepen(
        &mut self,
        moves: &mut [CellIndex],
        on_better: OnBetter<'_>,
    ) -> SearchResult<Value> {
        match self {
            Self::Classic(search) => search.deepen(moves, on_better).await,
            Self::Variant(search) => search.deepen(moves, on_better).await,
        }
    }

    /// Brings to the front the best of the moves that keep a proved `value`, if the effort allows.
    pub async fn refine(&mut self, moves: &mut [CellIndex], value: Value, rng: &mut Rng) {
        match self {
            Self::Classic(search) => search.refine(moves, value, rng).await,
            Self::Variant(search) => search.refine(moves, value).await,
        }
    }

    /// Counts the moves left in a won or lost game, if the winner hurries and the loser delays.
    pub async fn moves_to_end(&mut self, value: Value) -> SearchResult<usize> {
        match self {
            Self::Classic(search) => search.moves_to_end(value).await,
            Self::Variant(search) => search.moves_to_end(value).await,
        }
    }
}

pub(super) struct SearchState<Board> {
    pub(super) board: Board,
    pub(super) table: TranspositionTable,
    /// Work done, counted roughly in moves tried. Unlike time, it is the same on every machine.
    pub(super) effort: u64,
    /// The effort at which a search gives up.
    pub(super) limit: u64,
    clock: Clock,
    next_clock_check: u64,
}

impl<Board> SearchState<Board> {
    pub fn new(board: Board, table: TranspositionTable, clock: Clock) -> Self {
        Self {
            board,
            table,
            effort: 0,
            limit: u64::MAX,
            clock,
            next_clock_check: 0,
        }
    }

    pub async fn allow(&mut self, effort: u64) {
        self.limit = self.effort.saturating_add(effort);
        self.clock.pause_if_due().await;
    }

    /// Counts effort, pauses if a frame is due, and fails once the effort is over the limit.
    pub async fn spend(&mut self, effort: u64) -> SearchResult<()> {
        self.effort += effort;
        if self.effort >= self.next_clock_check {
            self.next_clock_check = self.effort + CLOCK_INTERVAL;
            self.clock.pause_if_due().await;
        }
        (self.effort <= self.limit).then_some(()).ok_or(OutOfEffort)
    }
}
