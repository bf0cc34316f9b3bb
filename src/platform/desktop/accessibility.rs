//! Screen readers, through Bevy's AccessKit support.
//!
//! Each item of the outline gets a node on an entity of its own, under one parent. Bevy would list
//! the game's scattered entities in no particular order.

use std::{thread, time::Duration};

use accesskit::{Action as Request, Live, Node, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    ecs::entity::EntityHashMap,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    window::{PrimaryWindow, RequestRedraw, WindowCreated},
    winit::accessibility::WinitActionRequestHandlers,
};

use crate::{
    input::{Stroke, Strokes},
    interface::Focus,
    platform::frames::waker,
    view::{Item, ItemKind, Outline, OutlineSystems},
};

const POLL: Duration = Duration::from_millis(100);

/// The cell or button that a node speaks for.
#[derive(Component)]
struct SpeaksFor(Entity);

pub(super) fn plugin(app: &mut App) {
    let is_heard =
        |requested: Option<Res<AccessibilityRequested>>| requested.is_some_and(|it| it.get());
    let publish = publish
        .after(OutlineSystems)
        .before(AccessibilitySystems::Update);
    app.add_message::<ActionRequest>()
        .add_systems(
            PostUpdate,
            publish.run_if(is_heard.and_then(resource_exists::<Outline>)),
        )
        .add_systems(Last, obey.run_if(resource_exists::<Strokes>))
        .add_systems(Update, listen.run_if(on_message::<WindowCreated>));
}

/// Neither a screen reader's arrival nor its requests wake Bevy's loop. A thread watches for both.
fn listen(world: &World) {
    let (Some(wake), Some(handlers), Some(requested)) = (
        world.get_resource().map(waker),
        world.get_resource::<WinitActionRequestHandlers>(),
        world.get_resource::<AccessibilityRequested>().cloned(),
    ) else {
        return;
    };
    let queues: Vec<_> = handlers.values().cloned().collect();
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(5 * POLL);
        }
        wake();
        loop {
            thread::sleep(POLL);
            if queues
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
            {
                wake();
            }
        }
    });
}

fn publish(
    mut commands: Commands,
    (outline, focus): (Res<Outline>, Res<Focus>),
    window: Single<&Window, With<PrimaryWindow>>,
    speakers: Query<(Entity, &SpeaksFor)>,
    mut input_focus: ResMut<InputFocus>,
    mut fixtures: Local<Option<[Entity; 3]>>,
) {
    if !outline.is_changed() && !focus.is_changed() {
        return;
    }
    let [root, status, note] = *fixtures.get_or_insert_with(|| {
        ["Screen", "Status", "Note"].map(|name| commands.spawn(Name::new(name)).id())
    });
    let mut group = Node::new(if outline.panel.is_some() {
        Role::Dialog
    } else {
        Role::Group
    });
    group.set_label(outline.panel.unwrap_or("Game"));
    commands.entity(status).insert(announcement(outline.status));
    commands.entity(note).insert(announcement(&outline.note));

    let mut spare: EntityHashMap<Entity> = speakers.iter().map(|(node, it)| (it.0, node)).collect();
    let mut children = vec![status, note];
    input_focus.clear();
    for item in &outline.items {
        let node = spare
            .remove(&item.entity)
            .unwrap_or_else(|| commands.spawn(SpeaksFor(item.entity)).id());
        commands
            .entity(node)
            .insert(describe(item, window.scale_factor()));
        children.push(node);
        if focus.entity == Some(item.entity) {
            input_focus.set(node, FocusCause::Navigated);
        }
    }
    commands
        .entity(root)
        .insert(AccessibilityNode(group))
        .replace_children(&children);
    for &node in spare.values() {
        commands.entity(node).despawn();
    }
}

fn announcement(words: &str) -> AccessibilityNode {
    let mut node = Node::new(Role::Label);
    node.set_value(words);
    node.set_live(Live::Polite);
    node.into()
}

fn describe(item: &Item, scale_factor: f32) -> AccessibilityNode {
    let is_text = item.kind == ItemKind::Text;
    let mut node = Node::new(if is_text { Role::Label } else { Role::Button });
    let [min, max] =
        [item.rect.min, item.rect.max].map(|corner| (corner * scale_factor).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    if is_text {
        node.set_value(item.name.to_string());
    } else {
        node.set_label(item.name.to_string());
        node.add_action(Request::Click);
        node.add_action(Request::Focus);
    }
    if item.is_disabled {
        node.set_disabled();
    }
    if let Some(is_selected) = item.is_selected {
        node.set_toggled(is_selected.into());
    }
    node.into()
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    speakers: Query<&SpeaksFor>,
    mut strokes: ResMut<Strokes>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        let node = Entity::try_from_bits(request.target_node.0);
        let Some(&SpeaksFor(entity)) = node.and_then(|node| speakers.get(node).ok()) else {
            continue;
        };
        strokes.0.extend(match request.action {
            Request::Click => Some(Stroke::Press(entity)),
            Request::Focus => Some(Stroke::Focus(Some(entity))),
            _ => None,
        });
        redraw.write(RequestRedraw);
    }
}
