//! Several windows share one save, so each adds to it only what it has changed.
//!
//! Three states meet here: `base`, this window's when it last saved; `ours`, this window's now; and
//! `theirs`, the store's, which any window may have written since.

use super::format::Save;
use crate::game::session::{GAMES_KEPT, Game, Restore, Tallies};
use crate::live::{LiveGames, SavedLive};
use crate::options::Options;

pub(super) fn merge(base: &Save, ours: &Save, theirs: &Save) -> Save {
    let [old, new, stored] = [base, ours, theirs].map(|save| &save.options);
    let [old_theme, new_theme, stored_theme] =
        [old, new, stored].map(|it| (it.theme, &it.added_theme));
    let (theme, added_theme) = pick(old_theme, new_theme, stored_theme);
    Save {
        game: merge_play(&base.game, &ours.game, &theirs.game),
        live: merge_live(&base.live, &ours.live, &theirs.live),
        options: Options {
            theme,
            added_theme: added_theme.clone(),
            motion: pick(old.motion, new.motion, stored.motion),
            sound: pick(old.sound, new.sound, stored.sound),
        },
    }
}

/// Whether the score of `save` holds the result of `game`, which is one of a window's `own`.
pub(super) fn counts(save: &Restore, game: &Game, own: &[Game]) -> bool {
    // A game that newer ones have pushed out of the list stays in the score. All that came before
    // it have then gone too.
    let is_gone = |game: &Game| save.games.iter().all(|it| it.id != game.id);
    let mut so_far = own.iter().take_while(|it| it.id != game.id).chain([game]);
    match find(&save.games, game) {
        Some(stored) => stored.counted,
        None => game.counted && save.games.len() >= GAMES_KEPT && so_far.all(is_gone),
    }
}

fn pick<T: PartialEq>(base: T, ours: T, theirs: T) -> T {
    if ours == base { theirs } else { ours }
}

/// The next launch opens the live game in which something last happened.
fn merge_live(base: &LiveGames, ours: &LiveGames, theirs: &LiveGames) -> LiveGames {
    let mut merged = theirs.clone();
    merged.open = pick(&base.open, &ours.open, &theirs.open).clone();
    merged.aside = pick(&base.aside, &ours.aside, &theirs.aside).clone();
    merged.leaving = pick(&base.leaving, &ours.leaving, &theirs.leaving).clone();
    let is_gone = |old: &&SavedLive| ours.games.iter().all(|it| it.key != old.key);
    for game in base.games.iter().filter(is_gone) {
        merged.forget(game);
    }
    for game in ours.games.iter().filter(|it| !base.games.contains(it)) {
        merged.keep(game.clone());
        if ours.open.as_ref() == Some(&game.link) {
            merged.open.clone_from(&ours.open);
        }
    }
    merged
}

fn merge_play(base: &Restore, ours: &Restore, theirs: &Restore) -> Restore {
    if base == theirs {
        return ours.clone();
    }
    let (mut games, current) = merge_games(base, ours, theirs);

    // The step from `before` to `after` is what this window did to the score, less what another
    // window has done to the same game already.
    let (mut before, mut after) = (base.score.clone(), ours.score.clone());
    for game in base.games.iter().filter(|game| game.counted) {
        let is_taken_back =
            !ours.games.contains(game) && ours.games.iter().any(|it| it.id == game.id);
        if is_taken_back && !counts(theirs, game, &base.games) {
            before.add(game, -1);
        }
    }
    let others_results: Vec<_> = (theirs.games.iter())
        .filter(|game| game.counted && !base.games.contains(game))
        .collect();
    for game in &mut games {
        let is_our_result = |it: &Game| it.counted && !base.games.contains(it);
        if !find(&ours.games, game).is_some_and(is_our_result) {
            game.counted = counts(theirs, game, &ours.games);
        } else if let Some(first) = others_results.iter().find(|it| it.ends_like(game)) {
            after.add(game, -1);
            game.counted = are_same(first, game);
        } else {
            game.counted = true;
        }
    }
    let score = shifted(&theirs.score, &before, &after);
    score.uncount_missing(&mut games);
    Restore {
        games,
        current,
        score,
    }
}

/// If two windows went on from one game in different ways, both ways are kept. The window that
/// played last has the current game. Other windows' games go before that one, since a move drops
/// the games after it.
fn merge_games(base: &Restore, ours: &Restore, theirs: &Restore) -> (Vec<Game>, usize) {
    let is_in = |games: &[Game], game: &Game| find(games, game).is_some();
    let mut pairs = base.games.iter().zip(&ours.games);
    if (base.current, base.games.len()) == (ours.current, ours.games.len())
        && pairs.all(|(old, new)| are_same(old, new))
    {
        return (theirs.games.clone(), theirs.current);
    }

    let (earlier, onward) = ours.games.split_at(ours.current);
    let stays = |game: &&Game| {
        let is_others = !is_in(&base.games, game) && !is_in(onward, game);
        let is_waiting = **game == theirs.games[theirs.current] && game.line.moves().is_empty();
        is_in(earlier, game) || is_others && !is_waiting
    };
    let is_new = |game: &&Game| !is_in(&base.games, game) && !is_in(&theirs.games, game);
    let mut games: Vec<_> = (theirs.games.iter().filter(stays))
        .chain(earlier.iter().filter(is_new))
        .cloned()
        .collect();
    let room = GAMES_KEPT.saturating_sub(onward.len());
    games.drain(..games.len().saturating_sub(room));
    let current = games.len();
    games.extend_from_slice(onward);
    (games, current)
}

/// `score`, changed by as much as it is from `before` to `after`.
fn shifted(score: &Tallies, before: &Tallies, after: &Tallies) -> Tallies {
    let mut shifted = score.clone();
    for matchup in before.matchups().chain(after.matchups()) {
        let [now, old, new] = [score, before, after].map(|it| it.get(matchup));
        let count = |at: usize| match new[at].checked_sub(old[at]) {
            Some(more) => now[at].saturating_add(more),
            None => now[at].saturating_sub(old[at] - new[at]),
        };
        shifted.set(matchup, std::array::from_fn(count));
    }
    shifted
}

fn find<'a>(games: &'a [Game], game: &Game) -> Option<&'a Game> {
    games.iter().find(|it| are_same(it, game))
}

/// The same game at the same point, whether it is counted or not.
fn are_same(one: &Game, other: &Game) -> bool {
    let key = |it: &Game| (it.id, it.played, it.opened_with, it.players);
    key(one) == key(other) && one.line == other.line && one.played_by == other.played_by
}
