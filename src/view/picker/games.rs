//! The picker's first page: a picture of each game, and a tile that leads to Custom.

use bevy::prelude::*;

use super::{CUSTOM_PAGE, GAMES_PAGE, OPPONENTS_PAGE, PickedRules, picture_frame};
use crate::view::{games::GAMES, picture::Picture};
use crate::{game::Board, ui::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GAMES_PAGE), spawn_games_page);
}

fn spawn_games_page(mut commands: Commands) {
    let games = GAMES.iter().map(|&game| {
        let rules = game.usual_rules();
        let choose = move |mut commands: Commands, mut picked: ResMut<PickedRules>| {
            picked.0 = rules;
            commands.set_state(OPPONENTS_PAGE);
        };
        let is_on_board = move |board: Res<Board>| board.rules() == rules;
        let tile = tile(game.name(), game.summary(), choose).checked_if(is_on_board);
        (tile, children![picture(Picture(game.pictured()))])
    });

    let customise = |mut commands: Commands, board: Res<Board>, mut picked: ResMut<PickedRules>| {
        picked.0 = board.rules();
        commands.set_state(CUSTOM_PAGE);
    };
    let is_custom =
        |board: Res<Board>| GAMES.iter().all(|game| game.usual_rules() != board.rules());
    let custom = tile(phrase("custom"), phrase("custom-summary"), customise).checked_if(is_custom);
    let enlarged = (
        Node::default(),
        UiTransform::from_scale(Vec2::splat(2.0)),
        Pickable::IGNORE,
    );
    let sliders = (enlarged, children![icon(icons::OPTIONS, ThemeColor::Muted)]);
    let sliders = picture((Pickable::IGNORE, children![sliders]));

    let grid = responsive(|layout, node| {
        make_grid(node, columns(layout));
        node.flex_grow = 1.0;
        node.min_height = px(0);
    });
    let tiles = Children::spawn((SpawnIter(games), Spawn((custom, children![sliders]))));
    let title = phrase("choose-a-game");
    let row = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        ..default()
    };
    let header = (Row::PickerTitle, row, children![title_text(title.clone())]);
    spawn_with_header(&mut commands, GAMES_PAGE, title, [header])
        .insert(responsive(place_large_sheet))
        .with_child((grid, tiles));
}

/// A tile shows its summary only if it is wide enough for it. A screen reader always says it.
fn tile<M>(name: Phrase, summary: Phrase, action: impl IntoSystem<(), (), M>) -> GameButton {
    let caption = move |layout: Res<Layout>| {
        let label = ButtonLabel {
            words: name.clone(),
            detail: has_summaries(&layout).then(|| summary.clone()),
            ..default()
        };
        Caption::from(label).with_spoken_detail(summary.clone())
    };
    button(Phrase::default(), action).caption_from(caption)
}

/// The picture above a tile's words.
fn picture(content: impl Bundle) -> impl Bundle {
    let gap = responsive(|layout, node| node.margin.bottom = px(picture_side(layout) / 20.0));
    (
        gap,
        Pickable::IGNORE,
        children![picture_frame(picture_side, content)],
    )
}

fn columns(layout: &Layout) -> u16 {
    if layout.is_wide() { 3 } else { 2 }
}

/// Estimates a tile's size, from what the sheet's padding and title leave.
fn tile_size(layout: &Layout) -> Vec2 {
    let columns = f32::from(columns(layout));
    let rows = ((GAMES.len() + 1) as f32 / columns).ceil();
    (large_sheet_size(layout) - vec2(36.0, 88.0)) / vec2(columns, rows)
}

fn has_summaries(layout: &Layout) -> bool {
    tile_size(layout).cmpge(vec2(172.0, 140.0)).all()
}

fn picture_side(layout: &Layout) -> f32 {
    let words = if has_summaries(layout) { 64.0 } else { 30.0 };
    (tile_size(layout) - vec2(20.0, words))
        .min_element()
        .floor()
}
