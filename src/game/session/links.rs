//! A link holds a position and nothing else. This finds the kept game that it belongs to.

use super::{Game, Origin, Players, editor::Editor};
use crate::rules::Position;

/// How a link's position relates to a kept game. Where several games fit, as they often do on a
/// small board, the greatest fit wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// The link is several moves ahead of the game. The number is the game's count of moves.
    Continues(usize),
    /// The link is an earlier position of a game that is played by exchanging links.
    Earlier,
    Same,
    /// The link has one move more, as a friend's answer does.
    Answers,
    SameAsOnBoard,
}

pub(super) fn open_link(link: &Position, editor: &mut Editor) {
    let fits = editor.kept.iter().filter_map(|game| {
        let is_on_board = game.id == editor.history.own.id;
        let rank = (fit(link, game, is_on_board)?, is_on_board);
        Some((rank, game))
    });
    // Of equal ranks, `max_by_key` gives the last, which is the game played most recently.
    let Some(((fit, _), game)) = fits.max_by_key(|&(rank, _)| rank) else {
        let mut game = Game::new(link, Players::default());
        if !link.moves().is_empty() {
            mark_as_linked(&mut game);
        }
        return editor.start(game);
    };

    editor.open(game.clone());
    match fit {
        Fit::Same | Fit::SameAsOnBoard => {}
        // Only the board goes back. The kept game stays, and a different move starts a new one.
        Fit::Earlier => editor.history.own.rewind_to(link.moves().len()),
        Fit::Answers | Fit::Continues(_) => editor.edit(|game| {
            game.advance_to(link);
            mark_as_linked(game);
            game.is_correspondence |= fit == Fit::Answers;
        }),
    }
}

/// Marks a game as played by links. Player 1 is then always X, so that both devices agree.
fn mark_as_linked(game: &mut Game) {
    game.origin = Origin::Elsewhere;
    game.opened_with = game.played;
    game.players = Players::default();
}

fn fit(link: &Position, game: &Game, is_on_board: bool) -> Option<Fit> {
    let is_between_humans = game.players.has_same_kinds(Players::default());
    if game.rules != link.rules() || game.played == 0 || !is_between_humans {
        return None;
    }
    let fit = if game.leads_to(link) {
        match link.moves().len() - game.played {
            0 if is_on_board => Fit::SameAsOnBoard,
            0 => Fit::Same,
            _ if would_lose_undone_moves(link, game) => return None,
            1 => Fit::Answers,
            _ => Fit::Continues(game.played),
        }
    } else {
        is_earlier_link(link, game).then_some(Fit::Earlier)?
    };
    game.is_valid().then_some(fit)
}

/// A game that was played here and then taken back may share its first moves with a link by chance.
fn would_lose_undone_moves(link: &Position, game: &Game) -> bool {
    let mut moves = link.moves().iter().zip(&game.moves);
    game.origin != Origin::Elsewhere && moves.any(|(linked, kept)| linked != kept)
}

/// A link with one move is a friend's new game, unless it is the last link opened for this one.
fn is_earlier_link(link: &Position, game: &Game) -> bool {
    let length = link.moves().len();
    let is_not_new = length > 1 || (length == 1 && game.opened_with == 1);
    game.origin == Origin::Elsewhere && is_not_new && game.played_moves().starts_with(link.moves())
}
