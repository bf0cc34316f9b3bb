//! Whether a Linux desktop is light or dark. The XDG settings portal knows; winit knows only the
//! theme of its own title bar. A desktop that does not say counts as dark.

use std::{sync::Arc, sync::atomic::AtomicBool, sync::atomic::Ordering::Relaxed, thread};

use bevy::prelude::*;
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

use crate::{input::queue::GatherInput, options::Device, platform::frames::waker};

const SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const DARK: u32 = 1;

/// It asks on a thread of its own, since a portal can be slow to answer.
pub(super) fn plugin(app: &mut App) {
    let Some(wake) = app.world().get_resource().map(waker) else {
        return;
    };
    let is_light = Arc::new(AtomicBool::new(false));
    let answer = is_light.clone();
    thread::spawn(move || {
        watch(|scheme| {
            // GNOME's light style is reported as no preference.
            answer.store(scheme != DARK, Relaxed);
            wake();
        })
    });
    let report = move |device: ResMut<Device>| {
        let mut prefers_light = device.map_unchanged(|it| &mut it.prefers_light);
        prefers_light.set_if_neq(is_light.load(Relaxed));
    };
    app.add_systems(PreUpdate, report.in_set(GatherInput::Platform));
}

/// Reports the colour scheme, and then each change of it.
fn watch(report: impl Fn(u32)) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SCHEME.0), (1, SCHEME.1)])?;
    // The portal's first version has only `Read`, which later ones mean to drop.
    let read = |method| portal.call::<_, _, OwnedValue>(method, &SCHEME);
    let now = read("ReadOne").or_else(|_| read("Read"));
    let later = changes.filter_map(|signal| {
        let (_, _, value): (String, String, OwnedValue) = signal.body().deserialize().ok()?;
        Some(value)
    });
    for value in now.into_iter().chain(later) {
        // `Read` wraps the number once more, which `downcast` sees through.
        Value::from(value).downcast().map(&report)?;
    }
    Ok(())
}
