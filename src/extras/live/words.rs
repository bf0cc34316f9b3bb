//! The texts of live play. The view's texts are re-exported, so that `words::` reaches both.

use crate::rules::Mark;
pub use crate::view::words::*;

/// These two labels each have a whole form and a short one.
pub const INVITE: [&str; 2] = ["Invite a friend", "Invite"];
pub const LINK: [&str; 2] = ["Show link", "Link"];
pub const ALLOW: &str = "Allow";
pub const REFUSE: &str = "Refuse";
pub const DECLINE: &str = "Decline";
pub const WITHDRAW: &str = "Withdraw";
pub const REPLY: &str = "Reply";
pub const LEAVE: &str = "Leave";

pub const LIVE_LINK: &str = "This game's link";
pub const COPY_LINK: &str = "Copy the link";
pub const OR_SCAN: &str = "The code leads to the same game, for a phone's camera.";
pub const OTHERS_WATCH: &str = "Others who open the link can watch.";
pub const THIS_LIVE_GAME: &str = "This live game";
pub const CARRY_SEAT: &str = "Play on another device";
pub const PRIVATE_LINK: &str = "Your private link";
pub const PRIVATE_LINK_WARNING: &str =
    "Open it on your other device, and give it to nobody. Whoever has it can move for you.";
pub const FREE_SEAT: &str = "Free the other seat";
pub const WHY_FREE_SEAT: &str = "Free it if the wrong person or browser has joined.";
pub const RESIGN: &str = "Resign";
pub const RESIGN_QUESTION: &str = "Resign this game?";
pub const RESIGN_WARNING: &str = "Your friend wins it. You can still play a rematch.";
pub const RESIGNING_LEAVES: &str =
    "Your friend wins it. Their older version will say that you have left, and allows no rematch.";
pub const PLAY_ON: &str = "Play on";
pub const REMATCH_QUESTION: &str = "Play a rematch?";
pub const JOIN_QUESTION: &str = "Join a live game?";
pub const JOIN: &str = "Join";
pub const NOT_NOW: &str = "Not now";
pub const LEAVE_QUESTION: &str = "Leave the live game?";
pub const LEAVE_WARNING: &str =
    "Leaving ends it for good. Later keeps your seat, and the game waits in Your games.";
pub const LATER: &str = "Later";
pub const STAY: &str = "Stay";

pub fn code_of(link: &str) -> String {
    format!("QR code of {link}")
}

pub fn foreign_relay(host: &str) -> String {
    format!(
        "This game goes through the relay at {host}, which will see your network address and the \
         moves. Nothing has been sent yet."
    )
}

pub const LIVE_SUMMARY: &str = "Send one link, and play live";
pub const HOW_TO_PLAY_LIVE: &str = "Press Invite a friend, and send them the link or let them scan its code. They open it and press Join, and each of you then sees the other's moves as they happen.";

// These notices say what Share and the link buttons have copied.
pub const INVITATION_COPIED: &str = "The invitation's link is copied. Send it to a friend.";
pub const LIVE_LINK_COPIED: &str = "The live game's link is copied, with the latest move.";
pub const PRIVATE_LINK_COPIED: &str = "Your private link is copied. Give it to nobody else.";
pub const POSITION_COPIED: &str = "Only the position is copied. It is no link to the live game.";

pub const INVITED: &str = "Press Join to play O.";
pub const SEAT_IS_FREE: &str = "The seat is free. Press Join to play O.";
pub const JOINING: &str = "Joining the game…";
pub const YET_TO_JOIN: &str = "You are X. Your friend has yet to join.";
pub const YET_TO_ANSWER: &str = "You are O. Waiting for your friend to answer.";
pub const WATCHING: &str = "Both seats are taken, so you are watching.";
pub const YOU_HAVE_LEFT: &str = "You have left this game.";
pub const FRIEND_HAS_LEFT: &str = "Your friend has left the game.";
pub const ASKS_TO_TAKE_BACK: &str = "Your friend asks to take a move back.";
pub const ASKS_FOR_REMATCH: &str = "Your friend asks for a rematch.";
pub const ASKED_TO_TAKE_BACK: &str = "You have asked to take your move back.";
pub const ASKED_FOR_REMATCH: &str = "You have asked for a rematch.";
pub const REMATCH_DECLINED: &str = "Your friend has declined the rematch.";
pub const YOU_DECLINED: &str = "You have declined the rematch.";
pub const REMATCH_WITHDRAWN: &str = "Your friend no longer asks for a rematch.";
pub const YOU_HAVE_RESIGNED: &str = "You have resigned, so your friend wins.";
pub const FRIEND_HAS_RESIGNED: &str = "Your friend has resigned, so you win.";
pub const MOVE_IS_SEEN: &str = "Your friend's turn. They have seen your move.";
pub const MOVE_IS_UNSEEN: &str = "Your friend's turn. They have not seen your move yet.";
pub const NOT_REACHED_YET: &str = "This has not reached your friend yet.";
pub const MOVE_STANDS: &str = "Your friend says that the move stands.";
pub const FRIEND_IS_NEWER: &str =
    "Your friend has a newer version. Update this game to play together.";

pub fn whose_turn(turn: Mark, own: Mark) -> String {
    let whose_turn = match turn == own {
        true => YOUR_TURN,
        false => "Your friend's turn.",
    };
    format!("{whose_turn} {}", you_are(own))
}

pub fn has_left(mark: Mark) -> String {
    format!("Player {mark} has left the game.")
}

// These texts appear in the list of games.
pub const REMATCH_ASKED: &str = "Asks for a rematch";
pub const TAKE_BACK_ASKED: &str = "Asks for a take-back";
pub const NOT_JOINED_YET: &str = "Not joined yet";
pub const NOBODY_JOINED_YET: &str = "Nobody has joined yet";
pub const DELETING_LEAVES: &str = "You give up your seat, and the game ends for your friend too.";

pub const NO_RANDOMNESS: &str = "A live game needs random numbers, and the system gives none.";
pub const SEAT_IS_DAMAGED: &str = "The saved live game is damaged, and does not open.";
pub const MOVE_IS_MISSING: &str = "The link is cut short, so it may lack the latest move.";
pub const HAS_OTHER_SEAT: &str = "You already have the other seat in this game here.";

pub fn cannot_join(error: impl std::fmt::Display) -> String {
    format!("Cannot open that invitation: {error}.")
}
