//! The games in which the digit keys have a meaning of their own. They take over from `digits.rs`.

mod gravity;
mod ultimate;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((gravity::plugin, ultimate::plugin));
}
