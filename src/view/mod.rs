//! What is on the screen: the board in the 2D world, and the text and buttons in Bevy's UI.
//!
//! The view always shows the final picture of the present position. Animations only add a
//! [`Pose`] to it.

mod board;
mod button;
mod chrome;
mod faces;
mod highlights;
mod icons;
mod labels;
mod layout;
mod marks;
mod outline;
mod panels;
mod shape;
mod status;
mod text;
mod theme;
mod wording;

use bevy::{asset::AssetEventSystems, camera::CameraUpdateSystems, prelude::*, ui::UiSystems};

pub use board::{BoardCell, BoardView, GridLine};
pub(crate) use button::Control;
pub use button::Fill;
pub use highlights::Ghost;
pub use marks::{PlacedMark, WinningLine};
pub(crate) use outline::{Item, ItemKind, Outline};
pub use shape::{Pose, Shape};
pub use theme::Theme;
pub(crate) use wording::TITLE;

use crate::{
    game::{Board, GameSystems},
    interface::{self, Advice, Panel, Reviewing},
};
use layout::Layout;

/// Draws the board, the status and the controls, with a 2D camera of its own.
pub struct ViewPlugin;

/// Within [`GameSystems::Present`], where entities are spawned and despawned to match the game.
/// After it, a [`MarkPlaced`](crate::game::MarkPlaced) has its mark entity.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ViewSystems;

/// In [`PostUpdate`], where themes and poses become materials and colours.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PaintSystems;

/// In [`PostUpdate`], where the `Outline` is brought up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OutlineSystems;

impl Plugin for ViewPlugin {
    fn build(&self, app: &mut App) {
        interface::require(app);
        app.add_plugins((theme::plugin, text::plugin, shape::plugin))
            .init_resource::<Layout>()
            .init_resource::<Outline>()
            .configure_sets(Update, ViewSystems.in_set(GameSystems::Present))
            .configure_sets(
                PostUpdate,
                PaintSystems
                    .before(AssetEventSystems)
                    .before(CameraUpdateSystems)
                    .before(TransformSystems::Propagate)
                    .before(UiSystems::Prepare),
            )
            .configure_sets(PostUpdate, OutlineSystems.after(UiSystems::PostLayout))
            .add_systems(Startup, (spawn_camera, chrome::spawn_chrome));

        let relaid = || resource_changed::<Layout>;
        let recoloured = || resource_changed::<Theme>.or_eager(relaid());
        let moved = || resource_changed::<Board>.or_eager(resource_changed::<Reviewing>);
        let board = (
            board::spawn_board.run_if(relaid()),
            board::fit_board.run_if(recoloured()),
            (marks::show_lines, marks::show_marks)
                .chain()
                .run_if(moved().or_eager(recoloured())),
            highlights::show_highlights,
            labels::show_labels.run_if(resource_changed::<Advice>.or_eager(relaid())),
        );
        let controls = (
            chrome::place_chrome.run_if(relaid()),
            panels::spawn_panel.run_if(resource_changed::<Panel>),
            panels::place_panel.run_if(resource_changed::<Panel>.or_eager(relaid())),
            (status::show_status, status::show_note, faces::update_faces),
            (
                button::draw_faces,
                button::choose_fills,
                button::point_cursor,
            ),
            button::show_turn,
        );
        let systems = (
            theme::choose_theme,
            layout::lay_out,
            board.chain(),
            controls.chain(),
        );
        app.add_systems(Update, systems.chain().in_set(ViewSystems))
            .add_systems(PostUpdate, button::paint_fills.in_set(PaintSystems))
            .add_systems(PostUpdate, outline::describe_screen.in_set(OutlineSystems));
    }
}

fn spawn_camera(mut commands: Commands) {
    // Shapes and UI smooth their own edges.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}
