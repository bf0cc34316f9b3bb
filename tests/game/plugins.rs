//! The plugins fit together: their systems have one order, and the game runs without any extra.

use std::any::TypeId;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::reflect::{ReflectComponent, ReflectResource};
use bevy::ecs::schedule::{LogLevel, NodeId, ScheduleBuildSettings, ScheduleLabel};
use bevy::{prelude::*, window::RequestRedraw};
use tictactoe::game::{History, Score};
use tictactoe::{
    Launch, OpponentPlugin, PlatformPlugin, PlayerInputPlugin, SavePlugin, SoundPlugin,
};
use tictactoe::{PuzzlePlugin, StudyPlugin};
use tictactoe::{prelude::*, view::ViewPlugin};

use crate::support::*;

/// The schedules in which two systems that Bevy did not bring could run in either order, to
/// different effect.
fn ambiguous_schedules(more: fn(&mut App)) -> Vec<String> {
    let (mut app, folder) = (App::new(), Folder::new());
    app.add_plugins(undrawn());
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        let graph = schedule.graph_mut();
        let bevys = Vec::from_iter(graph.systems.iter().map(|it| NodeId::System(it.0)));
        graph.ambiguous_with_all.extend(bevys);
    }
    app.add_plugins((TicTacToePlugins.set(folder.saver()), more));
    // One request for a frame is as good as another.
    app.allow_ambiguous_resource::<Messages<RequestRedraw>>();

    let world = app.world_mut();
    let schedules = world.resource::<Schedules>().iter();
    let labels = Vec::from_iter(schedules.map(|(_, schedule)| schedule.label()));
    // All that a state adds to `StateTransition` is Bevy's.
    let labels = labels
        .into_iter()
        .filter(|&it| it != StateTransition.intern());
    let faults = labels.filter_map(|label| {
        world.schedule_scope(label, |world, schedule| {
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
            let error = schedule.initialize(world).err()?;
            Some(format!(
                "{label:?}: {}",
                error.to_string(schedule.graph(), world)
            ))
        })
    });
    faults.collect()
}

/// For the systems' names in a failure, add `--features bevy/debug`.
#[test]
fn no_two_of_our_systems_have_an_ambiguous_order() {
    let faults = ambiguous_schedules(|_| {});
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let unordered = ambiguous_schedules(|app| _ = app.add_systems(Update, |_: Res<Winner>| {}));
    assert_eq!(
        unordered.len(),
        1,
        "the check should see a system that is in no set"
    );
}

/// All that the first screen, each panel and the game-over screen offer, after a game by mouse.
fn offered(plugins: PluginGroupBuilder) -> Vec<String> {
    let mut game = TestGame::windowed_with(plugins);
    let mut names = game.names();
    names.push(game.note());
    for way in ["Help", "Options", "Options Sharing", "Options Look"] {
        way.split(' ').for_each(|button| game.press(button));
        names.extend(game.names());
        game.press("Close");
    }
    game.keys("m m h");
    game.click(WIN);
    game.fall_asleep();
    game.assert_shows(&position(WIN));
    assert_eq!(
        (game.status_text().as_str(), game.score()),
        (X_WINS, [1, 0, 0])
    );
    names.extend(game.names());
    game.keys("h Esc");
    game.press("New game");
    game.fall_asleep();
    assert_eq!(
        (game.filled(), game.all::<Shape>().len()),
        (0, 4),
        "only the grid is left"
    );
    names
}

#[test]
fn each_extra_can_be_disabled_and_takes_its_own_controls_with_it() {
    let all = TestGame::plugins;
    let whole = offered(all());
    let lost = |plugins| {
        let left = offered(plugins);
        assert!(
            left.iter().all(|it| it.is_empty() || whole.contains(it)),
            "{left:?}"
        );
        let mut lost = Vec::from_iter(whole.iter().filter(|it| !left.contains(it)).cloned());
        lost.sort();
        lost.dedup();
        lost.join("|")
    };
    assert_eq!(lost(all().disable::<BuiltInAnimations>()), "");
    assert_eq!(lost(all().disable::<AnimatorPlugin>()), "");
    assert_eq!(lost(all().disable::<SavePlugin>()), "");
    assert_eq!(
        lost(all().disable::<SoundPlugin>()),
        if HAS_SOUND {
            "M|Sound|Sound on or off"
        } else {
            ""
        }
    );
    assert_eq!(
        lost(all().disable::<OpponentPlugin>()),
        "D|Daily puzzle|Expert's time: Up to 1 s|H|Hint|Hint; review at the end|\
         O: Easy|O: Expert|O: Hard|O: Human|O: Medium|\
         Play the computer|Review|Review at any time|V|Who plays O?|Who plays X?|\
         X: Easy|X: Expert|X: Hard|X: Human|X: Medium"
    );
    assert_eq!(
        lost(all().disable::<StudyPlugin>()),
        "Review|Review at any time|V"
    );
    assert_eq!(lost(all().disable::<PuzzlePlugin>()), "D|Daily puzzle");
}

#[test]
fn with_no_opponent_the_cards_open_nothing_and_a_human_can_take_over_its_side() {
    let mut game = TestGame::windowed_with(TestGame::plugins().disable::<OpponentPlugin>());
    let card = game
        .things()
        .into_iter()
        .find(|it| it.name.starts_with("O, Human"));
    assert!(!card.unwrap().is_button);
    game.command(GameCommand::Start(position("b2"), AGAINST_MEDIUM));
    for button in ["Options", "O: Human", "Keep this game", "Close"] {
        game.press(button);
    }
    game.click("a1");
    assert_eq!(game.moves(), "b2 a1");
}

#[test]
fn the_game_runs_without_the_input_the_view_or_the_platform() {
    for (plugins, has_keys, has_view) in [
        (
            TestGame::plugins().disable::<PlayerInputPlugin>(),
            false,
            true,
        ),
        (TestGame::plugins().disable::<ViewPlugin>(), true, false),
        (TestGame::plugins().disable::<PlatformPlugin>(), true, true),
    ] {
        let mut game = TestGame::windowed_with(plugins);
        game.play(WIN);
        game.keys("h Left Tab s Ctrl+v Esc");
        assert_eq!(game.status(), X_WINS);
        assert_eq!(!game.all::<Node>().is_empty(), has_view);
        game.keys("n 5");
        assert_eq!(game.moves(), if has_keys { "b2" } else { WIN });
    }
}

#[test]
fn an_inspector_finds_the_public_resources_and_components() {
    macro_rules! ids { ($($type:ty),+) => { [$((TypeId::of::<$type>(), stringify!($type))),+] }; }
    let mut game = TestGame::windowed();
    game.play("b2");
    let registry = game.get::<AppTypeRegistry>().read();
    for (id, name) in ids![
        Board,
        Turn,
        Winner,
        FilledCount,
        History,
        Score,
        GameSounds,
        Launch,
        Muted,
        ReducedMotion,
        Theme,
        Thinking
    ] {
        assert!(
            registry.get_type_data::<ReflectResource>(id).is_some(),
            "{name}"
        );
    }
    for (id, name) in ids![
        Animating,
        BoardCell,
        Fill,
        Ghost,
        GridLine,
        Leaving,
        NoteText,
        PlacedMark,
        PlayableBoard,
        Pose,
        ScoreCard,
        ScoreNumber,
        Shape,
        StatusText,
        VanishesNext,
        WinningLine
    ] {
        assert!(
            registry.get_type_data::<ReflectComponent>(id).is_some(),
            "{name}"
        );
    }
    assert_eq!(game.get::<Board>().path(".0.moves[0]"), Ok(&cell("b2")));
}
