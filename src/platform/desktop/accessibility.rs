//! Screen readers, through Bevy's AccessKit support.
//!
//! Each item on the screen gets a node on an entity of its own, under one parent. Bevy would list
//! the game's scattered entities in no particular order.

use std::{thread, time::Duration};

use accesskit::{Action, Live, Node, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::input_focus::{InputFocus, InputFocusSystems};
use bevy::window::{PrimaryWindow, RequestRedraw, WindowCreated};
use bevy::winit::{EventLoopProxyWrapper, accessibility::WinitActionRequestHandlers};
use bevy::{ecs::entity::EntityHashMap, prelude::*};

use crate::input::queue::{InputQueue, QueuedInput};
use crate::language::{Words, phrase};
use crate::view::{Item, ItemKind, ScreenDescription};
use crate::{platform::waker, ui::ViewStep};

const POLL: Duration = Duration::from_millis(100);

/// The cell, button or text that a node describes.
#[derive(Component)]
struct NodeFor(Entity);

/// The number of a node's announcement. Each gets a new node, so a repeated text is read again.
#[derive(Component)]
struct Announced(u32);

/// The game's own focus, kept here while `InputFocus` is moved to the node that describes it.
#[derive(Resource, Default)]
struct SavedFocus(Option<InputFocus>);

pub(super) fn plugin(app: &mut App) {
    let has_reader =
        |flag: Option<Res<AccessibilityRequested>>| flag.is_some_and(|flag| flag.get());
    let publish = (publish, move_focus_to_node)
        .chain()
        .run_if(has_reader.and_then(resource_exists::<ScreenDescription>))
        .after(InputFocusSystems::FocusChangeEvents)
        .after(ViewStep::Describe)
        .before(AccessibilitySystems::Update);
    let restore = restore_focus.after(AccessibilitySystems::Update);
    app.init_resource::<SavedFocus>()
        .add_message::<ActionRequest>()
        .add_systems(PostUpdate, (publish, restore))
        .add_systems(Last, queue_requests.run_if(resource_exists::<InputQueue>))
        .add_systems(Last, watch_for_requests.run_if(on_message::<WindowCreated>));
}

/// Neither a screen reader's arrival nor its requests wake Bevy's loop. A thread watches for both.
fn watch_for_requests(
    event_loop: If<Res<EventLoopProxyWrapper>>,
    handlers: If<Res<WinitActionRequestHandlers>>,
    requested: If<Res<AccessibilityRequested>>,
) {
    let (wake, requested) = (waker(Some(&event_loop)), requested.clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(5 * POLL);
        }
        wake();
        loop {
            thread::sleep(POLL);
            let mut open = queues.iter().filter_map(|queue| queue.lock().ok());
            if open.any(|queue| !queue.is_empty()) {
                wake();
            }
        }
    });
}

fn publish(
    mut commands: Commands,
    screen: Res<ScreenDescription>,
    language: Res<Words>,
    window: Single<&Window, With<PrimaryWindow>>,
    nodes: Query<(Entity, &NodeFor)>,
    announced: Query<(Entity, &Announced)>,
    mut permanent_nodes: Local<Option<[Entity; 2]>>,
) {
    if !screen.is_changed() {
        return;
    }
    let [root, status] = *permanent_nodes.get_or_insert_with(|| {
        ["Screen", "Status"].map(|name| commands.spawn(Name::new(name)).id())
    });
    let mut group = Node::new(screen.panel.as_ref().map_or(Role::Group, |_| Role::Dialog));
    group.set_label(
        screen
            .panel
            .clone()
            .unwrap_or_else(|| language.say(&phrase("game"))),
    );
    commands.entity(status).insert(announcement(&screen.status));

    let by_item = nodes.iter().map(|(node, &NodeFor(item))| (item, node));
    let mut unused: EntityHashMap<Entity> = by_item.collect();
    let mut children = vec![status];
    for saying in &screen.announcements {
        let old = announced.iter().find(|(_, old)| old.0 == saying.number);
        let new = (Announced(saying.number), announcement(&saying.text));
        children.push(old.map_or_else(|| commands.spawn(new).id(), |(node, _)| node));
    }
    for item in &screen.items {
        let mut node = match unused.remove(&item.entity) {
            Some(node) => commands.entity(node),
            None => commands.spawn(NodeFor(item.entity)),
        };
        node.insert(describe(
            item,
            item.name(&language),
            screen.seen,
            window.scale_factor(),
        ));
        children.push(node.id());
    }
    commands.entity(root).insert(AccessibilityNode(group));
    commands.entity(root).replace_children(&children);
    let announcements = announced.iter().map(|(node, _)| node);
    let expired = announcements.filter(|node| !children.contains(node));
    for node in unused.values().copied().chain(expired) {
        commands.entity(node).despawn();
    }
}

/// Bevy tells a screen reader nothing while the focus is on an entity that has no node.
fn move_focus_to_node(
    mut focus: ResMut<InputFocus>,
    mut saved: ResMut<SavedFocus>,
    nodes: Query<(Entity, &NodeFor)>,
) {
    let focused = nodes.iter().find(|(_, item)| Some(item.0) == focus.get());
    let on_node = focused.map_or(default(), |(node, _)| InputFocus::from_entity(node));
    saved.0 = Some(std::mem::replace(focus.bypass_change_detection(), on_node));
}

fn restore_focus(mut focus: ResMut<InputFocus>, mut saved: ResMut<SavedFocus>) {
    if let Some(saved) = saved.0.take() {
        *focus.bypass_change_detection() = saved;
    }
}

fn announcement(words: &str) -> AccessibilityNode {
    let mut node = Node::new(Role::Label);
    node.set_value(words);
    node.set_live(Live::Polite);
    node.into()
}

fn describe(item: &Item, name: String, seen: Rect, scale_factor: f32) -> AccessibilityNode {
    let is_text = matches!(item.kind, ItemKind::Text(_));
    let mut node = Node::new(if is_text { Role::Label } else { Role::Button });
    let rect = match item.is_clipped {
        true => item.rect.intersect(seen),
        false => item.rect,
    };
    let [min, max] = [rect.min, rect.max].map(|corner| (corner * scale_factor).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    if is_text {
        node.set_value(name);
    } else {
        node.set_label(name);
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    if item.is_disabled {
        node.set_disabled();
    }
    if let Some(is_checked) = item.is_checked {
        node.set_toggled(is_checked.into());
    }
    node.into()
}

fn queue_requests(
    mut requests: MessageReader<ActionRequest>,
    nodes: Query<&NodeFor>,
    mut queue: ResMut<InputQueue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        let node = Entity::try_from_bits(request.target_node.0);
        let Some(&NodeFor(entity)) = node.and_then(|node| nodes.get(node).ok()) else {
            continue;
        };
        queue.0.extend(match request.action {
            Action::Click => Some(QueuedInput::Press(entity)),
            Action::Focus => Some(QueuedInput::Focus(Some(entity))),
            _ => None,
        });
        redraw.write(RequestRedraw);
    }
}
