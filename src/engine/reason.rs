//! Why a move is good, as lines that a player can see. No search is involved: in the classic game
//! this file counts marks, and for misère and the other games `tactic.rs` tries a move or two.

use super::{Tactic, Value, tactic};
use crate::rules::{Cell, Line, Mark, Position, Variant};

/// The simplest true explanation of a move, and the lines to draw for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub tactic: Tactic,
    /// What the move is proved to lead to.
    pub value: Option<Value>,
    pub threats: Vec<ThreatLine>,
    /// The cell in which the opponent would have made a fork.
    pub fork: Option<Cell>,
}

/// A place for a line, in which only one side has marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThreatLine {
    pub mark: Mark,
    cells: Vec<Cell>,
    gaps: Vec<Cell>,
}

impl ThreatLine {
    /// Returns the two ends: the left one first or, in a column, the lower one.
    pub(crate) fn ends(&self) -> [Cell; 2] {
        let ends = [self.cells.iter().min(), self.cells.iter().max()];
        ends.map(|end| *end.expect("a line has cells"))
    }

    fn overlaps(&self, other: &Self) -> bool {
        let shared = self.cells.iter().filter(|cell| other.cells.contains(cell));
        self.mark == other.mark && shared.count() > 1
    }
}

impl Reason {
    /// Explains playing `cell`, which is legal, and leads to `value` if that is known.
    pub(crate) fn new(position: &Position, cell: Cell, value: Option<Value>) -> Self {
        Self::rather_than(None, position, cell, value)
    }

    /// Explains playing `cell` instead of `worse`. A fork that both moves stop is not mentioned.
    pub(crate) fn rather_than(
        worse: Option<Cell>,
        position: &Position,
        cell: Cell,
        value: Option<Value>,
    ) -> Self {
        let rules = position.rules();
        let reason = if rules.variant() == Variant::Classic && !rules.is_misere() {
            let found = explain(position, cell, value == Some(Value::Win), worse);
            found.unwrap_or(showing(Tactic::Quiet, Vec::new(), None))
        } else {
            let (tactic, lines) = tactic::find(position, cell);
            showing(tactic, lines.iter().map(completed).collect(), None)
        };
        Self { value, ..reason }
    }

    /// Returns a move with which the side to move wins at once, or else on its next turn.
    pub(crate) fn strongest(position: &Position) -> Option<(Cell, Self)> {
        let with_reason = |cell| (cell, Self::new(position, cell, None));
        if position.rules().is_misere() {
            return None;
        } else if position.rules().variant() != Variant::Classic {
            return tactic::strongest(position).map(with_reason);
        }
        let ours = threats(position, position.turn());
        let wins = ours.iter().filter(|line| line.gaps.len() == 1);
        let cells = wins.map(|line| line.gaps[0]).chain(forks(&ours));
        let mut moves = cells.map(with_reason);
        moves.find(|(_, reason)| matches!(reason.tactic, Tactic::Wins | Tactic::Forks))
    }

    /// In the classic game, if playing `cell` makes the opponent block a line and a fork then follows,
    /// returns the cell of that fork.
    pub(crate) fn fork_after_block(position: &Position, cell: Cell) -> Option<Cell> {
        let rules = position.rules();
        if rules.variant() != Variant::Classic || rules.is_misere() {
            return None;
        }
        let made = through(&threats(position, position.turn()), cell, 2);
        let block = made.first()?.gaps.iter().find(|&&gap| gap != cell)?;
        let (fork, reason) = Self::strongest(&position.after(cell)?.after(*block)?)?;
        (reason.tactic == Tactic::Forks).then_some(fork)
    }

    /// Whether this move answers a threat that the `worse` move leaves open to the opponent.
    pub(crate) fn is_missed_by(&self, worse: Cell, position: &Position) -> bool {
        let defences = [Tactic::Blocks, Tactic::StopsFork, Tactic::StopsTrap];
        let winning_reply = || Self::strongest(&position.after(worse)?);
        defences.contains(&self.tactic) && winning_reply().is_some()
    }
}

fn completed(line: &Line) -> ThreatLine {
    ThreatLine {
        mark: line.mark(),
        cells: line.cells().to_vec(),
        gaps: Vec::new(),
    }
}

