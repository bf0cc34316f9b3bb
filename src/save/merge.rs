//! Several windows share one save, so each adds to it only what it has changed.
//!
//! The games come as a list of changes. For the seats and the options three states meet: `base`,
//! this window's when it last saved; `ours`, this window's now; and `theirs`, the store's, which
//! any window may have written since.

use std::sync::Arc;

use super::format::Save;
use crate::game::session::Change;
use crate::live::LiveGames;
use crate::options::Options;

/// What a window has done since it last saved.
#[derive(Clone, Default)]
pub(super) struct Edits {
    pub changes: Vec<Change>,
    pub live: Edited<LiveGames>,
    pub options: Edited<Options>,
}

#[derive(Clone, Default)]
pub(super) struct Edited<T> {
    pub base: Arc<T>,
    pub ours: Arc<T>,
}

impl Edits {
    pub(super) fn is_empty(&self) -> bool {
        self.changes.is_empty()
            && self.live.base == self.live.ours
            && self.options.base == self.options.ours
    }

    /// Forgets the edits that `saved`, an earlier copy of these, has brought to the store.
    pub(super) fn forget(&mut self, saved: &Self) {
        self.changes.drain(..saved.changes.len());
        self.live.base = saved.live.ours.clone();
        self.options.base = saved.options.ours.clone();
    }

    pub(super) fn applied_to(&self, theirs: &Save) -> Save {
        let (mut games, mut score) = (theirs.games.clone(), theirs.score.clone());
        for change in &self.changes {
            games.apply(change, &mut score);
        }
        Save {
            games,
            score,
            live: merge_live(&self.live.base, &self.live.ours, &theirs.live),
            options: merge_options(&self.options.base, &self.options.ours, &theirs.options),
        }
    }
}

impl<T> Edited<T> {
    pub(super) fn unchanged(value: T) -> Self {
        let base = Arc::new(value);
        let ours = base.clone();
        Self { base, ours }
    }
}

fn pick<T: PartialEq>(base: T, ours: T, theirs: T) -> T {
    if ours == base { theirs } else { ours }
}

fn merge_options(base: &Options, ours: &Options, theirs: &Options) -> Options {
    let [old_theme, new_theme, stored_theme] =
        [base, ours, theirs].map(|options| (options.theme, &options.added_theme));
    let (theme, added_theme) = pick(old_theme, new_theme, stored_theme);
    Options {
        theme,
        added_theme: added_theme.clone(),
        motion: pick(base.motion, ours.motion, theirs.motion),
        sound: pick(base.sound, ours.sound, theirs.sound),
    }
}

/// The next launch opens the live game in which something last happened. A seat that either window
/// has deleted stays deleted.
fn merge_live(base: &LiveGames, ours: &LiveGames, theirs: &LiveGames) -> LiveGames {
    let mut merged = theirs.clone();
    if base == ours {
        return merged;
    }
    merged.open = pick(&base.open, &ours.open, &theirs.open).clone();
    merged.deleted_scores.extend(&ours.deleted_scores);
    for seat in base
        .games
        .iter()
        .filter(|seat| ours.get(&seat.key).is_none())
    {
        merged.forget(&seat.key);
    }
    for seat in ours.games.iter().filter(|seat| !base.games.contains(seat)) {
        match (base.get(&seat.key), theirs.get(&seat.key)) {
            (Some(_), None) => continue,
            (known, Some(stored)) if known != Some(stored) => merged.keep(seat.merged(stored)),
            _ => merged.keep(seat.clone()),
        }
        if ours.open.as_ref() == Some(&seat.link) {
            merged.open.clone_from(&ours.open);
        }
    }
    merged
}
