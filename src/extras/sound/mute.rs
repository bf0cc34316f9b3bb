//! The mute button in the top bar and on the Look page, the M key, and the saved mute setting.

use bevy::prelude::*;

use crate::options::{Muted, read_option, write_option};
use crate::save_parts::{Fields, SavePart};
use crate::ui::{icons::Icon, *};
use crate::view::options::{LOOK_PAGE, in_last_row, spawn_look_page};

// The strokes of the loudspeaker icon.
const BASE: &[(f32, f32)] = &[(5., 13.), (2., 13.), (2., 7.), (5., 7.)];
const CONE: &[(f32, f32)] = &[(5., 7.), (10., 3.), (10., 17.), (5., 13.)];
const NEAR_WAVE: &[(f32, f32)] = &[(14., 8.), (14., 12.)];
const FAR_WAVE: &[(f32, f32)] = &[(18., 5.), (18., 15.)];
const CROSS_DOWN: &[(f32, f32)] = &[(14., 8.), (19., 13.)];
const CROSS_UP: &[(f32, f32)] = &[(14., 13.), (19., 8.)];
const ON: Icon = &[BASE, CONE, NEAR_WAVE, FAR_WAVE];
const OFF: Icon = &[BASE, CONE, CROSS_DOWN, CROSS_UP];

pub(super) fn plugin(app: &mut App) {
    // Where the top bar has no room for the button, the Look page still has it.
    let fits = |layout: Res<Layout>| layout.column.width() >= 380.0;
    app.add_button(mute_button().shown_if(fits).at(Slot::Mute, icon_width()))
        .add_key(key("M", toggle_sound).help(phrase("keys-sound")))
        .add_systems(
            OnEnter(LOOK_PAGE),
            spawn_on_look_page.after(spawn_look_page),
        );
}

fn toggle_sound(mut muted: ResMut<Muted>) {
    muted.0 = !muted.0;
}

fn mute_button() -> GameButton {
    GameButton::new(phrase("sound"), toggle_sound)
        .caption_from(|muted: Res<Muted>| {
            Caption::icon(if muted.0 { OFF } else { ON }, phrase("sound"))
        })
        .checked_if(|muted: Res<Muted>| !muted.0)
}

fn spawn_on_look_page(mut commands: Commands) {
    commands.spawn(in_last_row(phrase("sound"), mute_button()));
}

impl SavePart for Muted {
    fn read(save: &Fields) -> Option<Self> {
        Some(Self(read_option(save, "sound") == Some(false)))
    }

    fn write(&self, save: &mut Fields) {
        write_option(save, "sound", (!self.0).into());
    }
}
