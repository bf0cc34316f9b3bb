//! The picker's Custom page: any game, on a board of any size that it allows, and misère.

use bevy::prelude::*;

use super::{CUSTOM_OPPONENTS_PAGE, CUSTOM_PAGE, PickedRules, picture_frame, spare_room};
use crate::language::setting;
use crate::rules::{Position, Rules};
use crate::ui::*;
use crate::view::{games::GAMES, picture::Picture, view_of, words};

pub(super) fn plugin(app: &mut App) {
    let has_changed = in_state(CUSTOM_PAGE).and_then(resource_changed::<PickedRules>);
    app.add_systems(OnEnter(CUSTOM_PAGE), spawn_custom_page)
        .add_systems(
            Update,
            show_board.run_if(has_changed).in_set(ViewStep::Show),
        );
}

/// A board's width, its height, and how many marks in a row win on it.
type BoardSize = [u8; 3];

fn spawn_custom_page(mut commands: Commands, picked: Res<PickedRules>) {
    let games = GAMES.iter().map(|&game| {
        let change = move |rules: Rules| Some(game.usual_rules().with_misere(rules.is_misere()));
        let is_picked =
            move |picked: Res<PickedRules>| view_of(picked.0).usual_rules() == game.usual_rules();
        let button = rules_button(game.name(), change).checked_if(is_picked);
        (button.fitted(), row_share(percent(15), percent(30)))
    });
    let names = [phrase("width"), phrase("height"), phrase("in-a-row")];
    let steppers = names
        .into_iter()
        .enumerate()
        .map(|(index, name)| stepper(index, name));
    let toggle_misere = |rules: Rules| Some(rules.with_misere(!rules.is_misere()));
    let on_or_off = |picked: Res<PickedRules>| {
        Caption::toggle(phrase("misere"), words::on_or_off(picked.0.is_misere()))
    };
    let misere = rules_button(phrase("misere"), toggle_misere)
        .caption_from(on_or_off)
        .checked_if(|picked: Res<PickedRules>| picked.0.is_misere());
    let next = button(phrase("choose-opponent"), open(CUSTOM_OPPONENTS_PAGE)).prominent();

    let picture = picture_frame(preview_side, Picture(Position::new(picked.0)));
    spawn_step(&mut commands, CUSTOM_PAGE, phrase("custom"))
        .insert(responsive(place_large_sheet))
        .with_child((spare_room(), children![picture]))
        .with_child(choices(games))
        .with_child(choices(steppers))
        .with_child(choices(
            [misere, next].map(|button| button.flex(200.0, 1.0)),
        ));
}

/// The picture gets what the rows of buttons leave of the sheet's height.
fn preview_side(layout: &Layout) -> f32 {
    let size = large_sheet_size(layout);
    let rows = if layout.is_wide() { 3.0 } else { 7.0 };
    (size.y - 110.0 - rows * 52.0).min(size.x - 48.0).min(360.0)
}

/// Gives a node one starting width in a wide window, and another in an upright one.
fn row_share(if_wide: Val, if_upright: Val) -> Responsive {
    responsive(move |layout, node| {
        node.flex_basis = if layout.is_wide() {
            if_wide
        } else {
            if_upright
        };
    })
}

fn show_board(picked: Res<PickedRules>, mut picture: Single<&mut Picture>) {
    picture.set_if_neq(Picture(Position::new(picked.0)));
}

/// A button that changes the picked rules. It is disabled while `change` returns `None`.
fn rules_button(
    caption: impl Into<Caption>,
    change: impl Fn(Rules) -> Option<Rules> + Copy + Send + Sync + 'static,
) -> GameButton {
    let apply =
        move |mut picked: ResMut<PickedRules>| picked.0 = change(picked.0).unwrap_or(picked.0);
    button(caption, apply).enabled_if(move |picked: Res<PickedRules>| change(picked.0).is_some())
}

fn board_size(rules: Rules) -> BoardSize {
    [rules.width(), rules.height(), rules.line_length()]
}

/// Returns the same game on a board of this size, if it can be played there.
fn resized(rules: Rules, [width, height, line]: BoardSize) -> Option<Rules> {
    let resized = Rules::new(width, height, line).ok()?;
    let resized = resized.with_variant(rules.variant()).ok()?;
    Some(resized.with_misere(rules.is_misere()))
}

/// Shows the number at `index` in the `BoardSize`, between buttons that lower and raise it.
fn stepper(index: usize, title: Phrase) -> impl Bundle {
    let [less, more] =
        [phrase("one-less"), phrase("one-more")].map(|name| name.with("name", title.clone()));
    let step = |icon, name, by| {
        let change = move |rules| {
            let mut size = board_size(rules);
            size[index] = size[index].checked_add_signed(by)?;
            // When the board shrinks, the length of a winning line is cut to fit it.
            if index < 2 {
                size[2] = size[2].min(size[0].max(size[1]));
            }
            resized(rules, size)
        };
        rules_button(Caption::icon(icon, name), change).flex(BUTTON, 0.0)
    };
    let value = readout(1.0, move |picked: Res<PickedRules>| {
        let card = Card {
            title: title.clone(),
            number: board_size(picked.0)[index].to_string(),
            title_color: ThemeColor::Muted,
            is_tall: false,
        };
        let spoken = setting(title.clone(), &card.number);
        Caption::new(CaptionKind::Card(card), spoken)
    });
    let node = Node {
        flex_grow: 1.0,
        column_gap: px(2),
        ..default()
    };
    let less = step(icons::MINUS, less, -1);
    let more = step(icons::PLUS, more, 1);
    (
        node,
        row_share(percent(30), percent(100)),
        children![less, value, more],
    )
}
