//! The picker: one press chooses a game, and the next chooses the opponent and starts it.

mod custom;
mod games;
mod opponents;

use bevy::prelude::*;

pub(crate) use opponents::{FriendByLink, player_caption, player_list};

use crate::game::Board;
use crate::language::setting;
use crate::rules::{Position, Rules};
use crate::ui::*;
use crate::view::{picture::Picture, view_of};

pub(crate) const GAMES_PAGE: Panel = Panel::named("games");
const CUSTOM_PAGE: Panel = Panel::named("custom").opened_from(&GAMES_PAGE);
const OPPONENTS_PAGE: Panel = Panel::named("opponents").opened_from(&GAMES_PAGE);
/// The same page, when its Back button leads to Custom.
const CUSTOM_OPPONENTS_PAGE: Panel = OPPONENTS_PAGE.opened_from(&CUSTOM_PAGE);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PickedRules>()
        .add_plugins((games::plugin, custom::plugin, opponents::plugin))
        .add_button(picker_button())
        .add_key(key("P", toggle(GAMES_PAGE)).help(phrase("choose-a-game")));
}

/// The game that is being set up. The board does not change until an opponent is chosen.
#[derive(Resource, Default)]
struct PickedRules(Rules);

/// The button is in the top bar at every size, and its words are the rules in force.
fn picker_button() -> GameButton {
    let caption = |board: Res<Board>| {
        let name = view_of(board.rules()).board_name(board.rules());
        let spoken = setting(phrase("game"), name.in_full());
        let label = ButtonLabel {
            words: name.title,
            detail: name.detail,
            has_chevron: true,
            ..default()
        };
        Caption::new(CaptionKind::Label(label), spoken)
    };
    // Its margin pushes the rest of the bar to the right.
    let size = responsive(|_, node| {
        node.max_width = px(264);
        node.margin.right = auto();
    });
    button(Phrase::default(), open(GAMES_PAGE))
        .caption_from(caption)
        .flex(BUTTON, 1.0)
        .at(Slot::Picker, size)
}

/// A square for a `Picture`, with a margin in the background's colour. `side` is the whole square's.
fn picture_frame(side: fn(&Layout) -> f32, content: impl Bundle) -> impl Bundle {
    let frame = responsive(move |layout, node| {
        *node = square_frame(side(layout), 10.0);
        // In a low window there may be no room for a picture.
        if side(layout) < BUTTON {
            node.display = Display::None;
        }
    });
    let inner = responsive(move |layout, node| {
        *node = square_frame((side(layout) * 0.88).round(), 0.0);
    });
    let inner = children![(inner, content)];
    (frame, ThemeColor::Background, Pickable::IGNORE, inner)
}

/// Pictures these rules: by the game's own picture if they are its usual ones, or by the empty board.
fn preview(rules: Rules) -> Picture {
    let game = view_of(rules);
    Picture(match rules == game.usual_rules() {
        true => game.pictured(),
        false => Position::new(rules),
    })
}

/// Takes the spare room at the top of a page, so that the buttons are down where a thumb is.
fn spare_room() -> Node {
    Node {
        flex_grow: 1.0,
        min_height: px(0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column()
    }
}
