//! The rows around the board, the order of the buttons in each, and how a node gets into one.

use bevy::ecs::{lifecycle::HookContext, world::DeferredWorld};
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{BUTTON, Layout, ViewStep, column};

pub(super) fn plugin(app: &mut App) {
    let fill = fill_slots.after(ViewStep::Buttons);
    app.init_resource::<Unplaced>()
        .add_systems(Startup, spawn_rows)
        .add_systems(Update, fill.before(ViewStep::Arrange))
        .add_systems(Update, follow_layout.in_set(ViewStep::Restyle));
}

/// A place on the screen. A node that is spawned with a `Slot` becomes a child of that slot's row.
///
/// This list is the order of the buttons, from left to right. Nodes that share a slot appear in the
/// order in which they were spawned. For a new place, add a variant here and in `Slot::row`.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[component(on_add = queue_for_placing)]
pub(crate) enum Slot {
    // The top bar.
    Picker,
    YourGames,
    Mute,
    Share,
    Help,
    Options,
    // Each of these fills a row above the board.
    Score,
    LessonHeader,
    Status,
    // Two lines of text under the status, and the buttons beside them.
    Result,
    Note,
    Offer,
    /// An offer that gives way to the others where there is too little room.
    SpareOffer,
    /// The room under the note that a wide window has for a list.
    List,
    // The buttons under the board.
    Undo,
    Redo,
    HintOrReview,
    Rematch,
    /// Every button that is given to `add_button` without `at`.
    Added,
    NewGame,
    // The buttons that are under the board during a lesson, such as a review.
    LessonStep,
    LessonAction,
    LessonDone,
    /// The last row of the options' Players page, and that of their Look page.
    PlayersPage,
    LookPage,
    /// The last row of the Sharing page.
    SharingPage,
    /// Beside the title of the picker's first page.
    PickerTitle,
}

/// A node that holds slots.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Node)]
pub(crate) enum Row {
    TopBar,
    Score,
    LessonHeader,
    Status,
    /// The row under the status, which holds `Words` and `Offers` side by side.
    Note,
    Words,
    Offers,
    List,
    Controls,
    LessonControls,
    PlayersPage,
    LookPage,
    SharingPage,
    PickerTitle,
}

impl Slot {
    fn row(self) -> Row {
        use Slot::*;

        match self {
            Picker | YourGames | Mute | Share | Help | Options => Row::TopBar,
            Score => Row::Score,
            LessonHeader => Row::LessonHeader,
            Status => Row::Status,
            Result | Note => Row::Words,
            Offer | SpareOffer => Row::Offers,
            List => Row::List,
            Undo | Redo | HintOrReview | Rematch | Added | NewGame => Row::Controls,
            LessonStep | LessonAction | LessonDone => Row::LessonControls,
            PlayersPage => Row::PlayersPage,
            LookPage => Row::LookPage,
            SharingPage => Row::SharingPage,
            PickerTitle => Row::PickerTitle,
        }
    }
}

/// The nodes that have a `Slot` and no parent yet, oldest first.
#[derive(Resource, Default)]
struct Unplaced(Vec<(Entity, Slot)>);

/// Restyles its node whenever the layout changes, as a media query does on the web.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Responsive(Box<dyn Fn(&Layout, &mut Node) + Send + Sync>);

pub(crate) fn responsive(style: impl Fn(&Layout, &mut Node) + Send + Sync + 'static) -> Responsive {
    Responsive(Box::new(style))
}

/// Sets a control's starting width. It is `pixels` where the controls share one row, which may be
/// only 304 pixels wide, and a `percentage` of the row's width where they wrap into two rows.
pub(crate) fn width(pixels: u8, percentage: u8) -> Responsive {
    flex_width(px(pixels), percent(percentage))
}

pub(super) fn flex_width(in_one_row: Val, in_two_rows: Val) -> Responsive {
    responsive(move |layout, node| match layout.has_two_rows {
        true => node.flex_basis = in_two_rows,
        false => node.flex_basis = in_one_row,
    })
}

/// Makes a button in the top bar square.
pub(crate) fn icon_width() -> Responsive {
    top_bar_width(|_| BUTTON)
}

