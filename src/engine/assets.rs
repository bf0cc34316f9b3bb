//! The engine's files in `assets/engine/`, which are compiled into the program.
//!
//! The game's own wasm leaves them out, so that they do not delay a page's first move. The engine's
//! worker has them, and is fetched later.

const ARE_INCLUDED: bool = cfg!(any(not(target_arch = "wasm32"), feature = "worker"));

pub(super) const FOUR_IN_A_ROW_BOOK: &[u8] = match ARE_INCLUDED {
    true => include_bytes!("../../assets/engine/four-in-a-row.book"),
    false => &[],
};

pub(super) const GOMOKU_WEIGHTS: &[u8] = match ARE_INCLUDED {
    true => include_bytes!("../../assets/engine/gomoku.weights"),
    false => &[],
};
