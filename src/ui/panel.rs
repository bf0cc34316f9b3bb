//! A panel is a dialog that covers the game. At most one is open, and the state `Panel` says which.
//!
//! Each panel fits 320×480 pixels either way up, and 568×260. Only the help, the list of games and
//! the options that plugins add scroll.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::*;

/// The space between two buttons of a panel.
pub(crate) const PANEL_GAP: f32 = 6.0;

/// In a window that is narrower or lower than this, a panel fills it.
const ROOM_TO_FLOAT: Vec2 = Vec2::new(440.0, 520.0);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PanelOpened>()
        .add_systems(Update, announce_opening.in_set(ViewStep::Show));
}

/// Which panel is open. A plugin declares each of its own as a constant, with a name of its choice.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Panel {
    name: &'static str,
    /// The panel that Esc goes back to.
    parent: Option<&'static Panel>,
}

impl Panel {
    pub(crate) const CLOSED: Self = Self::named("");

    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, parent: None }
    }

    pub(crate) const fn opened_from(mut self, parent: &'static Self) -> Self {
        self.parent = Some(parent);
        self
    }
}

#[derive(Component)]
pub(crate) struct PanelTitle(pub Phrase);

/// A panel, such as the options, has opened over the board. This is not sent again when one page
/// replaces another, as at a tab or at the picker's next step. Each page has entities of its own.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PanelOpened {
    /// The UI node that holds the panel's words and buttons.
    pub sheet: Entity,
    /// The dark UI node that covers the window. It is the sheet's parent.
    pub shade: Entity,
}

fn announce_opening(
    panel: Option<Single<(Entity, &Children), With<PanelTitle>>>,
    mut was_open: Local<bool>,
    mut opened: MessageWriter<PanelOpened>,
) {
    if let Some(&(shade, children)) = panel.as_deref()
        && !*was_open
    {
        let sheet = children[0];
        opened.write(PanelOpened { sheet, shade });
    }
    *was_open = panel.is_some();
}

/// Returns a button's action that opens a panel or, with `Panel::CLOSED`, closes it.
pub(crate) fn open(panel: Panel) -> impl Fn(Commands) {
    move |mut commands| commands.set_state_if_neq(panel)
}

/// Returns a key's action that opens a panel, or closes it if it is open.
pub(crate) fn toggle(panel: Panel) -> impl Fn(Commands, Res<State<Panel>>) {
    move |mut commands, now| commands.set_state(if *now == panel { Panel::CLOSED } else { panel })
}

pub(crate) fn go_back(mut commands: Commands, panel: Res<State<Panel>>) {
    commands.set_state_if_neq(panel.parent.copied().unwrap_or_default());
}

/// Spawns a panel, which is despawned when it closes. Returns the sheet: the box for its content.
pub(crate) fn spawn_panel<'a>(
    commands: &'a mut Commands,
    panel: Panel,
    title: Phrase,
) -> EntityCommands<'a> {
    spawn_with_header(commands, panel, title.clone(), [title_text(title)])
}

/// A panel's title, which pushes the rest of its row to the right.
pub(crate) fn title_text(title: Phrase) -> impl Bundle {
    let left = spaced(UiRect::left(px(4)).with_right(auto()));
    (left, phrase_text(title, bold(20.0), ThemeColor::Text))
}

/// Like `spawn_panel`, for a later step of a choice: a button before the title goes back a step.
pub(crate) fn spawn_step<'a>(
    commands: &'a mut Commands,
    panel: Panel,
    title: Phrase,
) -> EntityCommands<'a> {
    let back = button(Caption::icon(icons::BACK, phrase("back")), go_back).flex(BUTTON, 0.0);
    let row = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        column_gap: px(2.0 * PANEL_GAP),
        ..default()
    };
    let name = phrase_word(title.clone(), bold(20.0), ThemeColor::Text);
    spawn_with_header(commands, panel, title, [(row, children![back, name])])
}

