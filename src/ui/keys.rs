//! The table of keyboard shortcuts. Each plugin adds its own with `add_key`, or with a button. The
//! help panel lists this table, and a web page reads it to know which keys to pass to the game.

use bevy::prelude::*;

use super::{Callback, KeyPress, Phrase, PlayerActed, phrase};

/// All the shortcuts. If two have the same key, the later one in this list is tried first.
#[derive(Resource, Clone, Default)]
pub(crate) struct KeyTable(pub Vec<Shortcut>);

/// A key, and the system that it runs.
#[derive(Clone)]
pub(crate) struct Shortcut {
    /// The key's names, with spaces between them. `KeyPress::names` gives the possible names.
    names: &'static str,
    help: Option<Phrase>,
    listed_after: &'static str,
    action: Callback,
    available: Option<Callback<bool>>,
    pub(super) enabled: Vec<Callback<bool>>,
    repeats: bool,
    keeps_notice: bool,
}

pub(crate) trait AddKey {
    fn add_key(&mut self, key: Shortcut) -> &mut Self;
}

impl AddKey for App {
    fn add_key(&mut self, key: Shortcut) -> &mut Self {
        let mut table = self.world_mut().get_resource_or_init::<KeyTable>();
        let is_before = |other: &Shortcut| other.find(key.listed_after).is_some();
        match table.0.iter().rposition(is_before) {
            Some(index) => table.0.insert(index + 1, key),
            None => table.0.push(key),
        }
        self
    }
}

pub(crate) fn key<M>(names: &'static str, action: impl IntoSystem<(), (), M>) -> Shortcut {
    Shortcut::new(names, Callback::new(action))
}

impl Shortcut {
    pub(super) fn new(names: &'static str, action: Callback) -> Self {
        Self {
            names,
            help: None,
            listed_after: "",
            action,
            available: None,
            enabled: Vec::new(),
            repeats: false,
            keeps_notice: false,
        }
    }

    /// Lists the key in the help with this text. Keys that have the same text share one line.
    pub(crate) fn help(mut self, words: Phrase) -> Self {
        self.help = Some(words);
        self
    }

    /// Lists this key in the help right after the key `name`, instead of at the end.
    pub(crate) fn listed_after(mut self, name: &'static str) -> Self {
        self.listed_after = name;
        self
    }

    /// While `condition` is false the key does nothing, and the help leaves it out.
    pub(crate) fn available_if<M>(mut self, condition: impl SystemCondition<M>) -> Self {
        self.available = Some(Callback::new(condition));
        self
    }

    /// While `condition` is false the key does nothing, but the help still lists it.
    pub(crate) fn enabled_if<M>(mut self, condition: impl SystemCondition<M>) -> Self {
        self.enabled.push(Callback::new(condition));
        self
    }

    /// Lets the key act again and again while it is held down.
    pub(crate) fn repeats(mut self) -> Self {
        self.repeats = true;
        self
    }

    /// Leaves a `Notice` on the screen. Other keys dismiss it.
    pub(crate) fn keeps_notice(mut self) -> Self {
        self.keeps_notice = true;
        self
    }

    /// Returns the shortcut's own spelling of `name`, if that is one of its names.
    pub(crate) fn find(&self, name: &str) -> Option<&'static str> {
        let mut names = self.names.split(' ');
        names.find(|own| own.eq_ignore_ascii_case(name))
    }

    fn is_available(&self, world: &mut World) -> bool {
        self.available.iter().all(|test| test.holds(world))
    }

    fn can_act(&self, world: &mut World) -> bool {
        self.is_available(world) && self.enabled.iter().all(|test| test.holds(world))
    }
}

/// Runs the first shortcut that has one of the pressed key's names and can act now.
pub(crate) fn answer_key(In(press): In<KeyPress>, world: &mut World, mut may_repeat: Local<bool>) {
    let KeyTable(table) = world.resource::<KeyTable>().clone();
    let keys_named = |name| table.iter().filter(move |key| key.find(name).is_some());
    let names = press.names();
    let mut keys = names.iter().flat_map(|name| keys_named(name).rev());
    world.insert_resource(press.clone());
    let key = keys.find(|key| key.can_act(world));
    // Once a held key has been unable to act, it does nothing more until it is pressed again.
    *may_repeat = key.is_some_and(|key| key.repeats) && (*may_repeat || !press.repeat);
    if let Some(key) = key.filter(|_| *may_repeat || !press.repeat) {
        key.action.run(world);
        world.write_message_batch((!key.keeps_notice).then_some(PlayerActed));
    }
}

/// Returns the lines of the help: the names of one or more keys, and what they do.
pub(crate) fn key_help(world: &mut World) -> Vec<(Phrase, Phrase)> {
    let KeyTable(mut table) = world.resource::<KeyTable>().clone();
    table.retain(|key| key.is_available(world));
    let listed = |key: Shortcut| key.names.split(' ').next().zip(key.help);
    let keys = Vec::from_iter(table.into_iter().filter_map(listed));
    let mut lines: Vec<(Phrase, Phrase)> = Vec::new();
    for (index, (name, help)) in keys.iter().enumerate() {
        let is_overridden = keys[index + 1..].iter().any(|(later, _)| later == name);
        match lines.iter_mut().find(|(_, meaning)| meaning == help) {
            _ if is_overridden => {}
            Some((labels, _)) => {
                *labels = phrase("two-keys")
                    .with("first", labels.clone())
                    .with("second", key_label(name))
            }
            None => lines.push((key_label(name), help.clone())),
        }
    }
    lines
}

/// What a key of this name is called on the player's keyboard.
fn key_label(name: &str) -> Phrase {
    match name.strip_prefix("Ctrl+") {
        Some(key) => phrase("key-with-ctrl").with("key", key),
        None => phrase("key-name").with("key", name),
    }
}
