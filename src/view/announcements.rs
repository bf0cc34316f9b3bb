//! What a screen reader announces besides the status: the last move, the result and the note.
//!
//! Each announcement has a number, and is spoken when that number is new. The same words can
//! therefore be spoken twice, and a move is not repeated when only the note changes.

use bevy::prelude::*;

use super::result::ResultText;
use crate::game::{Board, Cause, History, MarkPlaced, MarkRemoved, MoveRefused, PositionSet};
use crate::game::{Refusal, Winner};
use crate::language::{Phrase, Words, list, phrase, sentences};
use crate::rules::{Cell, Mark};
use crate::ui::{Notice, ViewStep};
use crate::view::{Advice, NoteText, OutOfTurn, view_of, words};

pub(super) fn plugin(app: &mut App) {
    let announce = (announce_moves, announce_note)
        .chain()
        .after(ViewStep::Write);
    app.init_resource::<Announcements>()
        .add_systems(PostUpdate, announce.before(ViewStep::Describe));
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Announcement {
    pub number: u32,
    pub text: String,
}

#[derive(Resource, Default)]
pub(super) struct Announcements {
    /// The move that was last played, taken back or refused.
    last_move: Announcement,
    result: Announcement,
    note: Announcement,
}

impl Announcements {
    pub(super) fn to_vec(&self) -> Vec<Announcement> {
        let all = [&self.last_move, &self.result, &self.note].into_iter();
        all.filter(|said| !said.text.is_empty()).cloned().collect()
    }

    fn next(&self, text: String) -> Announcement {
        let last = self.last_move.number.max(self.result.number);
        let number = last.max(self.note.number).wrapping_add(1);
        Announcement { number, text }
    }
}

fn announce_moves(
    board: Res<Board>,
    winner: Res<Winner>,
    history: Res<History>,
    advice: Res<Advice>,
    language: Res<Words>,
    mut set: MessageReader<PositionSet>,
    mut removed: MessageReader<MarkRemoved>,
    mut placed: MessageReader<MarkPlaced>,
    mut refused: MessageReader<MoveRefused>,
    mut out_of_turn: MessageReader<OutOfTurn>,
    mut said: ResMut<Announcements>,
    mut earlier_moves: Local<Vec<Cell>>,
) {
    // After a review, the marks that leave the screen are not the moves that Undo takes back.
    let taken_back = earlier_moves.iter().skip(board.moves().len());
    let taken_back = Vec::from_iter(taken_back.rev().copied());
    if board.is_changed() {
        board.moves().clone_into(&mut earlier_moves);
    }
    let removed = Vec::from_iter(removed.read().map(|removal| removal.cell));
    let game = view_of(board.rules());
    let position = board.as_position();
    let played = |mark: Mark, cell: Cell| phrase("played").with("mark", mark).with("cell", cell);
    let mut news = Vec::new();
    match (set.read().last().map(|set| set.cause), board.moves()) {
        (None | Some(Cause::Players | Cause::Review), _) => {}
        (Some(Cause::Undo), _) if (1..=2).contains(&taken_back.len()) => {
            news.push(phrase("taken-back").with("cells", list(taken_back)));
        }
        // An empty board clears the announcement of the last move.
        (_, []) => news.push(Phrase::default()),
        (_, [before @ .., last]) => news.push(played(Mark::after(before.len()), *last)),
    }
    for placed in placed.read() {
        news.push(played(placed.mark, placed.cell));
        news.extend(game.side_effect(position, placed.cell, &removed));
    }
    news.extend(refused.read().filter_map(|refused| match refused.reason {
        Refusal::Taken if game.explain_refusal(position, refused).is_none() => {
            Some(phrase("place-is-taken").with("place", refused.cell))
        }
        Refusal::GameOver => Some(phrase("game-is-over")),
        // Any other refusal is either explained in the note, or was not caused by a player.
        _ => None,
    }));
    news.extend(out_of_turn.read().last().map(|_| match history.control() {
        _ if advice.is_lesson() => phrase("no-move-now"),
        _ if winner.get().is_some() || !history.allows().moves => phrase("game-is-over"),
        Some(_) => phrase("not-your-turn"),
        None => phrase("computers-turn"),
    }));

    // A step of a review clears this announcement, because the note names the move there.
    let is_review_step = advice.is_changed() && advice.position.is_some();
    if !news.is_empty() || is_review_step || language.is_changed() {
        said.last_move = said.next(language.say(&sentences(news)));
    }
}

fn announce_note(
    note: Single<Ref<Text>, With<NoteText>>,
    result: Single<&Text, With<ResultText>>,
    advice: Res<Advice>,
    language: Res<Words>,
    notice: Res<Notice>,
    mut said: ResMut<Announcements>,
) {
    if result.0 != said.result.text {
        said.result = said.next(result.0.clone());
    }
    if !note.is_changed() && !advice.is_changed() && !notice.is_changed() && !language.is_changed()
    {
        return;
    }
    let mut note = note.0.replace(words::LOOPED_L, "l");
    if let Some((text, detail)) = advice.text.as_ref().zip(advice.spoken_detail.clone())
        && language.say(text) == note
    {
        note = language.say(&sentences([note.into(), detail]));
    }
    if note != said.note.text || notice.is_changed() && notice.text.is_some() {
        said.note = said.next(note);
    }
}
