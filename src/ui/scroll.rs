//! A part of a panel that scrolls, and its scroll bar. `input/scroll.rs` does the scrolling.

use bevy::input_focus::{InputFocus, InputFocusVisible, tab_navigation::TabIndex};
use bevy::ui::{UiGlobalTransform, UiSystems};
use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{BUTTON, ThemeColor, ViewStep, column, pill, set_shown};

/// The room inside the area's edges for a focus ring, which would otherwise be cut off.
const RING: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let has_area = any_with_component::<ScrollArea>;
    let follow = (reveal_focus, place_thumb).chain().run_if(has_area);
    let follow = follow.after(UiSystems::PostLayout);
    app.add_systems(PostUpdate, follow.before(ViewStep::Describe));
}

/// Marks the node that scrolls. There is at most one.
#[derive(Component)]
pub(crate) struct ScrollArea;

/// Marks the moving part of the scroll bar.
#[derive(Component)]
struct Thumb;

/// Takes the room that is left in a column, and scrolls `content` if that is not enough.
pub(crate) fn scroll_area(offset: f32, content: impl Bundle) -> impl Bundle {
    let frame = Node {
        min_height: px(0),
        flex_grow: 1.0,
        margin: px(-RING).horizontal(),
        ..default()
    };
    let area = Node {
        width: percent(100),
        overflow: Overflow::scroll_y(),
        ..column()
    };
    let inner = Node {
        flex_shrink: 0.0,
        padding: px(RING).all(),
        ..column()
    };
    let thumb = Node {
        display: Display::None,
        right: px(-2),
        ..pill(px(4), auto())
    };
    let position = ScrollPosition(Vec2::new(0.0, offset));
    let area = (ScrollArea, area, position, children![(inner, content)]);
    (frame, children![area, (Thumb, thumb, ThemeColor::Muted)])
}

/// Holds `content`, a child of a column, and puts it in a scroll area if it `may_overflow`.
pub(crate) fn scrolling_if(may_overflow: bool, content: impl Bundle) -> impl Bundle {
    let holder = Node {
        min_height: px(0),
        ..column()
    };
    let spawn = SpawnWith(move |holder: &mut ChildSpawner| match may_overflow {
        true => _ = holder.spawn(scroll_area(0.0, children![content])),
        false => _ = holder.spawn(content),
    });
    (holder, Children::spawn(spawn))
}

/// The scroll area as it was last laid out, in the UI's pixels. A system that takes this parameter
/// runs only while there is a scroll area.
#[derive(SystemParam)]
pub(crate) struct Scroller<'w, 's> {
    position: Single<'w, 's, &'static mut ScrollPosition, With<ScrollArea>>,
    node: Single<'w, 's, &'static ComputedNode, With<ScrollArea>>,
    place: Single<'w, 's, &'static UiGlobalTransform, With<ScrollArea>>,
}

impl Scroller<'_, '_> {
    pub(crate) fn rect(&self) -> Rect {
        rect_of(&self.node, &self.place)
    }

    pub(crate) fn scale_factor(&self) -> f32 {
        self.node.inverse_scale_factor.recip()
    }

    /// How much of the content lies above the area.
    pub(crate) fn offset(&self) -> f32 {
        self.position.y
    }

    pub(crate) fn greatest_offset(&self) -> f32 {
        (self.node.content_size.y - self.node.size.y).max(0.0) * self.node.inverse_scale_factor
    }

    /// Scrolls as near to `offset` as the content allows, and returns whether that moved it.
    pub(crate) fn scroll_to(&mut self, offset: f32) -> bool {
        let offset = offset.min(self.greatest_offset()).max(0.0);
        let has_moved = offset != self.offset();
        if has_moved {
            self.position.y = offset;
        }
        has_moved
    }

    /// Returns whether it has moved.
    pub(crate) fn scroll_by(&mut self, length: f32) -> bool {
        self.scroll_to(self.offset() + length)
    }

    /// The height of the bar's thumb, and how far it can travel.
    pub(crate) fn thumb(&self) -> (f32, f32) {
        let height = self.rect().height();
        let share = height / (height + self.greatest_offset());
        let thumb = (height * share).max(BUTTON).min(height);
        (thumb, height - thumb)
    }
}

/// Where a node is in the window, in the UI's pixels.
pub(crate) fn rect_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor();
    Rect::from_center_size(place.translation * scale, node.size() * scale)
}

/// Scrolls a button into view when it gets the keyboard focus.
fn reveal_focus(
    focus: Res<InputFocus>,
    is_visible: Res<InputFocusVisible>,
    buttons: Query<(&ComputedNode, &UiGlobalTransform, &TabIndex)>,
    parents: Query<&ChildOf>,
    areas: Query<(), With<ScrollArea>>,
    mut scroller: Scroller,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(entity) = focus.get().filter(|_| focus.is_changed() && is_visible.0) else {
        return;
    };
    let is_inside = (parents.iter_ancestors(entity)).any(|parent| areas.contains(parent));
    if let Ok((node, place, &TabIndex(0..))) = buttons.get(entity)
        && is_inside
    {
        let button = rect_of(node, place).inflate(RING);
        let above = (button.min.y - scroller.rect().min.y).min(0.0);
        let below = (button.max.y - scroller.rect().max.y).max(0.0);
        scroller.scroll_by(above + below);
        redraw.write(RequestRedraw);
    }
}

/// Moves the thumb, and asks for another frame, in which Bevy will lay it out.
fn place_thumb(
    mut scroller: Scroller,
    mut thumb: Single<&mut Node, With<Thumb>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // This brings the offset back into range if the content has shrunk.
    scroller.scroll_by(0.0);
    let (height, travel) = scroller.thumb();
    let top = travel * scroller.offset() / scroller.greatest_offset().max(1.0);
    if (thumb.top, thumb.height) != (px(top), px(height)) && height.is_finite() {
        thumb.top = px(top);
        thumb.height = px(height);
        set_shown(thumb.reborrow(), travel > 0.0);
        redraw.write(RequestRedraw);
    }
}
