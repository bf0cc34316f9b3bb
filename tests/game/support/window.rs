//! The whole game in a window that is laid out and picked for real, but never drawn.
//!
//! Tests find things as a screen reader does, by name, and press them as a mouse does, by place.

use std::time::{Duration, Instant};

use accesskit::{Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems},
    app::{PluginGroupBuilder, Plugins},
    clipboard::Clipboard,
    input::{
        ButtonState::{self, Pressed, Released},
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    prelude::*,
    window::{PrimaryWindow, WindowEvent, WindowResized, WindowScaleFactorChanged},
};
use tictactoe::{OpponentPlugin, prelude::*};

use super::{TestGame, position, undrawn::undrawn};

/// A cell, a button or a text, as a screen reader is told of it.
#[derive(Clone, Debug)]
pub struct Thing {
    pub node: Entity,
    pub name: String,
    pub rect: Rect,
    pub is_button: bool,
    pub is_enabled: bool,
    pub is_chosen: bool,
}

impl Thing {
    pub fn is_cell(&self) -> bool {
        let start = self.name.split([',', '，']).next().unwrap();
        start.parse::<Cell>().is_ok()
    }
}

pub fn press_each(game: &mut TestGame, names: &[&str]) {
    names.iter().for_each(|name| game.press(name));
}

/// The clipboard belongs to whoever runs the tests. Bevy's text needs it later in the frame.
fn hide_clipboard(app: &mut App) {
    #[derive(Resource)]
    struct Hidden(Clipboard);

    let hide = |world: &mut World| {
        let clipboard = world.remove_resource().unwrap();
        world.insert_resource(Hidden(clipboard));
    };
    let bring_back = |world: &mut World| {
        let Hidden(clipboard) = world.remove_resource().unwrap();
        world.insert_resource(clipboard);
    };
    app.add_systems(Update, hide.before(GameSystems::Input))
        .add_systems(Update, bring_back.after(GameSystems::Present));
}

/// The node that had the focus when Bevy last spoke to the screen reader.
#[derive(Resource, Default)]
struct SpokenFocus(Option<Entity>);

fn overhear_focus(app: &mut App) {
    let note = |focus: Res<InputFocus>, mut spoken: ResMut<SpokenFocus>| spoken.0 = focus.get();
    app.init_resource::<SpokenFocus>()
        .add_systems(PostUpdate, note.in_set(AccessibilitySystems::Update));
}

impl TestGame {
    /// The whole plugin group, made repeatable.
    pub fn plugins() -> PluginGroupBuilder {
        TicTacToePlugins.set(OpponentPlugin::seeded(1).thinking_in_frame())
    }

    pub fn windowed() -> Self {
        Self::windowed_with(Self::plugins())
    }

    pub fn showing(record: &str) -> Self {
        let mut game = Self::windowed();
        game.command(GameCommand::Load(position(record)));
        game.frame();
        game
    }

    pub fn windowed_with<M>(plugins: impl Plugins<M>) -> Self {
        Self::windowed_on(undrawn(), plugins)
    }

    pub fn windowed_on<M>(bevy: PluginGroupBuilder, plugins: impl Plugins<M>) -> Self {
        let mut app = App::new();
        // The tests read English, whatever the machine's language is.
        app.init_resource::<tictactoe::SystemLanguages>();
        // No test may leave a file among the downloads of whoever runs it.
        let downloads = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("downloads");
        app.insert_resource(tictactoe::DownloadFolder(downloads));
        app.add_plugins(bevy)
            .add_plugins((hide_clipboard, overhear_focus, plugins));
        #[cfg(any(feature = "sound", windows, target_os = "macos"))]
        app.insert_resource(GlobalVolume::new(bevy::audio::Volume::SILENT));
        app.world().resource::<AccessibilityRequested>().set(true);
        let mut game = Self::start(app);
        game.frame();
        game
    }

    pub fn window(&mut self) -> (Entity, Mut<'_, Window>) {
        let world = self.app.world_mut();
        let mut windows = world.query_filtered::<(Entity, &mut Window), With<PrimaryWindow>>();
        windows.single_mut(world).unwrap()
    }

    pub fn resize(&mut self, width: f32, height: f32, scale: f32) {
        let (window, mut settings) = self.window();
        settings.resolution.set_scale_factor(scale);
        settings.resolution.set(width, height);
        self.write(WindowResized {
            window,
            width,
            height,
        });
        self.write(WindowScaleFactorChanged {
            window,
            scale_factor: scale.into(),
        });
        self.frame();
        self.frame();
    }

    /// Every entity that has a `C`.
    pub fn all<C: Component + Clone>(&mut self) -> Vec<(Entity, C)> {
        let world = self.app.world_mut();
        let mut query = world.query::<(Entity, &C)>();
        let found = query.iter(world);
        found.map(|(entity, it)| (entity, it.clone())).collect()
    }

