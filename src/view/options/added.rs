//! The options that plugins add: their page, their keys and their part of the save.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde_json::Value;

use super::{ADDED_PAGE, spawn_page};
use crate::language::setting;
use crate::options::{read_option_value, write_option};
use crate::save_parts::{Fields, SavePart, Versions, add_save_part};
use crate::{ui::*, view::words};

/// Something that the player can turn on and off. It is on at first, and the player's choice is
/// saved. Give it to [`AddOption::add_option`], and read it with [`option_is_on`].
#[derive(Clone)]
pub struct GameOption {
    id: &'static str,
    label: Phrase,
    /// The key's names, and its line in the help.
    key: Option<(&'static str, Phrase)>,
    /// The names of the game's own animations that do not start while the option is on.
    pub(crate) replaced_effects: Vec<&'static str>,
}

/// Gives Bevy's [`App`] a method that adds an option to the game.
pub trait AddOption {
    /// Adds the option's button to the options' tab More. Its key gets a line in the help.
    fn add_option(&mut self, option: GameOption) -> &mut Self;
}

impl GameOption {
    /// An option whose button has this `label`, a `&str` or a [`Phrase`]. `id` names it in the save
    /// and in [`option_is_on`], so choose one that no other plugin would, and keep it.
    pub fn new(id: &'static str, label: impl Into<Phrase>) -> Self {
        Self {
            id,
            label: label.into(),
            key: None,
            replaced_effects: Vec::new(),
        }
    }

    /// Lets a key turn it on and off. The arguments are those of [`GameButton::key`].
    pub fn key(mut self, names: &'static str, help: impl Into<Phrase>) -> Self {
        self.key = Some((names, help.into()));
        self
    }
}

/// A run condition that is true while the [`GameOption`] with this `id` is on.
pub fn option_is_on(id: &'static str) -> impl SystemCondition<()> {
    IntoSystem::into_system(
        move |all: Option<Res<AddedOptions>>, chosen: Option<Res<Chosen>>| {
            let exists = all.is_some_and(|all| all.0.iter().any(|option| option.id == id));
            if !exists {
                warn_once!("no option has the id {id:?}; add it with `add_option`");
            }
            exists && chosen.is_some_and(|chosen| chosen.is_on(id))
        },
    )
}

/// This resource and `Chosen` exist only once a plugin has added an option.
#[derive(Resource, Default)]
pub(crate) struct AddedOptions(Vec<GameOption>);

/// The choices that the player has made, by the options' ids.
#[derive(Resource, Default, PartialEq)]
struct Chosen(BTreeMap<String, bool>);

impl Chosen {
    fn is_on(&self, id: &str) -> bool {
        self.0.get(id).copied().unwrap_or(true)
    }

    fn toggle(&mut self, id: &str) {
        self.0.insert(id.into(), !self.is_on(id));
    }
}

pub(crate) fn options_that_are_on(world: &World) -> impl Iterator<Item = &GameOption> {
    let all = world.get_resource::<AddedOptions>().into_iter();
    let all = all.flat_map(|all| &all.0);
    all.filter(|option| world.resource::<Chosen>().is_on(option.id))
}

impl AddOption for App {
    fn add_option(&mut self, option: GameOption) -> &mut Self {
        if !self.world().contains_resource::<AddedOptions>() {
            self.init_resource::<AddedOptions>()
                .init_resource::<Chosen>()
                .add_systems(OnEnter(ADDED_PAGE), spawn_added_page);
            add_save_part::<Chosen>(self);
        }
        if let Some((names, help)) = option.key.clone() {
            let toggle = toggle_by_key.with_input(option.clone());
            self.add_key(key(names, toggle).help(help).keeps_notice());
        }
        let mut all = self.world_mut().resource_mut::<AddedOptions>();
        all.0.push(option);
        self
    }
}

/// The option's button is usually out of sight, so a notice says what the key has done.
fn toggle_by_key(
    InMut(option): InMut<GameOption>,
    mut chosen: ResMut<Chosen>,
    mut notice: ResMut<Notice>,
) {
    chosen.toggle(option.id);
    let state = words::on_or_off(chosen.is_on(option.id));
    notice.show(setting(option.label.clone(), state));
}

fn spawn_added_page(mut commands: Commands, all: Res<AddedOptions>) {
    let buttons = choices(all.0.iter().cloned().map(option_button));
    let list = scroll_area(0.0, children![buttons]);
    spawn_page(&mut commands, ADDED_PAGE).with_child(list);
}

fn option_button(GameOption { id, label, .. }: GameOption) -> GameButton {
    let caption = move |chosen: Res<Chosen>| {
        Caption::toggle(label.clone(), words::on_or_off(chosen.is_on(id)))
    };
    button(Phrase::default(), move |mut chosen: ResMut<Chosen>| {
        chosen.toggle(id)
    })
    .caption_from(caption)
    .checked_if(move |chosen: Res<Chosen>| chosen.is_on(id))
    .flex(220.0, 1.0)
    .fitted()
}

/// Returns the save's `options.added`, which may also hold the options of absent plugins.
fn saved_options(save: &Fields) -> Fields {
    let added = save.get("options").map(|options| &options["added"]);
    added
        .and_then(Value::as_object)
        .cloned()
        .unwrap_or_default()
}

impl SavePart for Chosen {
    fn read(save: &Fields) -> Option<Self> {
        let read = |(id, value)| Some((id, read_option_value(&value)?));
        Some(Self(
            saved_options(save).into_iter().filter_map(read).collect(),
        ))
    }

    fn write(&self, save: &mut Fields) {
        let mut added = saved_options(save);
        for (id, &is_on) in &self.0 {
            added.insert(id.clone(), is_on.into());
        }
        if !added.is_empty() {
            write_option(save, "added", added.into());
        }
    }

    /// Only the choices that this window has changed are written. `write` keeps all the others.
    fn merge(Versions { base, mut ours, .. }: Versions<Self>) -> Self {
        ours.0.retain(|id, is_on| base.0.get(id) != Some(is_on));
        ours
    }
}
