//! What is on the screen: the board in the 2D world, and the text and buttons in Bevy's UI.
//!
//! The view always shows the current position as it looks once all animations have ended. An
//! animation only adds a [`Pose`] on top of that.

mod advice;
mod aim;
mod announcements;
mod board;
pub(crate) mod controls;
mod description;
pub(crate) mod games;
mod help;
mod human_turn;
mod note;
pub(crate) mod options;
pub(crate) mod picker;
mod picture;
mod pose;
pub(crate) mod posing;
mod refusals;
mod result;
mod review;
mod score_cards;
pub(crate) mod share;
mod shown;
mod status;
mod themes;
mod thinking;
mod title;
pub(crate) mod words;
mod your_games;
mod zoom;

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::state::{app::StatesPlugin, state::FreelyMutableState};
use bevy::{prelude::*, window::PrimaryWindow, window::RequestRedraw};

use crate::game::{Board, GameState, GameSystems};
use crate::inspectors::ShowToInspectors;
use crate::ui::{self, Content, Layout, Panel, ViewStep};
pub use crate::ui::{AddButton, Fill, GameButton, PanelOpened, Theme, ViewSystems};
pub use board::{BoardCell, BoardView, Ghost, GridLine, Leaving, MarkLook, PlacedMark};
pub use board::{Shape, WinningLine};
pub use games::ultimate::{PlayableBoard, WonBoard};
pub use options::{AddOption, GameOption, option_is_on};
pub use score_cards::{ScoreCard, ScoreNumber};
pub use {games::vanishing::VanishesNext, note::NoteText, pose::Pose};
pub use {status::StatusText, themes::Themes, thinking::Thinking};

pub(crate) use review::{OpenToTries, Review, TryMove};
pub(crate) use themes::{DARK_THEME, LIGHT_THEME, ThemeList};
pub(crate) use your_games::{ExtraGame, ExtraGames};
pub(crate) use {advice::Advice, aim::*, announcements::Announcement, board::TakesMarkLook};
pub(crate) use {description::*, human_turn::*, note::ExtraNote};
pub(crate) use {games::view_of, zoom::Zoom};

/// Draws the board, the status and the controls, with a 2D camera of its own.
pub struct ViewPlugin;

impl Plugin for ViewPlugin {
    fn build(&self, app: &mut App) {
        require(app);
        posing::require(app);
        app.configure_sets(Update, ViewSystems.in_set(GameSystems::Present))
            .register_required_components::<Fill, Pose>()
            .add_systems(Update, lay_out.in_set(ViewStep::Prepare))
            .add_plugins((ui::drawing_plugin::<GameState>, themes::plugin))
            .add_plugins((zoom::plugin, board::plugin, games::plugin, advice::plugin))
            .add_plugins((status::plugin, title::plugin, note::plugin, result::plugin))
            .add_plugins((score_cards::plugin, review::plugin, your_games::plugin))
            .add_plugins((picker::plugin, picture::plugin, options::plugin))
            .add_plugins((help::plugin, refusals::plugin))
            .add_plugins((announcements::plugin, description::plugin));
    }
}

/// Adds the state that input, the platform and the extras share with the view. Each of them calls
/// this, so that it also works in an app with no `ViewPlugin`. Only the first call has any effect.
pub(crate) fn require(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    if app.world().contains_resource::<Advice>() {
        return;
    }
    app.init_state::<Review>()
        .init_resource::<OpenToTries>()
        .add_message::<TryMove>()
        .init_resource::<Advice>()
        .insert_resource(Thinking(None))
        .show_to_inspectors::<Thinking>()
        .init_resource::<ExtraNote>()
        .init_resource::<ExtraGames>()
        .init_resource::<options::PlayerChoices>()
        .init_resource::<FirstTap>()
        .init_resource::<ChosenArea>()
        .init_resource::<InputFocus>()
        .init_resource::<InputFocusVisible>()
        .add_message::<RequestRedraw>()
        .add_plugins((
            ui::state_plugin,
            crate::options::plugin,
            crate::language::plugin,
        ))
        .add_plugins((human_turn::plugin, controls::plugin))
        .add_systems(Last, (wake::<GameState>, wake::<Panel>, wake::<Review>));
}

/// Asks for another frame while a change of state is queued, since Bevy applies it in that frame.
fn wake<S: FreelyMutableState>(next: Res<NextState<S>>, mut redraw: MessageWriter<RequestRedraw>) {
    if !matches!(*next, NextState::Unchanged) {
        redraw.write(RequestRedraw);
    }
}

fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    board: Res<Board>,
    advice: Res<Advice>,
    mut layout: ResMut<Layout>,
    scale: ResMut<UiScale>,
) {
    let rules = board.rules();
    let game = view_of(rules);
    let labels = [game.row_label(rules, 0), game.column_label(rules, 0)];
    let has_gutter = BVec2::from(labels.map(|label| label.is_some()));
    let content = match advice.is_lesson() {
        true if advice.position.is_some() => Content::LessonAndList,
        true => Content::Lesson,
        false => Content::Game,
    };
    layout.set_if_neq(Layout::new(&window, rules, has_gutter, content));
    let mut scale = scale.map_unchanged(|scale| &mut scale.0);
    scale.set_if_neq(layout.scale);
}