/// Like `spawn_panel`, but `header` is shown in place of the title, which screen readers still get.
pub(crate) fn spawn_with_header<'a>(
    commands: &'a mut Commands,
    panel: Panel,
    title: Phrase,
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
        .insert((PanelTitle(title), TabGroup::modal(), GlobalZIndex(1)))
        .insert(OnPress(Callback::new(open(Panel::CLOSED))))
        .id();

    let edge = BorderColor::all(Color::WHITE.with_alpha(0.05));
    let style = (responsive(place_sheet), edge, ThemeColor::Background);
    let mut sheet = commands.spawn((style, ChildOf(root)));
    let bar = Node {
        align_items: AlignItems::Center,
        column_gap: px(PANEL_GAP),
        flex_shrink: 0.0,
        ..default()
    };
    let close = button(
        Caption::icon(icons::CLOSE, phrase("close")),
        open(Panel::CLOSED),
    );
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
        row_gap: sheet_gap(layout),
        ..column()
    };
    if is_floating(layout) {
        node.width = px((layout.window.x - 32.0).min(504.0));
        let top = ((layout.window.y - 460.0) * 0.5).round();
        node.top = px(top);
        node.max_height = px(layout.window.y - top - 16.0);
        node.padding = px(16).all();
        node.border = px(1).all();
        node.border_radius = BorderRadius::all(px(24));
    } else {
        let side = ((layout.window.x - 540.0) / 2.0).max(8.0).round();
        node.width = percent(100);
        node.height = percent(100);
        node.padding = UiRect::axes(px(side), px(if layout.is_low() { 6 } else { 8 }));
    }
}

/// The space between two rows of a sheet.
pub(crate) fn sheet_gap(layout: &Layout) -> Val {
    match is_floating(layout) {
        true => px(10),
        false if layout.is_low() => px(4),
        false => px(PANEL_GAP),
    }
}

fn is_floating(layout: &Layout) -> bool {
    layout.window.cmpge(ROOM_TO_FLOAT).all()
}

/// Centres a sheet, and makes it as tall as its content needs and the window allows.
pub(crate) fn place_fitted_sheet(layout: &Layout, node: &mut Node) {
    place_sheet(layout, node);
    if is_floating(layout) {
        node.top = auto();
        node.margin = auto().vertical();
        node.max_height = px((layout.window.y - 32.0).min(720.0));
    }
}

/// Makes a sheet as tall as the window allows, for a list.
pub(crate) fn place_tall_sheet(layout: &Layout, node: &mut Node) {
    place_fitted_sheet(layout, node);
    if is_floating(layout) {
        node.height = node.max_height;
    }
}

/// Makes a sheet that has room for pictures. It has the same shape as the window: upright or wide.
pub(crate) fn place_large_sheet(layout: &Layout, node: &mut Node) {
    place_fitted_sheet(layout, node);
    let size = large_sheet_size(layout);
    if is_floating(layout) {
        node.width = px(size.x);
        node.height = px(size.y);
    } else {
        let side = px(((layout.window.x - size.x) / 2.0).round() + 8.0);
        node.padding.left = side;
        node.padding.right = side;
    }
}

pub(crate) fn large_sheet_size(layout: &Layout) -> Vec2 {
    match is_floating(layout) {
        true if layout.is_wide() => (layout.window - 32.0).min(vec2(720.0, 560.0)),
        true => (layout.window - 32.0).min(vec2(504.0, 720.0)),
        false => layout.window.min(vec2(940.0, f32::MAX)),
    }
}

/// Makes a node a grid of equal tiles, in this many columns.
pub(crate) fn make_grid(node: &mut Node, columns: u16) {
    node.display = Display::Grid;
    node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    node.grid_auto_rows = GridTrack::flex(1.0);
    node.row_gap = px(PANEL_GAP);
    node.column_gap = px(PANEL_GAP);
}

pub(crate) fn heading(words: Phrase) -> impl Bundle {
    let node = responsive(|layout, node| {
        let above = if layout.is_low() { 0 } else { 5 };
        node.margin = UiRect::new(px(4), px(0), px(above), px(0));
    });
    (node, phrase_text(words, regular(13.0), ThemeColor::Muted))
}

pub(crate) fn paragraph(words: Phrase) -> impl Bundle {
    let node = spaced(px(4).all());
    // A single word, such as a server's address, may be longer than a line.
    let breaks = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    (
        node,
        breaks,
        phrase_text(words, regular(14.0), ThemeColor::Text),
    )
}

/// A row of buttons, which wraps if it is too long.
pub(crate) fn choices<B: Bundle>(buttons: impl IntoIterator<Item = B>) -> impl Bundle {
    let buttons = Vec::from_iter(buttons).into_iter();
    (
        wrapping_row(PANEL_GAP, PANEL_GAP),
        Children::spawn(SpawnIter(buttons)),
    )
}

fn spaced(margin: UiRect) -> Node {
    Node {
        margin,
        ..default()
    }
}
