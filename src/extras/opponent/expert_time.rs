//! How long Expert may think: the option, its panel, and its part of the save.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{OpponentPlugin, SEARCH_LIMIT};
use crate::options::{read_option, write_option};
use crate::save_parts::{Fields, SavePart, add_save_part};
use crate::ui::*;
use crate::view::options::{PLAYERS_PAGE, spawn_players_page};
use crate::{engine::is_four_in_a_row, language::setting, rules::Rules};

const EXPERT_TIME: Panel = Panel::named("expert's time").opened_from(&PLAYERS_PAGE);

const CHOICES: [Duration; 3] = [
    SEARCH_LIMIT,
    Duration::from_secs(2),
    OpponentPlugin::LONGEST_EXPERT_TIME,
];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenTime(SEARCH_LIMIT))
        .add_plugins(add_save_part::<ChosenTime>)
        .add_systems(
            OnEnter(PLAYERS_PAGE),
            spawn_button.after(spawn_players_page),
        )
        .add_systems(OnEnter(EXPERT_TIME), spawn_choices);
}

/// The time for this launch. It holds until the player chooses one, and is not saved.
#[derive(Resource)]
pub(super) struct LaunchTime(pub Option<Duration>);

#[derive(Resource, PartialEq)]
struct ChosenTime(Duration);

#[derive(SystemParam)]
pub(super) struct ExpertTime<'w> {
    launch: Res<'w, LaunchTime>,
    chosen: Res<'w, ChosenTime>,
}

impl ExpertTime<'_> {
    pub(super) fn get(&self) -> Duration {
        let time = self.launch.0.unwrap_or(self.chosen.0);
        time.min(OpponentPlugin::LONGEST_EXPERT_TIME)
    }

    /// Four in a row takes a fraction of a second to solve, and Expert then moves. It gets the longest
    /// time there, so that it also plays perfectly on a slow phone, or while the book is downloaded.
    pub(super) fn under(&self, rules: Rules) -> Duration {
        match is_four_in_a_row(rules) && self.launch.0.is_none() {
            true => OpponentPlugin::LONGEST_EXPERT_TIME,
            false => self.get(),
        }
    }
}

fn up_to(time: Duration) -> Phrase {
    phrase("up-to-seconds").with("seconds", time.as_secs_f32().ceil() as u32)
}

fn spawn_button(mut commands: Commands, time: ExpertTime) {
    let name = setting(phrase("expert-time"), up_to(time.get()));
    let caption = Caption::toggle(phrase("expert-time"), up_to(time.get())).named(name);
    commands.spawn((button(caption, open(EXPERT_TIME)), Slot::PlayersPage));
}

fn spawn_choices(mut commands: Commands) {
    let choice = |time| {
        let choose = move |mut chosen: ResMut<ChosenTime>, mut launch: ResMut<LaunchTime>| {
            chosen.0 = time;
            launch.0 = None;
        };
        button(up_to(time), choose).checked_if(move |expert: ExpertTime| expert.get() == time)
    };
    spawn_step(&mut commands, EXPERT_TIME, phrase("expert-time"))
        .with_child(paragraph(phrase("expert-time-explained")))
        .with_child(choices(CHOICES.map(choice)));
}

impl SavePart for ChosenTime {
    fn read(save: &Fields) -> Option<Self> {
        let text = read_option::<String>(save, "expert_ms").unwrap_or_default();
        let time = Duration::from_millis(text.parse().unwrap_or_default());
        Some(Self(time.max(SEARCH_LIMIT)))
    }

    fn write(&self, save: &mut Fields) {
        let milliseconds = (self.0 != SEARCH_LIMIT).then_some(self.0.as_millis() as u64);
        write_option(save, "expert_ms", milliseconds.into());
    }
}
