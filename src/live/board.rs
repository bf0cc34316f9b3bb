//! The board and the table follow each other. The friend's move becomes a `MoveEvent`, and a mark
//! that the player has placed becomes a signed move.

use bevy::{prelude::*, window::RequestRedraw};

use super::party::Party;
use super::session::{Live, LiveStep};
use super::table::Seat;
use crate::game::session::{Allowed, Control, Game, Origin, SetControl, Stop};
use crate::game::{Board, History, MarkPlaced, MoveEvent, Player, Players};
use crate::rules::{Mark, Position};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_table.in_set(LiveStep::Follow))
        .add_systems(Update, sign_move.in_set(LiveStep::Act))
        .add_systems(
            Update,
            ask_for_frame
                .run_if(resource_exists::<Live>)
                .in_set(LiveStep::Tell),
        );
}

/// Whatever else is on the board gives way to the table, such as a move that a plugin made for the
/// friend.
fn follow_table(
    live: Res<Live>,
    board: Res<Board>,
    history: Res<History>,
    mut show: MessageWriter<SetControl>,
    mut moves: MessageWriter<MoveEvent>,
) {
    let (shown, game) = (board.as_position(), &live.party.table().game);
    // A game that is opened, or that has lost a move, is set at once. Otherwise its last move is played.
    let is_behind = history.control().is_some() && !live.is_added() && !shown.goes_on_from(game);
    let before = is_behind.then(|| game.before_last_move()).flatten();
    let start = before.as_ref().unwrap_or(game);
    let wanted = control_of(&live.party, start);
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
    mut live: ResMut<Live>,
) {
    let before = || board.as_position().before_last_move();
    if let Some(placed) = placed.read().last()
        && before().as_ref() == Some(&live.party.table().game)
    {
        live.act(|party| party.play(placed.cell));
    }
}

/// The board may need another frame to catch up.
fn ask_for_frame(live: Res<Live>, history: Res<History>, mut redraw: MessageWriter<RequestRedraw>) {
    if history.control() != Some(&control_of(&live.party, &live.party.table().game)) {
        redraw.write(RequestRedraw);
    }
}

/// The game as the session sees it, at `position`.
pub(super) fn control_of(party: &Party, position: &Position) -> Control {
    let table = party.table();
    let player = |seat| match party.seat_to_move_from() == Some(seat) {
        true => Player::Human,
        false => Player::Friend,
    };
    let players = Players::new(player(Seat::Host), player(Seat::Guest));
    let [x, o] = [Mark::X, Mark::O].map(|mark| table.seat_of(mark));
    let players = match x {
        Seat::Host => players,
        Seat::Guest => players.swap(),
    };
    let is_over = party.is_over();
    let resigner = party.pair.resigner();
    let stop = match (resigner, party.leaver()) {
        (Some(seat), _) => Some(Stop::Resigned(table.mark_of(seat))),
        (None, Some(seat)) if !is_over => Some(Stop::Left(table.mark_of(seat))),
        _ => None,
    };
    // The score cards add only a result that is on the board, so a resignation is added here.
    let resignation = party.pair.outcome().filter(|_| resigner.is_some());
    let score = resignation.map_or(table.score, |outcome| table.score_with(outcome));
    Control {
        game: Game {
            id: party.series_id,
            origin: Origin::Elsewhere,
            stop,
            ..Game::new(position, players)
        },
        allowed: Allowed {
            moves: party.leaver().is_none() && resigner.is_none(),
            undo: !is_over && party.may_ask(),
            redo: false,
            hints: false,
            scoring: true,
            rematch: is_over && (party.may_ask() || party.is_asked()),
        },
        earlier: [x as usize, o as usize, 2].map(|index| score[index]),
    }
}
