//! The picker's last page: someone beside you, a friend by link, a level or a bot.

use bevy::prelude::*;

use super::{CUSTOM_OPPONENTS_PAGE, OPPONENTS_PAGE, PickedRules, picture_frame};
use super::{preview, spare_room};
use crate::game::{GameCommand, History, Player, Players};
use crate::language::sentences;
use crate::rules::{Position, Rules};
use crate::ui::*;
use crate::view::{options::PlayerChoices, view_of, words};

pub(super) fn plugin(app: &mut App) {
    for page in [OPPONENTS_PAGE, CUSTOM_OPPONENTS_PAGE] {
        app.add_systems(OnEnter(page), spawn_opponents_page.with_input(page));
    }
}

/// How a friend at another screen is played. Without this resource, the picker offers no friend.
#[derive(Resource)]
pub(crate) struct FriendByLink {
    /// The sentence on its button.
    pub summary: Phrase,
    /// Its paragraph in the help.
    pub help: Phrase,
    /// Starts such a game.
    pub start: Callback<(), In<Rules>>,
}

fn spawn_opponents_page(
    InMut(&mut page): InMut<Panel>,
    mut commands: Commands,
    picked: Res<PickedRules>,
    computers: Res<PlayerChoices>,
    by_link: Option<Res<FriendByLink>>,
) {
    let rules = picked.0;
    let game = view_of(rules);
    let beside = Choice {
        badge: Badge::Icons(&[icons::PERSON, icons::PERSON]),
        title: phrase("beside-you"),
        sentence: phrase("beside-you-summary"),
    };
    let mut opponents = vec![opponent_button(rules, Player::Human, beside.into())];
    opponents.extend(by_link.map(|by_link| friend_button(rules, &by_link)));
    for &computer in &computers.0 {
        opponents.push(opponent_button(
            rules,
            computer,
            player_caption(computer, rules),
        ));
    }

    let name = game.board_name(rules);
    let picture = picture_frame(preview_side, preview(rules));
    spawn_step(&mut commands, page, name.title)
        .insert(responsive(place_large_sheet))
        .with_child((spare_room(), children![picture]))
        .with_child(heading(sentences([
            game.goal(rules),
            phrase("who-will-you-play"),
        ])))
        .with_child(player_list(opponents, has_two_columns));
}

/// The picture gets what six roomy rows leave of the sheet's height.
fn preview_side(layout: &Layout) -> f32 {
    let size = large_sheet_size(layout);
    let rows = if has_two_columns(layout) { 3.0 } else { 6.0 };
    (size.y - 140.0 - rows * (ROW + PANEL_GAP)).min(220.0)
}

fn opponent_button(rules: Rules, opponent: Player, caption: Caption) -> GameButton {
    let players = Players::new(Player::Human, opponent);
    let start = move |mut commands: Commands| {
        commands.write_message(GameCommand::Start(Position::new(rules), players));
        commands.set_state(Panel::CLOSED);
    };
    let is_playing = move |history: Res<History>| {
        history.players().sorted() == players.sorted() && !history.game().is_by_link()
    };
    button(caption, start).checked_if(is_playing)
}

fn friend_button(rules: Rules, by_link: &FriendByLink) -> GameButton {
    let choice = Choice {
        badge: Badge::Icons(&[icons::PAPER_PLANE]),
        title: phrase("friend-by-link"),
        sentence: by_link.summary.clone(),
    };
    let start = by_link.start.clone();
    let start = move |world: &mut World| {
        NextState::set_if_neq(&mut world.resource_mut(), Panel::CLOSED);
        start.run_with(rules, world);
    };
    let is_playing = |history: Res<History>| history.game().is_by_link();
    button(choice, start).checked_if(is_playing)
}

/// Describes a player, with a level's stars and with words that are true under these rules.
pub(crate) fn player_caption(player: Player, rules: Rules) -> Caption {
    let title = words::player_name(player);
    let Player::Computer(level) = player else {
        let (icons, sentence) = match player {
            Player::Bot(_) => (&[icons::ROBOT], phrase("bot-summary")),
            _ => (&[icons::PERSON], phrase("human-summary")),
        };
        return Caption::from(Choice {
            badge: Badge::Icons(icons),
            title,
            sentence,
        });
    };
    let sentence = words::how_it_plays(level, rules);
    let choice = Choice {
        badge: Badge::Signs(words::stars(level)),
        title,
        sentence: sentence.clone(),
    };
    Caption::from(choice).with_spoken_detail(words::spoken_stars(level, sentence))
}

/// The height of a row of the list, where there is room for it.
const ROW: f32 = 68.0;

/// The most rows that the smallest window holds. A longer list has lower rows, and scrolls.
const MOST_ROWS: u16 = 6;
const ROW_IN_LONG_LIST: f32 = 54.0;

fn has_two_columns(layout: &Layout) -> bool {
    layout.is_wide() && layout.window.x >= 460.0
}

/// Lays out buttons that have a `player_caption`. They shrink to fit a low window.
pub(crate) fn player_list(
    buttons: Vec<GameButton>,
    has_two_columns: fn(&Layout) -> bool,
) -> impl Bundle {
    let count = buttons.len() as u16;
    let is_long = count > MOST_ROWS;
    let row = if is_long { ROW_IN_LONG_LIST } else { ROW };
    let grid = responsive(move |layout, node| {
        let columns = if has_two_columns(layout) { 2 } else { 1 };
        make_grid(node, columns);
        node.height = px(f32::from(count.div_ceil(columns)) * (row + PANEL_GAP) - PANEL_GAP);
        node.min_height = px(0);
    });
    scrolling_if(
        is_long,
        (grid, Children::spawn(SpawnIter(buttons.into_iter()))),
    )
}
