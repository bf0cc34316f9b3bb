//! Whether a Linux desktop is light or dark, and wants high contrast. The XDG settings portal knows;
//! winit knows only the theme of its own title bar. A desktop that does not say counts as dark.

use std::{sync::Arc, sync::atomic::AtomicBool, sync::atomic::Ordering::Relaxed, thread};

use bevy::prelude::*;
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

use crate::{input::queue::GatherInput, options::Device, platform::waker};

const APPEARANCE: &str = "org.freedesktop.appearance";
const SCHEME: &str = "color-scheme";
const CONTRAST: &str = "contrast";
const DARK: u32 = 1;
const HIGH: u32 = 1;

#[derive(Default)]
struct Appearance {
    is_light: AtomicBool,
    has_contrast: AtomicBool,
}

/// The portal is asked on a separate thread, since it can be slow to answer.
pub(super) fn plugin(app: &mut App) {
    let Some(event_loop) = app.world().get_resource() else {
        return;
    };
    let wake = waker(Some(event_loop));
    let appearance = Arc::new(Appearance::default());
    let answer = appearance.clone();
    thread::spawn(move || {
        watch(|key, value| {
            match key {
                // GNOME's light style is reported as no preference.
                SCHEME => answer.is_light.store(value != DARK, Relaxed),
                CONTRAST => answer.has_contrast.store(value == HIGH, Relaxed),
                _ => return,
            }
            wake();
        })
    });
    let report = move |mut device: ResMut<Device>| {
        device.set_if_neq(Device {
            prefers_light: appearance.is_light.load(Relaxed),
            prefers_contrast: appearance.has_contrast.load(Relaxed),
            ..*device
        });
    };
    app.add_systems(PreUpdate, report.in_set(GatherInput::Platform));
}

/// Reports the two settings now, and then every change to an appearance setting that is a number.
fn watch(report: impl Fn(&str, u32)) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, APPEARANCE)])?;
    // An old portal has only `Read`. Newer ones deprecate it in favour of `ReadOne`.
    let now = [SCHEME, CONTRAST].into_iter().filter_map(|key| {
        let read = |method| portal.call::<_, _, OwnedValue>(method, &(APPEARANCE, key));
        Some((key.into(), read("ReadOne").or_else(|_| read("Read")).ok()?))
    });
    let later = changes.filter_map(|signal| {
        let (_, key, value): (String, String, OwnedValue) = signal.body().deserialize().ok()?;
        Some((key, value))
    });
    for (key, value) in now.chain(later) {
        // `Read` wraps the number in a second `Value`, which `downcast` unwraps too.
        if let Ok(number) = Value::from(value).downcast() {
            report(&key, number);
        }
    }
    Ok(())
}
