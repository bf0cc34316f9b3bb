//! Words for a bot that is missing, or that has failed.

use std::time::Duration;

use super::player_name;
use crate::extras::opponent::bots::BotFailure;
use crate::game::Player;
use crate::language::{Phrase, phrase};

pub(in crate::extras::opponent) fn absent_bot(bot: Player) -> Phrase {
    phrase("bot-absent").with("name", player_name(bot))
}

pub(in crate::extras::opponent) fn silent_bot(bot: Player, silence: Duration) -> Phrase {
    let message = phrase("bot-silent").with("name", player_name(bot));
    message.with("seconds", silence.as_secs())
}

pub(in crate::extras::opponent) fn bot_failure(bot: Player, failure: &BotFailure) -> Phrase {
    let message = match failure {
        BotFailure::NoMove => phrase("bot-no-move"),
        BotFailure::Illegal(cell) => phrase("bot-illegal").with("cell", *cell),
        BotFailure::NotFound => phrase("bot-not-found"),
        BotFailure::CannotStart => phrase("bot-cannot-start"),
        BotFailure::Exited(code) => phrase("bot-exited").with("code", code.to_string()),
        BotFailure::NotACell(text) => phrase("bot-not-a-cell").with("text", text.clone()),
        BotFailure::WritesTooMuch => phrase("bot-writes-too-much"),
    };
    message.with("name", player_name(bot))
}