/// Explains a move of the classic game, unless the move is quiet. `wins` means a proved win.
fn explain(position: &Position, cell: Cell, wins: bool, worse: Option<Cell>) -> Option<Reason> {
    let ours = threats(position, position.turn());
    let theirs = threats(position, position.turn().other());
    let finished = through(&ours, cell, 1);
    let made = through(&ours, cell, 2);
    let blocked = through(&theirs, cell, 1);
    let remaining = left_after(&theirs, Some(cell));
    let mut unblocked = remaining.clone();
    unblocked.retain(|line| line.gaps.len() == 1);
    let is_safe = unblocked.is_empty();

    if !finished.is_empty() {
        return Some(showing(Tactic::Wins, finished, None));
    } else if is_safe && is_fork(&made) {
        return Some(showing(Tactic::Forks, [blocked, made].concat(), None));
    } else if !is_safe {
        let lines = (!blocked.is_empty()).then(|| [blocked, unblocked].concat())?;
        return Some(showing(Tactic::BlocksOne, lines, None));
    } else if !blocked.is_empty() {
        return Some(showing(Tactic::Blocks, blocked, None));
    } else if wins {
        return (!made.is_empty()).then(|| showing(Tactic::Presses, made, None));
    }

    // Show a fork that the worse move allows and, if there is a choice, the fork in `cell` itself.
    let is_allowed = |lines, fork| is_fork(&left_after(&through(lines, fork, 2), worse));
    let open_forks = forks(&remaining);
    if open_forks.is_empty() {
        let stopped = forks(&theirs).into_iter();
        let allowed = stopped.filter(|&fork| is_allowed(&theirs, fork));
        let fork = allowed.min_by_key(|&fork| fork != cell)?;
        let lines = through(&theirs, fork, 2);
        return Some(showing(Tactic::StopsFork, lines, Some(fork)));
    }
    let forced_reply = made.first()?.gaps.iter().find(|&&gap| gap != cell)?;
    let is_in_time = !open_forks.contains(forced_reply);
    let outrun = open_forks.into_iter();
    let fork = outrun.min_by_key(|&fork| !is_allowed(&remaining, fork))?;
    let lines = [made, through(&remaining, fork, 2)].concat();
    is_in_time.then(|| showing(Tactic::OutrunsFork, lines, Some(fork)))
}

/// Returns the lines of one side that lack no more than two marks.
fn threats(position: &Position, mark: Mark) -> Vec<ThreatLine> {
    let threat = |cells: Vec<Cell>| {
        let mut gaps = cells.clone();
        gaps.retain(|&cell| position.get(cell) != Some(mark));
        let is_open = gaps.iter().all(|&cell| position.get(cell).is_none());
        (is_open && gaps.len() <= 2).then_some(ThreatLine { mark, cells, gaps })
    };
    position.grid().spans().filter_map(threat).collect()
}

/// Returns the lines that lack exactly `gaps` marks, one of which is in `cell`.
fn through(lines: &[ThreatLine], cell: Cell, gaps: usize) -> Vec<ThreatLine> {
    let is_wanted = |line: &&ThreatLine| line.gaps.len() == gaps && line.gaps.contains(&cell);
    lines.iter().filter(is_wanted).cloned().collect()
}

/// Returns the lines that are still open after the other side has played `defence`.
fn left_after(lines: &[ThreatLine], defence: Option<Cell>) -> Vec<ThreatLine> {
    let is_open = |line: &&ThreatLine| defence.is_none_or(|cell| !line.gaps.contains(&cell));
    lines.iter().filter(is_open).cloned().collect()
}

/// Whether these lines, which all pass through one cell, need different cells to complete them.
fn is_fork(lines: &[ThreatLine]) -> bool {
    lines.iter().any(|line| line.gaps != lines[0].gaps)
}

/// Returns the cells in which a mark would make a fork of these lines, in order.
fn forks(lines: &[ThreatLine]) -> Vec<Cell> {
    let mut cells = Vec::from_iter(lines.iter().flat_map(|line| &line.gaps).copied());
    cells.sort();
    cells.dedup();
    cells.retain(|&cell| is_fork(&through(lines, cell, 2)));
    cells
}

/// Makes a reason. Overlapping lines are merged, because a player sees an open three as one threat.
fn showing(tactic: Tactic, lines: Vec<ThreatLine>, fork: Option<Cell>) -> Reason {
    let mut threats: Vec<ThreatLine> = Vec::new();
    for line in lines {
        match threats.iter_mut().find(|threat| line.overlaps(threat)) {
            Some(threat) => threat.cells.extend(line.cells),
            None => threats.push(line),
        }
    }
    Reason {
        tactic,
        value: None,
        threats,
        fork,
    }
}
