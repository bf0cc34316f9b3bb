//! The note: the line under the status, which shows notices, advice and remarks on the game.

use bevy::prelude::*;

use super::status::StatusPart;
use crate::game::session::{Game, KeptGames, Origin};
use crate::game::{Board, History, Winner};
use crate::inspectors::ShowToInspectors;
use crate::language::{Phrase, Words, phrase, sentences};
use crate::rules::{Mark, Outcome, Position, Rules};
use crate::ui::{Layout, Notice, Slot, ThemeColor, ViewStep, regular, text};
use crate::view::{Advice, FirstTap, view_of, words};

pub(super) fn plugin(app: &mut App) {
    app.show_to_inspectors::<NoteText>()
        .add_systems(Startup, spawn_note)
        .add_systems(Update, show_note.in_set(ViewStep::Show));
}

/// Marks the UI text under the status.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct NoteText;

/// What an extra that controls the board has to say about its game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ExtraNote(pub Option<Phrase>);

fn spawn_note(mut commands: Commands) {
    let line = (NoteText, text("", regular(14.0), ThemeColor::Muted));
    let centred = TextLayout::justify(Justify::Center);
    commands.spawn((Name::new("Note"), Slot::Note, line, centred));
}

/// Shows the most urgent of the messages that there are.
fn show_note(
    notice: Res<Notice>,
    first_tap: Res<FirstTap>,
    advice: Res<Advice>,
    extra: Res<ExtraNote>,
    board: Res<Board>,
    winner: Res<Winner>,
    history: Res<History>,
    kept: Res<KeptGames>,
    layout: Res<Layout>,
    language: Res<Words>,
    // The `Without` filter tells Bevy that this is not a text that the status systems write.
    line: Single<
        (&mut Text, &mut TextFont, &mut ThemeColor),
        (With<NoteText>, Without<StatusPart>),
    >,
) {
    let (mut text, mut font, mut color) = line.into_inner();
    let tap_again = first_tap
        .0
        .map(|cell| phrase("tap-again").with("place", words::place(board.rules(), cell)));
    let urgent = notice.text.clone().or(tap_again);
    let is_for_the_player = extra.0.is_some() || is_your_turn(history.game());
    let is_important =
        urgent.is_some() || advice.is_lesson() || is_for_the_player && advice.text.is_none();
    color.set_if_neq(match is_important {
        true => ThemeColor::Text,
        false => ThemeColor::Muted,
    });
    let remark = || remark(board.as_position(), &winner, &history, &kept);
    let message = urgent.or(advice.text.clone()).or(extra.0.clone());
    let message = language.say(&message.unwrap_or_else(remark));
    text.set_if_neq(Text(words::with_looped_l(&message)));
    if layout.is_changed() {
        font.font_size = FontSize::Px(layout.note_font_size());
    }
}

/// Returns the note for when there is no other message. It says whose turn it is, gives the goal
/// at the start, then what the rules ask of each move, and at the end who starts the rematch.
fn remark(position: &Position, winner: &Winner, history: &History, kept: &KeptGames) -> Phrase {
    let game = history.game();
    let rules = position.rules();
    // If the opponent moves first, the opening note stays for one move so that it can be read.
    let is_start =
        game.played <= usize::from(game.players.sorted()[0] != game.players.get(Mark::X));

    let mut all = Vec::from_iter(is_your_turn(game).then_some(phrase("your-turn")));
    match winner.get() {
        _ if game.early_end.is_some() => return Phrase::default(),
        None if game.is_correspondence && game.has_move_to_send() => {
            return phrase("send-and-wait");
        }
        _ if game.origin == Origin::Branch => all.push(phrase("second-try")),
        _ if game.has_changed_hands() => all.push(phrase("changed-hands")),
        Some(outcome) => {
            if let Outcome::Win(mark) = outcome
                && rules.is_misere()
            {
                all.push(words::lost_by_line(mark.other()));
            }
            all.extend(match history.allows().scoring {
                true => Some(words::who_starts_next(game.players)),
                false if game.players.has_friend() => None,
                false => Some(phrase("by-link")),
            });
        }
        None if is_start => {
            let sides = sides(game, kept);
            // Two people who have swapped sides know the goal, and an offer button needs the room.
            let is_rematch = sides.is_some() && game.players.are_alike() && !game.is_by_link();
            all.extend(sides);
            if rules != Rules::CLASSIC && !is_rematch {
                all.push(view_of(rules).goal(rules));
            }
        }
        None if is_your_turn(game) && game.is_by_link() => {
            all.push(words::you_are(position.turn()))
        }
        None => {}
    }
    all.extend(view_of(rules).what_is_next(position));
    sentences(all)
}

/// Whether it is the turn of the one person here, against the computer or a friend elsewhere.
fn is_your_turn(game: &Game) -> bool {
    let is_human = game.players.is_human(Mark::after(game.played));
    let is_friends_move_in = game.is_by_link() && game.played == game.opened_with;
    !game.is_finished() && is_human && (!game.players.are_alike() || is_friends_move_in)
}

/// Says who has which side at the start of a game, unless that goes without saying.
fn sides(game: &Game, kept: &KeptGames) -> Option<Phrase> {
    let players = game.players;
    if is_your_turn(game) {
        return Some(words::you_are(Mark::after(game.played)));
    }
    if players.is_human(Mark::O) && !players.are_alike() {
        return Some(sentences([
            words::who_starts(players),
            words::you_are(Mark::O),
        ]));
    }
    let before = kept.iter().rfind(|other| other.id != game.id)?;
    let is_rematch =
        before.counted && before.rules == game.rules && before.players.swap() == players;
    (is_rematch && players.has_same_kinds(default())).then_some(phrase("sides-swapped"))
}
