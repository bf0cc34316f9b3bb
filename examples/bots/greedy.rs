use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_bot(Bot::new("Greedy", choose));
}

/// Wins at once if it can, and otherwise takes the first legal cell.
async fn choose(position: Position) -> Option<Cell> {
    let wins = |&cell: &Cell| {
        let mut next = position.clone();
        next.play(cell).is_ok() && next.outcome() == Some(Outcome::Win(position.turn()))
    };
    let winning = position.legal_moves().find(wins);
    winning.or(position.legal_moves().next())
}
