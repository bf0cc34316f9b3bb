//! Runs each button's conditions in every frame, and stores the results as components.

use bevy::ui::{Checkable, Checked, InteractionDisabled};
use bevy::{prelude::*, state::state::FreelyMutableState, window::RequestRedraw};

use super::{Callback, Caption, Phrase, Prominent, ViewStep, set_shown, tile};

pub(super) fn plugin<S: FreelyMutableState>(app: &mut App) {
    // A condition's input may change late in the frame, just before the app waits for an event.
    let check_again = check_all::<S>.pipe(redraw_if_changed);
    app.add_systems(Update, check_all::<S>.map(drop).in_set(ViewStep::Buttons))
        .add_systems(Last, check_again.ambiguous_with_all());
}

#[derive(Component, Clone, Default)]
pub(super) struct Conditions {
    pub shown: Option<Callback<bool>>,
    pub enabled: Option<Callback<bool>>,
    pub checked: Option<Callback<bool>>,
    pub prominent: Option<Callback<bool>>,
    pub caption: Option<Callback<Caption>>,
}

/// A tile that cannot be pressed, and shows whatever the system `caption` returns.
pub(crate) fn readout<M>(grow: f32, caption: impl IntoSystem<(), Caption, M>) -> impl Bundle {
    let conditions = Conditions {
        caption: Some(Callback::new(caption)),
        ..default()
    };
    (
        tile(0.0, grow),
        Caption::from(Phrase::default()),
        conditions,
    )
}

/// Updates each button from its conditions, and returns whether any button has changed.
fn check_all<S: FreelyMutableState>(
    world: &mut World,
    all: &mut QueryState<(Entity, Ref<Conditions>)>,
) -> bool {
    // Bevy applies a change of state in the next frame. Buttons wait for it before they appear or
    // hide, or their row could shift twice and a quick press could miss.
    let state = world.resource::<State<S>>().get();
    let must_wait = matches!(world.resource(), NextState::PendingIfNeq(next) if state != next);
    let buttons = Vec::from_iter(all.iter(world).filter_map(|(entity, conditions)| {
        let is_due = !must_wait || conditions.is_added() || conditions.shown.is_none();
        is_due.then(|| (entity, Conditions::clone(&conditions)))
    }));
    let mut has_changed = false;
    for (entity, conditions) in buttons {
        let mut ask = |condition: Option<Callback<bool>>| Some(condition?.holds(world));
        let shown = ask(conditions.shown);
        let is_disabled = ask(conditions.enabled) == Some(false);
        let checked = ask(conditions.checked);
        let prominent = ask(conditions.prominent);
        let caption = conditions.caption.and_then(|system| system.run(world));

        let mut button = world.entity_mut(entity);
        if let Some((mut old, new)) = button.get_mut::<Caption>().zip(caption) {
            has_changed |= old.set_if_neq(new);
        }
        if let Some((node, is_shown)) = button.get_mut::<Node>().zip(shown) {
            has_changed |= set_shown(node, is_shown);
        }
        // A checked button is drawn as a prominent one, unless it has an icon to show its state.
        let is_icon = button.get::<Caption>().is_some_and(Caption::is_icon);
        let is_prominent = prominent.or(checked.filter(|_| !is_icon)) == Some(true);
        has_changed |= set_marker(&mut button, InteractionDisabled, is_disabled);
        has_changed |= set_marker(&mut button, Checkable, checked.is_some());
        has_changed |= set_marker(&mut button, Checked, checked == Some(true));
        has_changed |= set_marker(&mut button, Prominent, is_prominent);
    }
    has_changed
}

fn redraw_if_changed(In(has_changed): In<bool>, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write_batch(has_changed.then_some(RequestRedraw));
}

/// Adds or removes a marker, and returns whether that was a change. The caption is then redrawn.
fn set_marker<C: Component>(button: &mut EntityWorldMut, marker: C, is_wanted: bool) -> bool {
    match (is_wanted, button.contains::<C>()) {
        (true, false) => button.insert(marker),
        (false, true) => button.remove::<C>(),
        _ => return false,
    };
    button.modify_component(|_: &mut Caption| ());
    true
}