    pub fn on<C: Component>(&self, entity: Entity) -> &C {
        self.app.world().get(entity).unwrap()
    }

    /// The status as it is drawn.
    pub fn status_text(&mut self) -> String {
        let mut names = self.all::<Name>().into_iter();
        let is_line = |it: &(Entity, Name)| {
            it.1.as_str() == "Status" && self.app.world().get::<Text>(it.0).is_some()
        };
        let (line, _) = names.find(is_line).unwrap();
        let spans = self.on::<Children>(line).iter();
        spans.fold(self.on::<Text>(line).0.clone(), |text, span| {
            text + self.on::<TextSpan>(span).as_str()
        })
    }

    /// The screen's name, what it announces, and what is on it, in reading order.
    pub fn screen(&mut self) -> (String, Vec<String>, Vec<Thing>) {
        let scale = self.window().1.scale_factor();
        let is_root =
            |it: &(_, AccessibilityNode)| matches!(it.1.role(), Role::Group | Role::Dialog);
        let (root, group) = self.all().into_iter().find(is_root).unwrap();
        let (mut announced, mut things) = (Vec::new(), Vec::new());
        for entity in self.on::<Children>(root).iter() {
            let node = self.on::<AccessibilityNode>(entity);
            let name = node.label().or(node.value()).unwrap().to_owned();
            let Some(bounds) = node.bounds() else {
                assert!(node.live().is_some());
                announced.push(name);
                continue;
            };
            let [x0, y0, x1, y1] =
                [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|it| it as f32 / scale);
            things.push(Thing {
                node: entity,
                name,
                rect: Rect::new(x0, y0, x1, y1),
                is_button: node.role() == Role::Button,
                is_enabled: !node.is_disabled(),
                is_chosen: node.toggled() == Some(Toggled::True),
            });
        }
        (group.label().unwrap().to_owned(), announced, things)
    }

    pub fn things(&mut self) -> Vec<Thing> {
        self.screen().2
    }

    /// Writes a message that ends or resumes the game. The buttons under the board must then
    /// change in one step, or a quick press could miss a button that moves again.
    pub fn assert_buttons_change_once(&mut self, message: impl Message) {
        let board_bottom = self.find("a1").rect.max.y;
        let row = |game: &mut Self| {
            let things = game.things().into_iter();
            let under = things.filter(|thing| thing.is_button && thing.rect.min.y > board_bottom);
            Vec::from_iter(under.map(|button| button.name))
        };
        let mut rows = vec![row(self)];
        self.write(message);
        for _ in 0..4 {
            self.frame();
            rows.push(row(self));
        }
        rows.dedup();
        assert_eq!(rows.len(), 2, "{rows:?}");
    }

    /// The name of what has the focus, after one more frame.
    pub fn focused(&mut self) -> String {
        self.frame();
        let node = self.get::<SpokenFocus>().0;
        let thing = self.things().into_iter().find(|it| Some(it.node) == node);
        thing.map(|it| it.name).unwrap_or_default()
    }

    /// The names of all that is on the screen but the cells.
    pub fn names(&mut self) -> Vec<String> {
        let others = self.things().into_iter().filter(|thing| !thing.is_cell());
        others.map(|thing| thing.name).collect()
    }

    /// The last move, the result, and the line under the status.
    pub fn note(&mut self) -> String {
        self.screen().1[1..].join(" ")
    }

