//! What is drawn over an enlarged board: four curtains in the background colour, which hide the
//! cells outside the frame, and the button that shows the whole board again.
//!
//! The curtains are UI nodes, so they also stop presses from reaching the cells under them.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use crate::language::phrase;
use crate::ui::{BUTTON, Caption, ViewStep, button, icons, put, responsive, set_shown};
use crate::view::Zoom;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Zoom>.or_eager(resource_changed::<ClearColor>);
    let show = show_overlay.run_if(has_changed);
    app.add_systems(Startup, spawn_overlay)
        .add_systems(Update, show.in_set(ViewStep::Marks));
}

#[derive(Component)]
struct WhileZoomed;

/// A curtain uses `ClearColor`, not a `ThemeColor`, so it matches a background that a plugin set.
#[derive(Component)]
struct Curtain;

fn spawn_overlay(mut commands: Commands) {
    let sides: [fn(Rect, Vec2) -> Rect; 4] = [
        |frame, window| Rect::new(0.0, 0.0, window.x, frame.min.y),
        |frame, window| Rect::new(0.0, frame.max.y, window.x, window.y),
        |frame, window| Rect::new(0.0, 0.0, frame.min.x, window.y),
        |frame, window| Rect::new(frame.max.x, 0.0, window.x, window.y),
    ];
    for side in sides {
        let place = responsive(move |layout, node| put(node, side(layout.frame, layout.window)));
        let name = Name::new("Curtain");
        commands.spawn((name, Curtain, WhileZoomed, place, GlobalZIndex(-2)));
    }

    let corner = responsive(|layout, node| {
        let corner = Vec2::new(layout.frame.max.x - BUTTON - 4.0, layout.frame.min.y + 4.0);
        put(node, Rect::from_corners(corner, corner + BUTTON));
    });
    let caption = Caption::icon(icons::WHOLE, phrase("whole-board"));
    let whole = button(caption, |mut zoom: ResMut<Zoom>| zoom.show_whole_board());
    commands
        .spawn((Name::new("Zoom"), WhileZoomed, corner, TabGroup::new(5)))
        .with_child(whole.prominent());
}

fn show_overlay(
    zoom: Res<Zoom>,
    background: Res<ClearColor>,
    mut nodes: Query<&mut Node, With<WhileZoomed>>,
    mut curtains: Query<&mut BackgroundColor, With<Curtain>>,
) {
    for node in &mut nodes {
        set_shown(node, zoom.is_zoomed_in());
    }
    for mut curtain in &mut curtains {
        curtain.set_if_neq(BackgroundColor(background.0));
    }
}
