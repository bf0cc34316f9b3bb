//! Short plugins, one in each file of this folder. Copy a file into your own crate, and add its
//! `plugin` after `TicTacToePlugins`.
//!
//! `cargo run --example recipes -- sparks tremble` plays with the recipes that it names. With no
//! name it plays with all of them. No disc then falls, and so none sparks, until the key B turns
//! the bouncing marks off.

mod blip;
mod button;
mod coins;
mod forced_board;
mod glow;
mod hover;
mod losers_fall;
mod option;
mod ripple;
mod score_pop;
mod sliding_panel;
mod slow_entrance;
mod sparks;
mod thinking_card;
mod tremble;
mod words;

use bevy::prelude::*;
use tictactoe::prelude::*;

const RECIPES: &[(&str, fn(&mut App))] = &[
    ("blip", blip::plugin),
    ("button", button::plugin),
    ("coins", coins::plugin),
    ("forced_board", forced_board::plugin),
    ("glow", glow::plugin),
    ("hover", hover::plugin),
    ("losers_fall", losers_fall::plugin),
    ("option", option::plugin),
    ("ripple", ripple::plugin),
    ("score_pop", score_pop::plugin),
    ("sliding_panel", sliding_panel::plugin),
    ("slow_entrance", slow_entrance::plugin),
    ("sparks", sparks::plugin),
    ("thinking_card", thinking_card::plugin),
    ("tremble", tremble::plugin),
    ("words", words::plugin),
];

fn main() -> AppExit {
    let names = Vec::from_iter(RECIPES.iter().map(|&(name, _)| name));
    let wanted = Vec::from_iter(std::env::args().skip(1));
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "There is no recipe {unknown:?}. Choose from {}.",
            names.join(", ")
        );
        return AppExit::error();
    }

    let mut app = App::new();
    app.add_plugins((bevy_plugins(), TicTacToePlugins));
    for (name, plugin) in RECIPES {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            plugin(&mut app);
        }
    }
    app.run()
}
