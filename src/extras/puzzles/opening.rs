//! The ways to a puzzle: the Daily puzzle button, its key, and a link to a day.

use bevy::{prelude::*, window::RequestRedraw};

use super::calendar::{Clock, Day};
use super::{PuzzleStep, attempt::Attempt, attempt::is_on_board};
use crate::platform::{ClaimedLinks, Opened};
use crate::view::{Advice, Review, controls::is_players_own, picker::GAMES_PAGE};
use crate::{game::History, prelude::*, ui::*};

pub(super) const LINK_MARKER: &str = "#puzzle=";

/// In a column at least this wide, two offers have room beside a short note.
const WIDE_COLUMN: f32 = 500.0;

pub(super) fn plugin(app: &mut App) {
    let offer = daily_button().shown_if(is_players_own.and_then(is_offered).and_then(has_room));
    let spawn_in_picker = |mut commands: Commands| {
        commands.spawn((daily_button(), Slot::PickerTitle, offer_width()));
    };
    let open = (open_links, notice_play).in_set(PuzzleStep::Open);
    app.init_resource::<LastPlayed>()
        .add_button(offer.at(Slot::SpareOffer, offer_width()))
        .add_key(
            key("D", open_todays)
                .help(phrase("daily-puzzle"))
                .listed_after("G"),
        )
        .add_systems(OnEnter(GAMES_PAGE), spawn_in_picker)
        .add_systems(Update, open);
    let mut claimed = app.world_mut().get_resource_or_init::<ClaimedLinks>();
    claimed.0.push(LINK_MARKER);
}

/// The day on which the player last made a move or opened a game in this window, puzzles aside.
#[derive(Resource, Default)]
struct LastPlayed(Option<Day>);

fn daily_button() -> GameButton {
    let caption = |layout: Res<Layout>, board: Res<Board>, panel: Res<State<Panel>>| {
        let is_beside_text = !board.moves().is_empty() || *panel != Panel::CLOSED;
        let words = match is_beside_text && layout.column.width() < WIDE_COLUMN {
            true => phrase("daily-puzzle-folded"),
            false => phrase("daily-puzzle"),
        };
        Caption::words(words, phrase("daily-puzzle"))
    };
    button(Phrase::default(), open_todays).caption_from(caption)
}

/// The puzzle is offered on an empty board, and on whatever the player first sees each day.
fn is_offered(
    board: Res<Board>,
    advice: Res<Advice>,
    clock: Res<Clock>,
    played: Res<LastPlayed>,
) -> bool {
    advice.text.is_none() && (board.moves().is_empty() || played.0 != Some(clock.today()))
}

fn has_room(
    board: Res<Board>,
    layout: Res<Layout>,
    notes: Query<&Text, With<NoteText>>,
    buttons: Query<(&Slot, &Node)>,
) -> bool {
    let is_other_offer =
        |(slot, node): (&Slot, &Node)| *slot == Slot::Offer && node.display != Display::None;
    let has_no_note = notes.iter().all(|note| note.0.is_empty());
    let has_room_for_two =
        board.moves().is_empty() && (has_no_note || layout.column.width() >= WIDE_COLUMN);
    has_room_for_two || !buttons.iter().any(is_other_offer)
}

fn notice_play(
    mut placed: MessageReader<MarkPlaced>,
    mut set: MessageReader<PositionSet>,
    history: Res<History>,
    clock: Res<Clock>,
    mut played: ResMut<LastPlayed>,
    mut had_puzzle: Local<bool>,
) {
    let moves = placed
        .read()
        .filter(|placed| history.players().is_human(placed.mark));
    let changes = set.read().filter(|set| set.cause != Cause::Restore);
    let has_puzzle = is_on_board(&history);
    if moves.count() + changes.count() > 0 && !has_puzzle && !*had_puzzle {
        played.0 = Some(clock.today());
    }
    *had_puzzle = has_puzzle;
}

fn open_todays(mut commands: Commands, clock: Res<Clock>) {
    open_puzzle(&mut commands, clock.today(), &clock);
}

fn open_puzzle(commands: &mut Commands, day: Day, clock: &Clock) {
    commands.insert_resource(Attempt::new(day, clock));
    commands.set_state_if_neq(Panel::CLOSED);
    commands.set_state_if_neq(Review::Closed);
    commands.write_message(RequestRedraw);
}

fn open_links(mut commands: Commands, mut texts: MessageReader<Opened>, clock: Res<Clock>) {
    let links = texts
        .read()
        .filter_map(|Opened(text)| text.split_once(LINK_MARKER));
    let Some((_, rest)) = links.last() else {
        return;
    };
    let date = rest
        .split(|sign: char| !sign.is_ascii_digit() && sign != '-')
        .next();
    let refusal = match date.unwrap_or_default().parse::<Day>() {
        Ok(day) if day <= clock.latest_day().max(clock.today()) => {
            return open_puzzle(&mut commands, day, &clock);
        }
        Ok(_) => phrase("puzzle-not-out"),
        Err(()) => phrase("puzzle-link-damaged"),
    };
    commands.queue(|world: &mut World| world.resource_mut::<Notice>().show(refusal));
}
