//! The score against each opponent, over all boards, at the top of the list.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::YOUR_GAMES;
use crate::game::{Player, Score, session::Tally};
use crate::language::setting;
use crate::ui::{Caption, ThemeColor, ViewStep, bold, phrase_word, regular, tile, wrapping_row};
use crate::view::{ExtraGames, words};

pub(super) fn plugin(app: &mut App) {
    let show = show_scores.run_if(in_state(YOUR_GAMES));
    app.add_systems(Update, show.in_set(ViewStep::List));
}

#[derive(Component)]
#[require(Node = wrapping_row(6.0, 0.0))]
pub(super) struct Scores;

fn show_scores(
    mut commands: Commands,
    score: Res<Score>,
    extra: Res<ExtraGames>,
    scores: Single<(Entity, Ref<Scores>)>,
) {
    let (entity, scores) = scores.into_inner();
    if !scores.is_added() && !score.is_changed() && !extra.is_changed() {
        return;
    }
    let own = score.0.iter().map(|((_, players), tally)| (players, tally));
    let friends = [Player::Human, Player::Friend];
    let listed = extra.games.iter().map(|game| &game.score);
    let series = listed.chain(&extra.deleted_scores);
    let with_friends = series.map(|&tally| (friends, tally));
    let mut totals = BTreeMap::<[Player; 2], Tally>::new();
    for (players, tally) in own.chain(with_friends) {
        let total = totals.entry(players).or_default();
        *total = std::array::from_fn(|index| total[index].saturating_add(tally[index]));
    }
    totals.retain(|_, total| *total != Tally::default());

    let mut row = commands.entity(entity);
    row.despawn_children();
    for (players, total) in totals {
        let [title, counts] = words::score_against(players, total);
        let node = Node {
            flex_basis: auto(),
            margin: px(6).bottom(),
            padding: px(8).horizontal(),
            ..tile(0.0, 1.0)
        };
        let caption = Caption::spoken_only(setting(title.clone(), counts.clone()));
        let lines = children![
            phrase_word(title, regular(12.0), ThemeColor::Muted),
            phrase_word(counts, bold(13.0), ThemeColor::Text),
        ];
        row.with_child((node, caption, lines));
    }
}
