//! Whether the desktop is light or dark. One that does not say counts as dark.

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

use crate::interface::{Device, InputSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_window.in_set(InputSystems::Gather));
    #[cfg(target_os = "linux")]
    portal::follow(app);
}

fn follow_window(
    new: Query<&Window, Added<bevy::window::RawHandleWrapper>>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut device: ResMut<Device>,
) {
    let at_first = new.iter().filter_map(|window| window.window_theme);
    // On Linux, winit's theme is that of its own title bar.
    for theme in at_first.chain(changes.read().map(|change| change.theme)) {
        if cfg!(not(target_os = "linux")) {
            device.prefers_light = theme == WindowTheme::Light;
        }
    }
}

/// On Linux the XDG settings portal knows.
#[cfg(target_os = "linux")]
mod portal {
    use std::{
        sync::{
            Arc,
            atomic::{AtomicBool, Ordering::Relaxed},
        },
        thread,
    };

    use bevy::prelude::*;
    use dark_light::Mode;

    use crate::{
        interface::{Device, InputSystems},
        platform::frames::waker,
    };

    /// It asks on a thread of its own, since a portal can be slow to answer.
    pub(super) fn follow(app: &mut App) {
        let Some(wake) = waker(app.world()) else {
            return;
        };
        let is_light = Arc::new(AtomicBool::new(false));
        let answer = is_light.clone();
        thread::spawn(move || {
            let changes = dark_light::subscribe();
            for mode in dark_light::detect()
                .into_iter()
                .chain(changes.iter().flat_map(|it| it.iter()))
            {
                // GNOME's light style is reported as no preference.
                answer.store(mode != Mode::Dark, Relaxed);
                wake();
            }
        });
        let report = move |mut device: ResMut<Device>| {
            device.set_if_neq(Device {
                prefers_light: is_light.load(Relaxed),
                ..*device
            });
        };
        app.add_systems(Update, report.in_set(InputSystems::Gather));
    }
}
