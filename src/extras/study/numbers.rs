//! The button that shows each mark's move number in a review. The choice is saved.

use bevy::prelude::*;

use crate::options::{read_option, write_option};
use crate::save_parts::{Fields, SavePart, add_save_part};
use crate::{ui::*, view::Review};

pub(super) fn plugin(app: &mut App) {
    let spawn = spawn_button.after(super::strip::spawn_strip);
    app.init_resource::<ShowsNumbers>()
        .add_plugins(add_save_part::<ShowsNumbers>)
        .add_systems(OnEnter(Review::Open), spawn);
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct ShowsNumbers(pub bool);

fn spawn_button(mut commands: Commands) {
    let toggle = |mut shows: ResMut<ShowsNumbers>| shows.0 = !shows.0;
    let numbers = button(Caption::words("123".into(), phrase("move-numbers")), toggle)
        .checked_if(|shows: Res<ShowsNumbers>| shows.0);
    commands.spawn((
        numbers,
        Slot::LessonHeader,
        icon_width(),
        DespawnOnExit(Review::Open),
    ));
}

impl SavePart for ShowsNumbers {
    fn read(save: &Fields) -> Option<Self> {
        Some(Self(read_option(save, "move_numbers").unwrap_or_default()))
    }

    fn write(&self, save: &mut Fields) {
        write_option(save, "move_numbers", self.0.then_some(true).into());
    }
}
