//! The flex rows around the board, and how any plugin puts a node into one.

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use crate::view::{BUTTON, FirstTap, Layout, Notice, Review, ViewStep};

pub(super) fn plugin(app: &mut App) {
    let arrange = (fill_slots, sort_slots, follow_layout, swap_rows).chain();
    app.add_systems(Startup, spawn_rows)
        .add_systems(Update, arrange.in_set(ViewStep::Arrange));
}

/// A node that holds others. Those before `Words` are the rows of the column, from the top.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Area {
    TopBar,
    Score,
    /// It stands in for `Score` during a review.
    Strip,
    Status,
    Note,
    /// The buttons under the board: Undo 10, Redo 20, Hint 30, Review 70, Rematch 80, New game 90.
    Controls,
    /// It stands in for `Controls` during a review.
    Review,
    /// In `Note`: the result, over the note.
    Words,
    /// In `Note`: a button beside those words.
    Offers,
    /// The open panel. Its own nodes come before those with a `Slot`.
    Panel,
    /// The settings on the Board page.
    Rules,
}

/// Makes a node a child of an area, after those with a lower number.
#[derive(Component, Clone, Copy)]
#[component(on_add = despawn_without_view)]
pub(crate) struct Slot(pub Area, pub u8);

/// Restyles its node whenever the layout changes, as a media query does on the web.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Responsive(Box<dyn Fn(&Layout, &mut Node) + Send + Sync>);

pub(crate) fn responsive(style: impl Fn(&Layout, &mut Node) + Send + Sync + 'static) -> Responsive {
    Responsive(Box::new(style))
}

/// A control's flex basis: in pixels under the board, where the one row may be only 304 wide, and
/// in percent beside it, where the controls wrap into two rows.
pub(crate) fn width(upright: u8, sideways: u8) -> Responsive {
    responsive(move |layout, node| {
        node.flex_basis = match layout.has_two_rows {
            true => percent(sideways),
            false => px(upright),
        };
    })
}

/// A square in the top bar. It widens where the board's name has no room.
pub(crate) fn icon_width() -> Responsive {
    responsive(|layout, node| {
        (node.flex_basis, node.flex_grow) = (px(BUTTON), layout.is_cramped().into());
    })
}

/// A button beside the note is as wide as its words.
pub(crate) fn offer_width() -> Responsive {
    responsive(|layout, node| {
        let side = px(if layout.is_narrow() { 8 } else { 16 });
        (node.flex_basis, node.flex_shrink) = (auto(), 0.0);
        (node.padding, node.margin) = (side.horizontal(), (side / 2.0).horizontal());
    })
}

fn spawn_rows(mut commands: Commands) {
    let column = responsive(|layout, node| {
        let Rect { min, max } = layout.column;
        (node.width, node.height) = (px(max.x), px(max.y));
        node.padding = UiRect::new(px(min.x), px(0), px(min.y), px(0));
        node.flex_direction = FlexDirection::Column;
    });
    let stack = Node {
        flex_direction: FlexDirection::Column,
        ..default()
    };
    let words = (Area::Words, stack, Pickable::IGNORE);
    let offers = (
        Area::Offers,
        Node::default(),
        Pickable::IGNORE,
        TabGroup::new(3),
    );
    let rows = children![
        (row(Area::TopBar), TabGroup::new(0)),
        (row(Area::Score), TabGroup::new(1)),
        (row(Area::Strip), TabGroup::new(2)),
        row(Area::Status),
        (row(Area::Note), children![words, offers]),
        (row(Area::Controls), TabGroup::new(6)),
        (row(Area::Review), TabGroup::new(7)),
    ];
    commands.spawn((Name::new("Column"), column, Pickable::IGNORE, rows));
}

fn row(area: Area) -> impl Bundle {
    let style = responsive(move |layout, node| {
        (node.margin.top, node.height) = match area {
            Area::TopBar => (px(0), px(BUTTON)),
            Area::Score | Area::Strip => (px(layout.above_score), px(layout.score_height)),
            Area::Status => (px(layout.above_status), px(layout.status_height)),
            Area::Note => (px(0), px(layout.note_height)),
            _ => (auto(), px(layout.controls_height())),
        };
        let wraps = layout.has_two_rows && matches!(area, Area::Controls | Area::Review);
        node.flex_wrap = if wraps { FlexWrap::Wrap } else { default() };
        (node.column_gap, node.row_gap) = (px(layout.gap), px(layout.gap));
        // With its whole size given, a row need not be measured when its text changes.
        (node.width, node.min_height) = (percent(100), node.height);
        if matches!(area, Area::Status | Area::Note) {
            (node.justify_content, node.column_gap) = (JustifyContent::Center, px(0));
            node.align_items = AlignItems::Center;
        }
    });
    (Name::new("Row"), area, style, Pickable::IGNORE)
}

/// The extras spawn their buttons whether or not the app has a view to put them in.
fn despawn_without_view(mut world: DeferredWorld, added: HookContext) {
    if !world.contains_resource::<Layout>() {
        world.commands().entity(added.entity).despawn();
    }
}

fn fill_slots(
    mut commands: Commands,
    nodes: Query<(Entity, &Slot), Without<ChildOf>>,
    areas: Query<(Entity, &Area)>,
) {
    for (node, slot) in &nodes {
        if let Some((area, _)) = areas.iter().find(|it| *it.1 == slot.0) {
            commands.entity(area).add_child(node);
        }
    }
}

fn sort_slots(
    mut areas: Query<&mut Children, (With<Area>, Changed<Children>)>,
    slots: Query<&Slot>,
) {
    for mut children in &mut areas {
        children.sort_by_key(|&child| slots.get(child).ok().map(|slot| slot.1));
    }
}

fn follow_layout(layout: Res<Layout>, mut nodes: Query<(Ref<Responsive>, &mut Node)>) {
    for (style, mut node) in &mut nodes {
        if layout.is_changed() || style.is_added() {
            style.0(&layout, &mut node);
        }
    }
}

/// The controls are only hidden during a review, so that the focus can come back to them.
fn swap_rows(
    review: Option<Res<State<Review>>>,
    notice: Res<Notice>,
    first_tap: Res<FirstTap>,
    mut rows: Query<(&Area, &mut Node)>,
) {
    let is_reviewing = review.is_some_and(|it| *it == Review::Open);
    for (area, node) in &mut rows {
        let is_shown = match area {
            Area::Score | Area::Controls => !is_reviewing,
            Area::Strip | Area::Review => is_reviewing,
            Area::Offers => notice.text.is_none() && first_tap.0.is_none(),
            _ => true,
        };
        set_shown(node, is_shown);
    }
}

/// Takes a node out of the flow, and puts it here in its parent.
pub(crate) fn put(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    (node.width, node.height) = (px(rect.width()), px(rect.height()));
}

/// A node that is not shown takes no room.
pub(crate) fn set_shown(node: Mut<Node>, is_shown: bool) {
    let mut display = node.map_unchanged(|node| &mut node.display);
    display.set_if_neq(if is_shown { default() } else { Display::None });
}
