//! What comes with an enlarged board: curtains over all of it that is outside its frame, and the
//! button that shows the whole board again.
//!
//! The curtains are UI nodes, so they also stop presses from reaching the cells under them.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::Zoom;
use crate::view::ui::{Caption, button, icons, put, responsive, set_shown};
use crate::view::{BUTTON, ViewStep, words};

pub(super) fn plugin(app: &mut App) {
    let show = show_frame.run_if(resource_changed::<Zoom>.or_eager(resource_changed::<ClearColor>));
    app.add_systems(Startup, spawn_frame)
        .add_systems(Update, show.in_set(ViewStep::Marks));
}

#[derive(Component)]
struct WhileZoomed;

/// It takes `ClearColor`, not a `ThemeColor`, so that it matches a background that a plugin has set.
#[derive(Component)]
struct Curtain;

fn spawn_frame(mut commands: Commands) {
    let sides: [fn(Rect, Vec2) -> Rect; 4] = [
        |frame, window| Rect::new(0.0, 0.0, window.x, frame.min.y),
        |frame, window| Rect::new(0.0, frame.max.y, window.x, window.y),
        |frame, window| Rect::new(0.0, 0.0, frame.min.x, window.y),
        |frame, window| Rect::new(frame.max.x, 0.0, window.x, window.y),
    ];
    for side in sides {
        let place = responsive(move |it, node| put(node, side(it.frame, it.window)));
        commands.spawn((
            Name::new("Curtain"),
            Curtain,
            WhileZoomed,
            place,
            GlobalZIndex(-2),
        ));
    }

    let corner = responsive(|layout, node| {
        let corner = Vec2::new(layout.frame.max.x - BUTTON - 4.0, layout.frame.min.y + 4.0);
        put(node, Rect::from_corners(corner, corner + BUTTON));
    });
    let caption = Caption::icon(icons::WHOLE, words::WHOLE_BOARD);
    let whole = button(caption, |mut zoom: ResMut<Zoom>| zoom.show_whole_board());
    commands
        .spawn((Name::new("Zoom"), WhileZoomed, corner, TabGroup::new(5)))
        .with_child(whole.prominent_if(|| true));
}

fn show_frame(
    zoom: Res<Zoom>,
    background: Res<ClearColor>,
    mut nodes: Query<&mut Node, With<WhileZoomed>>,
    mut curtains: Query<&mut BackgroundColor, With<Curtain>>,
) {
    for node in &mut nodes {
        set_shown(node, zoom.is_in());
    }
    for mut curtain in &mut curtains {
        curtain.set_if_neq(BackgroundColor(background.0));
    }
}
