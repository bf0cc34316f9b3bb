//! A panel is a dialog that covers the game. At most one is open, and the state `Panel` says which.
//!
//! Each panel fits 320×480 pixels either way up, and 568×260. Only the list of games scrolls.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::*;

const GAP: f32 = 6.0;

/// In a window that is narrower or lower than this, a panel fills it.
const ROOM_TO_FLOAT: Vec2 = Vec2::new(440.0, 520.0);

pub(crate) const CLOSE: &str = "Close";

/// Which panel is open. A plugin declares each of its own as a constant, with a name of its choice.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Panel {
    name: &'static str,
    /// The name of the panel that Esc goes back to.
    parent: &'static str,
}

impl Panel {
    pub(crate) const CLOSED: Self = Self::named("");

    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, parent: "" }
    }

    pub(crate) const fn opened_from(mut self, parent: Self) -> Self {
        self.parent = parent.name;
        self
    }
}

#[derive(Component)]
pub(crate) struct PanelTitle(pub String);

/// Returns a button's action that opens a panel or, with `Panel::CLOSED`, closes it.
pub(crate) fn open(panel: Panel) -> impl Fn(Commands) {
    move |mut commands| commands.set_state_if_neq(panel)
}

/// Returns a key's action that opens a panel, or closes it if it is open.
pub(crate) fn toggle(panel: Panel) -> impl Fn(Commands, Res<State<Panel>>) {
    move |mut commands, now| commands.set_state(if *now == panel { Panel::CLOSED } else { panel })
}

pub(crate) fn go_back(mut commands: Commands, panel: Res<State<Panel>>) {
    commands.set_state_if_neq(Panel::named(panel.parent));
}

/// Spawns a panel, which is despawned when it closes. Returns the sheet: the box for its content.
pub(crate) fn spawn_panel<'a>(
    commands: &'a mut Commands,
    panel: Panel,
    title: &str,
) -> EntityCommands<'a> {
    let left = spaced(UiRect::left(px(4)).with_right(auto()));
    let header = (left, text(title.to_owned(), bold(20.0), ThemeColor::Text));
    spawn_with_header(commands, panel, title, [header])
}

/// Like `spawn_panel`, but `header` is shown in place of the title, which screen readers still get.
pub(crate) fn spawn_with_header<'a>(
    commands: &'a mut Commands,
    panel: Panel,
    title: &str,
    header: impl IntoIterator<Item = impl Bundle>,
) -> EntityCommands<'a> {
    let shade = Node {
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::Center,
        ..column()
    };
    let dark = BackgroundColor(Color::BLACK.with_alpha(0.8));
    let root = commands
        .spawn((Name::new("Panel"), DespawnOnExit(panel), shade, dark))
        .insert((PanelTitle(title.into()), TabGroup::modal(), GlobalZIndex(1)))
        .insert(OnPress(Callback::new(open(Panel::CLOSED))))
        .id();

    let edge = BorderColor::all(Color::WHITE.with_alpha(0.05));
    let style = (responsive(place_sheet), edge, ThemeColor::Background);
    let mut sheet = commands.spawn((Row::Panel, style, ChildOf(root)));
    let bar = Node {
        align_items: AlignItems::Center,
        column_gap: px(GAP),
        ..default()
    };
    let close = button(Caption::icon(icons::CLOSE, CLOSE), open(Panel::CLOSED));
    let header = SpawnIter(Vec::from_iter(header).into_iter());
    let content = Children::spawn((header, Spawn(close.flex(BUTTON, 0.0))));
    sheet.with_child((bar, content));
    sheet
}

/// Sizes a sheet. Its top does not depend on its content, so the options' tabs stay in place.
fn place_sheet(layout: &Layout, node: &mut Node) {
    *node = Node {
        // Bevy panics on a node that margins have squeezed to less than nothing.
        min_width: px(SMALLEST.x),
        flex_shrink: 0.0,
        ..column()
    };
    if layout.window.cmpge(ROOM_TO_FLOAT).all() {
        node.width = px((layout.window.x - 32.0).min(504.0));
        node.top = px(((layout.window.y - 460.0) * 0.5).round());
        node.padding = px(16).all();
        node.row_gap = px(10);
        node.border = px(1).all();
        node.border_radius = BorderRadius::all(px(24));
    } else {
        let side = ((layout.window.x - 540.0) / 2.0).max(8.0).round();
        node.width = percent(100);
        node.height = percent(100);
        node.padding = UiRect::axes(px(side), px(if layout.is_low() { 6 } else { 8 }));
        node.row_gap = px(if layout.is_low() { 4.0 } else { GAP });
    }
}

/// Makes a sheet as tall as the window allows, for a list.
pub(crate) fn place_tall_sheet(layout: &Layout, node: &mut Node) {
    place_sheet(layout, node);
    if layout.window.cmpge(ROOM_TO_FLOAT).all() {
        let height = (layout.window.y - 32.0).min(720.0);
        node.height = px(height);
        node.top = px(((layout.window.y - height) / 2.0).round());
    }
}

pub(crate) fn heading(words: &str) -> impl Bundle + use<> {
    let node = responsive(|layout, node| {
        let above = if layout.is_low() { 0 } else { 5 };
        node.margin = UiRect::new(px(4), px(0), px(above), px(0));
    });
    let words = words.to_owned();
    (node, text(words, regular(13.0), ThemeColor::Muted))
}

pub(crate) fn paragraph(words: String) -> impl Bundle {
    let node = spaced(px(4).all());
    // A single word, such as a server's address, may be longer than a line.
    let breaks = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    (node, breaks, text(words, regular(14.0), ThemeColor::Text))
}

/// A row of buttons, which wraps if it is too long.
pub(crate) fn choices<B: Bundle>(buttons: impl IntoIterator<Item = B>) -> impl Bundle {
    let buttons = Vec::from_iter(buttons).into_iter();
    (wrapping_row(GAP, GAP), Children::spawn(SpawnIter(buttons)))
}

fn spaced(margin: UiRect) -> Node {
    Node {
        margin,
        ..default()
    }
}
