//! The list of games, links, and saves that hold many games.

use bevy::prelude::*;
use serde_json::{Value, json};
use tictactoe::Launch;

use super::{Folder, TestGame, Thing, position};

impl TestGame {
    /// The whole game, with its save in `folder`, once it has read that.
    pub fn saving_in(folder: &Folder) -> Self {
        Self::saving_with(folder, ())
    }

    /// Like `saving_in`, with more plugins after the game's own.
    pub fn saving_with<M>(folder: &Folder, more: impl bevy::app::Plugins<M>) -> Self {
        let mut game = Self::windowed_with((Self::plugins().set(folder.saver()), more));
        game.fall_asleep();
        game
    }

    /// The window gets the focus, and so looks at the save.
    pub fn come_back(&mut self) {
        let window = self.window().0;
        self.write(bevy::window::WindowFocused {
            window,
            focused: true,
        });
        self.fall_asleep();
    }

    /// The clipboard is not the tests' to use, so the link comes in the way that `--game` brings it.
    pub fn open_link(&mut self, record: &str) {
        let mut launch = Launch::default();
        launch.game = Some(position(record));
        self.app.insert_resource(launch);
        self.app.world_mut().run_schedule(PostStartup);
        self.frame();
        self.frame();
    }

    /// The buttons that open a game, in the list that is on show.
    pub fn entries(&mut self) -> Vec<Thing> {
        let things = self.things();
        let rows = things.windows(2);
        let rows = rows.filter(|row| row[1].name == "Delete this game");
        rows.map(|row| row[0].clone()).collect()
    }

    /// Opens the list, and gives the name of each game in it, without the time of day.
    pub fn list(&mut self) -> Vec<String> {
        self.keys("g");
        let names = self.entries().into_iter().map(|entry| {
            let is_date = |part: &&str| {
                ["Today", "Yesterday"].contains(part) || part.chars().nth(2) == Some(':')
            };
            let parts = entry.name.split(", ").filter(|part| !is_date(part));
            Vec::from_iter(parts).join(", ")
        });
        let names = names.collect();
        self.keys("Esc");
        names
    }

    /// Opens the list, and clicks the first game with these words in its name.
    pub fn open_listed(&mut self, words: &str) {
        self.press("Your games");
        let place = self.entry(words).rect.center();
        self.click_at(place);
        self.wait(0.35);
    }

    /// Opens the list, deletes the first game with these words in its name, and closes the list.
    pub fn delete_listed(&mut self, words: &str) {
        self.press("Your games");
        let row = self.entry(words).rect;
        self.click_at(Vec2::new(row.max.x + 28.0, row.center().y));
        self.wait(0.35);
        self.press("Delete");
        self.press("Close");
    }

    fn entry(&mut self, words: &str) -> Thing {
        let entries = self.entries();
        let found = entries.iter().find(|entry| entry.name.contains(words));
        found
            .cloned()
            .unwrap_or_else(|| panic!("there is no {words:?} among {entries:?}"))
    }
}

impl Folder {
    /// A save of these games between two people, oldest first. The last is on the board. All were
    /// played on 15 June 2020, and no result is in the score.
    pub fn with_games(records: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let games = Vec::from_iter((0_u64..).zip(records).map(|(index, record)| {
            let game = position(record.as_ref());
            let winner = game.outcome().map(|outcome| match outcome {
                tictactoe::rules::Outcome::Win(mark) => mark.to_string(),
                tictactoe::rules::Outcome::Tie => "tie".into(),
            });
            json!({
                "id": index, "record": game.to_string(), "played": game.moves().len(),
                "x": "human", "o": "human", "winner": winner, "played_at": 1_592_222_400 + index,
            })
        }));
        let save = json!({"version": 5, "current": games.len() - 1, "games": games, "score": []});
        Self::holding("save.json", save.to_string())
    }

    pub fn save(&self) -> Value {
        serde_json::from_slice(&self.read("save.json").unwrap()).unwrap()
    }

    /// The record of each saved game that has a move, oldest first.
    pub fn records(&self) -> Vec<String> {
        let games = self.save()["games"].as_array().unwrap().clone();
        let records = games.iter().map(|game| game["record"].as_str().unwrap());
        let records = records.filter(|record| !position(record).moves().is_empty());
        records.map(|record| record.replace("3x3x3 ", "")).collect()
    }
}
