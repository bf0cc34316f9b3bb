//! Keeps the board and the signed series in step. The friend's move becomes a `MoveEvent`, and a
//! mark that the player has placed becomes a signed move.

use bevy::{prelude::*, window::RequestRedraw};

use super::{LiveGame, LiveStep, LocalPlayer, Seat};
use crate::game::session::{Allowed, Control, EarlyEnd, Game, Origin, SetControl};
use crate::game::{Board, History, MarkPlaced, MoveEvent, Player, Players};
use crate::rules::{Mark, Position};

pub(super) fn plugin(app: &mut App) {
    let keep_awake = keep_awake.run_if(resource_exists::<LiveGame>);
    app.add_systems(Update, follow_series.in_set(LiveStep::Follow))
        .add_systems(Update, sign_move.in_set(LiveStep::Act))
        .add_systems(Update, keep_awake.in_set(LiveStep::Show));
}

/// Makes the board show the signed game. This undoes any move that a plugin made for the friend.
fn follow_series(
    live: Res<LiveGame>,
    board: Res<Board>,
    history: Res<History>,
    mut show: MessageWriter<SetControl>,
    mut moves: MessageWriter<MoveEvent>,
) {
    let shown = board.as_position();
    let game = &live.player.series().game;
    // The last move is played visibly, unless the game was just opened or a move was taken back.
    let is_behind = history.control().is_some() && !live.is_added() && !shown.goes_on_from(game);
    let before = is_behind.then(|| game.before_last_move()).flatten();
    let start = before.as_ref().unwrap_or(game);
    let wanted = control_of(&live.player, start);
    let is_set = history.control().map(|control| &control.game) == Some(&wanted.game);
    if history.control() != Some(&wanted) {
        show.write(SetControl(Some(wanted)));
    }
    if is_set && let Some(&cell) = game.moves().get(start.moves().len()) {
        let mark = start.turn();
        moves.write(MoveEvent { cell, mark });
    }
}

pub(super) fn sign_move(
    mut placed: MessageReader<MarkPlaced>,
    board: Res<Board>,
    mut live: ResMut<LiveGame>,
) {
    let before = || board.as_position().before_last_move();
    if let Some(placed) = placed.read().last()
        && before().as_ref() == Some(&live.player.series().game)
    {
        live.act(|player| player.play(placed.cell));
    }
}

/// Requests another frame while the board is behind the signed game.
fn keep_awake(live: Res<LiveGame>, history: Res<History>, mut frame: MessageWriter<RequestRedraw>) {
    if history.control() != Some(&control_of(&live.player, &live.player.series().game)) {
        frame.write(RequestRedraw);
    }
}

/// Describes the live game at `position` in the form that the game session needs.
pub(super) fn control_of(player: &LocalPlayer, position: &Position) -> Control {
    let series = player.series();
    let [x, o] = [Mark::X, Mark::O].map(|mark| series.seat_of(mark));
    let occupant = |seat| match player.seat_to_move_from() == Some(seat) {
        true => Player::Human,
        false => Player::Friend,
    };
    let players = Players::new(occupant(Seat::Host), occupant(Seat::Guest));
    let players = match x {
        Seat::Host => players,
        Seat::Guest => players.swap(),
    };
    let is_over = player.is_over();
    let resigner = player.pair.resigner();
    let early_end = match (resigner, player.leaver()) {
        (Some(seat), _) => Some(EarlyEnd::Resigned(series.mark_of(seat))),
        (None, Some(seat)) if !is_over => Some(EarlyEnd::Left(series.mark_of(seat))),
        _ => None,
    };
    // The score cards add only a result that is on the board, so a resignation is added here.
    let resignation = player.pair.outcome().filter(|_| resigner.is_some());
    let score = resignation.map_or(series.score, |outcome| series.score_with(outcome));
    Control {
        game: Game {
            id: player.series_id,
            origin: Origin::Elsewhere,
            early_end,
            ..Game::new(position, players)
        },
        allowed: Allowed {
            moves: player.leaver().is_none() && resigner.is_none(),
            undo: !is_over && player.may_ask(),
            redo: false,
            hints: false,
            review: is_over || early_end.is_some(),
            scoring: true,
            rematch: is_over && (player.may_ask() || player.is_asked()),
        },
        earlier: [x as usize, o as usize, 2].map(|index| score[index]),
    }
}