/// Sets the width of a button in the top bar. The picker's button takes the room that is left.
pub(crate) fn top_bar_width(width: fn(&Layout) -> f32) -> Responsive {
    responsive(move |layout, node| {
        node.flex_basis = px(width(layout));
        node.flex_grow = 0.0;
        node.flex_shrink = 0.0;
    })
}

/// Makes a button beside the note as wide as its words.
pub(crate) fn offer_width() -> Responsive {
    responsive(|layout, node| {
        let side = px(if layout.is_narrow() { 8 } else { 16 });
        node.flex_basis = auto();
        node.flex_grow = 0.0;
        node.flex_shrink = 0.0;
        node.padding = side.horizontal();
        node.margin = (side / 2.0).horizontal();
    })
}

fn spawn_rows(mut commands: Commands) {
    let place = responsive(|layout, node| {
        let Rect { min, max } = layout.column;
        node.width = px(max.x);
        node.height = px(max.y);
        node.padding = UiRect::px(min.x, 0.0, min.y, 0.0);
        node.flex_direction = FlexDirection::Column;
    });
    let words = (Row::Words, column(), Pickable::IGNORE);
    let offers = (Row::Offers, Pickable::IGNORE, TabGroup::new(3));
    let rows = children![
        (row_node(Row::TopBar), TabGroup::new(0)),
        (row_node(Row::Score), TabGroup::new(1)),
        (row_node(Row::LessonHeader), TabGroup::new(2)),
        row_node(Row::Status),
        (row_node(Row::Note), children![words, offers]),
        (row_node(Row::List), TabGroup::new(6)),
        (row_node(Row::Controls), TabGroup::new(7)),
        (row_node(Row::LessonControls), TabGroup::new(8)),
    ];
    commands.spawn((Name::new("Column"), place, Pickable::IGNORE, rows));
}

fn row_node(row: Row) -> impl Bundle {
    let style = responsive(move |layout, node| {
        let (above, height) = match row {
            Row::TopBar => (px(0), px(BUTTON)),
            Row::Score | Row::LessonHeader => (px(layout.above_score), px(layout.score_height)),
            Row::Status => (px(layout.above_status), px(layout.status_height)),
            Row::Note => (px(0), px(layout.note_height)),
            Row::List => (px(0), px(layout.list_height)),
            _ => (auto(), px(layout.controls_height())),
        };
        node.margin.top = above;
        // With its whole size given, a row need not be measured when its text changes.
        node.width = percent(100);
        node.height = height;
        node.min_height = height;
        let wraps = layout.has_two_rows && matches!(row, Row::Controls | Row::LessonControls);
        node.flex_wrap = if wraps { FlexWrap::Wrap } else { default() };
        node.row_gap = px(layout.gap);
        if matches!(row, Row::Status | Row::Note) {
            node.justify_content = JustifyContent::Center;
            node.align_items = AlignItems::Center;
        } else {
            node.column_gap = px(layout.gap);
        }
    });
    (Name::new("Row"), row, style, Pickable::IGNORE)
}

/// Bevy runs this hook when a `Slot` is added. In an app with no view, it despawns the node.
fn queue_for_placing(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let slot = world.get::<Slot>(entity).copied();
    match world.get_resource_mut::<Unplaced>().zip(slot) {
        Some((mut unplaced, slot)) => unplaced.0.push((entity, slot)),
        None => world.commands().entity(entity).despawn(),
    }
}

/// Puts each new node after its row's own children, and after those in the same or an earlier slot.
fn fill_slots(world: &mut World, rows: &mut QueryState<(Entity, &Row)>) {
    for (node, slot) in std::mem::take(&mut world.resource_mut::<Unplaced>().0) {
        let row = rows.iter(world).find(|&(_, &row)| row == slot.row());
        if let Some((row, _)) = row.filter(|_| world.get_entity(node).is_ok()) {
            let children = world.get::<Children>(row).into_iter().flatten();
            let earlier = children.filter(|&&child| world.get::<Slot>(child) <= Some(&slot));
            let index = earlier.count();
            world.entity_mut(row).insert_child(index, node);
        }
    }
}

fn follow_layout(layout: Res<Layout>, mut nodes: Query<(Ref<Responsive>, &mut Node)>) {
    for (style, mut node) in &mut nodes {
        if layout.is_changed() || style.is_added() {
            style.0(&layout, &mut node);
        }
    }
}
