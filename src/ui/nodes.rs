//! Shorthands for the `Node` styles that many widgets share.

use bevy::prelude::*;

pub(crate) fn column() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        ..default()
    }
}

/// A node whose children are laid out from left to right, on as many lines as they need.
pub(crate) fn wrapping_row(column_gap: f32, row_gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(column_gap),
        row_gap: px(row_gap),
        ..default()
    }
}

pub(crate) fn square(side: f32, radius: f32) -> Node {
    Node {
        width: px(side),
        height: px(side),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(radius)),
        ..default()
    }
}

/// A square that has its child in the middle.
pub(crate) fn square_frame(side: f32, radius: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..square(side, radius)
    }
}

/// A bar with round ends, which is drawn over its parent and takes no room there.
pub(crate) fn pill(width: Val, height: Val) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width,
        height,
        border_radius: BorderRadius::MAX,
        ..default()
    }
}

/// Gives a node a fixed place and size within its parent, whatever its siblings do.
pub(crate) fn put(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    node.left = px(rect.min.x);
    node.top = px(rect.min.y);
    node.width = px(rect.width());
    node.height = px(rect.height());
}

/// Shows or hides a node, and returns whether that was a change. A hidden node takes no room.
pub(crate) fn set_shown(node: Mut<Node>, is_shown: bool) -> bool {
    let mut display = node.map_unchanged(|node| &mut node.display);
    display.set_if_neq(if is_shown { default() } else { Display::None })
}
