//! A button is built in one expression, from its caption, its action and its conditions.
//!
//! It is not Bevy's `Button`, which would announce itself to screen readers a second time.

use bevy::{input_focus::tab_navigation::TabIndex, picking::hover::Hovered, prelude::*};

use super::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_added_buttons);
}

/// A button in the game's style, which the mouse, fingers, Tab and screen readers can all press.
/// Give it to [`AddButton::add_button`].
///
/// Its conditions are run conditions, like those of Bevy's `run_if`. They are checked in every
/// frame, so they may read any resource.
#[derive(Bundle)]
pub struct GameButton {
    node: Node,
    caption: Caption,
    conditions: Conditions,
    on_press: (OnPress, Hovered, TabIndex),
    #[bundle(ignore)]
    place: Option<(Slot, Responsive)>,
    #[bundle(ignore)]
    key: Option<Shortcut>,
}

/// Gives Bevy's [`App`] a method that adds a button to the game.
pub trait AddButton {
    /// Adds the button under the board, before New game. Its key gets a line in the help.
    fn add_button(&mut self, button: GameButton) -> &mut Self;
}

impl GameButton {
    /// A button with this `label`, which runs the system `action` when it is pressed. The label is
    /// a `&str`, or a [`Phrase`] that follows the player's language.
    pub fn new<M>(label: impl Into<Phrase>, action: impl IntoSystem<(), (), M>) -> Self {
        button(label.into(), action)
    }

    /// Lets a key press the button, while it is shown and enabled and no panel is open.
    ///
    /// `names` is a key such as `X`, `F2` or `Ctrl+K`, or several with spaces between them. `help`
    /// is its line in the help. If two buttons have one key, the one added later gets it first.
    pub fn key(mut self, names: &'static str, help: impl Into<Phrase>) -> Self {
        self.key = Some(Shortcut::new(names, self.on_press.0.0.clone()).help(help.into()));
        self
    }

    /// Hides the button while `condition` is false.
    pub fn shown_if<M>(mut self, condition: impl SystemCondition<M>) -> Self {
        self.conditions.shown = Some(Callback::new(condition));
        self
    }

    /// Greys the button out while `condition` is false.
    pub fn enabled_if<M>(mut self, condition: impl SystemCondition<M>) -> Self {
        self.conditions.enabled = Some(Callback::new(condition));
        self
    }

    /// Makes the button a toggle, or one of a set of choices.
    pub(crate) fn checked_if<M>(mut self, condition: impl SystemCondition<M>) -> Self {
        self.conditions.checked = Some(Callback::new(condition));
        self
    }

    /// Draws it as the main button while `condition` is true.
    pub(crate) fn prominent_if<M>(mut self, condition: impl SystemCondition<M>) -> Self {
        self.conditions.prominent = Some(Callback::new(condition));
        self
    }

    pub(crate) fn prominent(self) -> Self {
        self.prominent_if(|| true)
    }

    /// Keeps the caption up to date with what `system` returns.
    pub(crate) fn caption_from<M>(mut self, system: impl IntoSystem<(), Caption, M>) -> Self {
        self.conditions.caption = Some(Callback::new(system));
        self
    }

    /// Sets the button's starting width in pixels, and its share of the spare room in its row.
    pub(crate) fn flex(mut self, basis: f32, grow: f32) -> Self {
        self.node = tile(basis, grow);
        self
    }

    /// Keeps the button at least as wide as its icon and its words, however full its row is.
    pub(crate) fn fitted(mut self) -> Self {
        self.node.min_width = auto();
        self.node.padding = px(2).horizontal();
        self
    }

    /// Tells `add_button` where to put it, and how wide to make it.
    pub(crate) fn at(mut self, slot: Slot, size: Responsive) -> Self {
        self.place = Some((slot, size));
        self
    }

    /// Changes the shortcut that `key` has given it, for example with `Shortcut::repeats`.
    pub(crate) fn map_key(mut self, change: impl FnOnce(Shortcut) -> Shortcut) -> Self {
        self.key = self.key.map(change);
        self
    }
}

/// A button that runs `action` when it is pressed. Spawn it in a panel, or give it to `add_button`.
pub(crate) fn button<M>(
    caption: impl Into<Caption>,
    action: impl IntoSystem<(), (), M>,
) -> GameButton {
    GameButton {
        node: tile(76.0, 1.0),
        caption: caption.into(),
        conditions: default(),
        on_press: pressable(action),
        place: None,
        key: None,
    }
}

/// A button with an icon beside its words.
pub(crate) fn icon_button<M>(
    icon: icons::Icon,
    words: Phrase,
    action: impl IntoSystem<(), (), M>,
) -> GameButton {
    button(ButtonLabel::with_icon(icon, words), action).fitted()
}

/// The components that let any node be pressed, with a pointer or with the keyboard.
pub(crate) fn pressable<M>(action: impl IntoSystem<(), (), M>) -> (OnPress, Hovered, TabIndex) {
    (OnPress(Callback::new(action)), default(), TabIndex(0))
}

/// The system that runs when this node is pressed. Queue it as a command to run it.
#[derive(Component, Clone)]
pub(crate) struct OnPress(pub Callback);

impl Command for OnPress {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.0.run(world);
        world.write_message(PlayerActed);
    }
}

/// Added buttons wait here until the app starts. An app with no view never spawns them.
#[derive(Resource, Default)]
struct AddedButtons(Vec<GameButton>);

impl AddButton for App {
    fn add_button(&mut self, mut button: GameButton) -> &mut Self {
        if let Some(mut key) = button.key.take() {
            key.enabled.extend(button.conditions.shown.clone());
            key.enabled.extend(button.conditions.enabled.clone());
            self.add_key(key.enabled_if(in_state(Panel::CLOSED)));
        }
        let mut added = self.world_mut().get_resource_or_init::<AddedButtons>();
        added.0.push(button);
        self
    }
}

fn spawn_added_buttons(mut commands: Commands, mut added: ResMut<AddedButtons>) {
    for mut button in added.0.drain(..) {
        let place = button.place.take();
        let place = place.unwrap_or_else(|| (Slot::Added, flex_width(auto(), percent(25))));
        commands.spawn((button, place));
    }
}