    /// Stops the game's clock until the engine has got this far, however slow the machine.
    pub fn think_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed().as_secs() < 40, "{}", self.note());
            self.frame_of(Duration::ZERO);
        }
    }

    /// The clock stands still for a second of searching, and then lets a large board's search end.
    pub fn final_note(&mut self) -> String {
        let is_final = |game: &mut Self| !game.note().ends_with('…');
        for _ in 0..200 {
            if is_final(self) {
                break;
            }
            self.frame_of(Duration::ZERO);
        }
        self.wait_until(is_final);
        self.note()
    }

    /// The button called `name`, or `name, …` as cells and score cards are.
    pub fn find(&mut self, name: &str) -> Thing {
        let (things, start) = (self.things(), format!("{name}, "));
        let has_name =
            |it: &Thing| it.name == name || it.name.replace('，', ", ").starts_with(&start);
        let is_it = |it: &&Thing| it.is_button && has_name(it);
        let found = things.iter().find(is_it).cloned();
        let names: Vec<_> = things.iter().map(|it| &it.name).collect();
        found.unwrap_or_else(|| panic!("there is no {name:?} among {names:?}"))
    }

    pub fn place_of(&mut self, name: &str) -> Vec2 {
        self.find(name).rect.center()
    }

    /// Clicks a button by name, at a person's pace.
    pub fn press(&mut self, name: &str) {
        let place = self.place_of(name);
        self.click_at(place);
        self.wait(0.35);
    }

    /// Opens the picker, and presses these buttons in it.
    pub fn pick(&mut self, buttons: &[&str]) {
        let name = self
            .names()
            .into_iter()
            .find(|name| name.starts_with("Game: "));
        self.press(&name.unwrap());
        buttons.iter().for_each(|button| self.press(button));
    }

    /// Clicks each cell named, one a frame.
    pub fn click(&mut self, cells: &str) {
        for name in cells.split_whitespace() {
            let place = self.place_of(name);
            self.click_at(place);
        }
    }

    pub fn click_at(&mut self, place: Vec2) {
        self.mouse(place, &[MouseButton::Left]);
        self.frame();
    }

    /// Moves the mouse and clicks these buttons, all before the next frame.
    pub fn mouse(&mut self, position: Vec2, buttons: &[MouseButton]) {
        let window = self.window().0;
        self.write(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
        for &button in buttons {
            for state in [Pressed, Released] {
                self.write(WindowEvent::MouseButtonInput(MouseButtonInput {
                    button,
                    state,
                    window,
                }));
            }
        }
    }

    /// Drops a file on the window. Its text is opened just as a pasted one is.
    pub fn drop_file(&mut self, bytes: impl AsRef<[u8]>) {
        let folder = super::Folder::holding("dropped", bytes);
        let window = self.window().0;
        let path_buf = folder.0.join("dropped");
        self.write(FileDragAndDrop::DroppedFile { window, path_buf });
        self.wait(1.0);
    }

    pub fn has_button(&mut self, name: &str) -> bool {
        let is_it = |thing: &Thing| thing.is_button && thing.name == name;
        self.things().iter().any(is_it)
    }

    /// Turns the wheel, and runs a frame.
    pub fn scroll(&mut self, unit: MouseScrollUnit, x: f32, y: f32) {
        let window = self.window().0;
        self.write(WindowEvent::MouseWheel(MouseWheel {
            unit,
            x,
            y,
            window,
            phase: TouchPhase::Moved,
        }));
        self.frame();
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput {
            phase,
            position,
            window: self.window().0,
            force: None,
            id,
        };
        self.write(touch);
        self.write(WindowEvent::TouchInput(touch));
    }

    /// A finger comes and goes within one frame.
    pub fn tap_at(&mut self, place: Vec2) {
        self.finger(0, TouchPhase::Started, place);
        self.finger(0, TouchPhase::Ended, place);
        self.frame();
    }

    /// Types keys such as `5 Left Enter Ctrl+z`, one a frame.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            self.chord(chord);
            self.frame();
        }
    }

    pub fn chord(&mut self, chord: &str) {
        self.hold(chord, 0);
    }

    /// Holds the keys down while the last of them repeats, once a frame.
    pub fn hold(&mut self, chord: &str, repeats: usize) {
        chord
            .split('+')
            .for_each(|name| self.key(name, Pressed, false));
        for _ in 0..repeats {
            self.frame();
            self.key(chord.rsplit('+').next().unwrap(), Pressed, true);
        }
        chord
            .rsplit('+')
            .for_each(|name| self.key(name, Released, false));
    }

    fn key(&mut self, name: &str, state: ButtonState, repeat: bool) {
        use KeyCode::*;
        let digits = [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        ];
        let (key_code, logical_key) = match (name, name.parse::<usize>()) {
            ("Ctrl", _) => (ControlLeft, Key::Control),
            ("Cmd", _) => (SuperLeft, Key::Super),
            ("Shift", _) => (ShiftLeft, Key::Shift),
            ("Left", _) => (ArrowLeft, Key::ArrowLeft),
            ("Right", _) => (ArrowRight, Key::ArrowRight),
            ("Up", _) => (ArrowUp, Key::ArrowUp),
            ("Down", _) => (ArrowDown, Key::ArrowDown),
            ("Enter", _) => (Enter, Key::Enter),
            ("Space", _) => (Space, Key::Space),
            ("Tab", _) => (Tab, Key::Tab),
            ("PadLeft", _) => (Numpad4, Key::ArrowLeft),
            ("т", _) => (KeyN, Key::Character(name.into())),
            ("Plus", _) => (Equal, Key::Character("+".into())),
            ("Home", _) => (Home, Key::Home),
            ("End", _) => (End, Key::End),
            ("Esc", _) => (Escape, Key::Escape),
            ("F1", _) => (F1, Key::F1),
            ("F11", _) => (F11, Key::F11),
            (_, Ok(digit @ 1..)) => (digits[digit - 1], Key::Character(name.into())),
            _ => (
                Unidentified(NativeKeyCode::Unidentified),
                Key::Character(name.into()),
            ),
        };
        let window = self.window().0;
        self.write(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window,
        });
    }
}
