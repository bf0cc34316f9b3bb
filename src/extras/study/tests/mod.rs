//! What reviews say, checked against other solvers. `tests/game/review/` checks the screen.

mod large_boards;
mod nine_cells;
