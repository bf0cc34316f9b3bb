//! The options: a few pages with a tab each, and the button in the top bar that opens them.

mod added;
pub(crate) mod language;
mod look;
mod players;

use bevy::prelude::*;

use added::AddedOptions;
pub(crate) use added::options_that_are_on;
pub use added::{AddOption, GameOption, option_is_on};
pub(crate) use look::{in_last_row, spawn_look_page};
pub(crate) use players::{PlayerChoices, player_button, spawn_players_page};

use crate::ui::*;
use crate::view::share::ShareOverride;

pub(crate) const PLAYERS_PAGE: Panel = Panel::named("players");
pub(crate) const LOOK_PAGE: Panel = Panel::named("look");
pub(crate) const SHARING_PAGE: Panel = Panel::named("sharing");
const ADDED_PAGE: Panel = Panel::named("added options");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((players::plugin, look::plugin, language::plugin))
        .add_button(options_button())
        .add_key(key("O", toggle(PLAYERS_PAGE)).help(phrase("keys-options")));
}

pub(super) fn spawn_page<'a>(commands: &'a mut Commands, page: Panel) -> EntityCommands<'a> {
    let tab = |page, name| {
        let tab = button(name, open(page)).checked_if(in_state(page));
        tab.flex(0.0, 1.0)
    };
    let tabs = [
        tab(PLAYERS_PAGE, phrase("players")),
        tab(LOOK_PAGE, phrase("look")),
        // `share.rs` makes that page. An app with no `PlatformPlugin` has no clipboard, and lacks it.
        tab(SHARING_PAGE, phrase("sharing")).shown_if(resource_exists::<ShareOverride>),
        tab(ADDED_PAGE, phrase("more")).shown_if(resource_exists::<AddedOptions>),
    ];
    spawn_with_header(commands, page, phrase("options"), tabs)
}

fn options_button() -> GameButton {
    fn has_words(layout: &Layout) -> bool {
        layout.column.width() >= 440.0
    }
    let caption = |layout: Res<Layout>| match has_words(&layout) {
        true => phrase("options").into(),
        false => Caption::icon(icons::OPTIONS, phrase("options")),
    };
    let size = top_bar_width(|layout| if has_words(layout) { 84.0 } else { BUTTON });
    let options = button(phrase("options"), open(PLAYERS_PAGE));
    options.caption_from(caption).at(Slot::Options, size)
}
