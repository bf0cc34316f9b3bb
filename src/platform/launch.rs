//! Games that come from outside: named by flags, linked to, or pasted.

use bevy::prelude::*;

use crate::game::session::{KeptGames, Request};
use crate::game::{Board, GameSystems, Players};
use crate::inspectors::ShowToInspectors;
use crate::language::{LANGUAGES, Language, LaunchLanguage, phrase};
use crate::rules::{Position, Rules};
use crate::ui::{Notice, Panel, PlayerActed};
use crate::view::words;

/// The game to open with. Insert it before the app runs, for [`PlatformPlugin`](super::PlatformPlugin)
/// to read.
///
/// A field that is `None` keeps its saved value. If no `game` is given, and the board and players
/// are the saved game's, that game goes on, unless it is over and `players` are two computers.
/// Otherwise it stays among the player's games.
#[derive(Resource, Clone, Debug, Default, Reflect)]
#[reflect(Resource)]
#[non_exhaustive]
pub struct Launch {
    /// The board to play on.
    pub rules: Option<Rules>,
    /// A game to open, on its own board. Unless players are named, it opens as a link does.
    pub game: Option<Position>,
    /// Who plays.
    pub players: Option<Players>,
    /// A language's tag, such as `zh-CN`. It holds until the player chooses one, and is not saved.
    /// A language that the game lacks gives English.
    pub language: Option<String>,
}

/// A text that should hold a game record or a link.
#[derive(Message)]
pub(crate) struct Opened(pub String);

/// The prefixes, such as `#name=`, of links that an extra reads from `Opened` itself.
#[derive(Resource, Default)]
pub(crate) struct ClaimedLinks(pub Vec<&'static str>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Opened>()
        .init_resource::<ClaimedLinks>()
        .add_systems(
            PostStartup,
            (launch, set_language).run_if(resource_exists::<Launch>),
        )
        .add_systems(Update, open_text.in_set(GameSystems::Input));
    app.show_to_inspectors::<Launch>();
}

fn launch(launch: Res<Launch>, kept: Res<KeptGames>, mut requests: MessageWriter<Request>) {
    let saved = kept.last();
    let request = match (launch.game.clone(), launch.players) {
        (Some(game), Some(players)) => Request::Launch(game, players),
        (Some(game), None) => Request::OpenLink(game),
        (None, players) => {
            let rules = launch.rules.unwrap_or(saved.rules);
            let players = players.unwrap_or(saved.players);
            // Whoever seats two computers wants to see them play, and not their last result.
            let starts_anew =
                launch.players.is_some_and(Players::are_automatic) && saved.is_finished();
            if rules == saved.rules && players.has_same_kinds(saved.players) && !starts_anew {
                return;
            }
            Request::Launch(Position::new(rules), players)
        }
    };
    requests.write(request);
}

fn set_language(launch: Res<Launch>, mut language: ResMut<LaunchLanguage>) {
    let Some(tag) = &launch.language else {
        return;
    };
    let found = Language::best_for(&[tag]);
    if found.is_none() {
        let tags = Vec::from_iter(LANGUAGES.iter().map(|language| language.tag)).join(", ");
        eprintln!("note: the game has no language {tag:?}, so it is in English; it has {tags}.");
    }
    language.0 = found.or(Some(Language::ENGLISH));
}

pub(crate) fn open_text(
    mut commands: Commands,
    mut opened: MessageReader<Opened>,
    claimed: Res<ClaimedLinks>,
    board: Res<Board>,
    mut notice: ResMut<Notice>,
) {
    for Opened(text) in opened.read() {
        commands.set_state_if_neq(Panel::CLOSED);
        commands.write_message(PlayerActed);
        if claimed.0.iter().any(|prefix| text.contains(prefix)) {
            continue;
        }
        // Moves that name no board and do not fit 3×3 are meant for the board that is open.
        let game = Position::read(text, Rules::CLASSIC);
        match game.or_else(|_| Position::read(text, board.rules())) {
            _ if is_link_for_an_extra(text) => notice.show(phrase("link-needs-an-extra")),
            Ok(Some(game)) => _ = commands.write_message(Request::OpenLink(game)),
            Ok(None) => notice.show(phrase("no-game-in-text")),
            Err(error) => notice.show(words::cannot_open(&error)),
        }
    }
}

fn is_link_for_an_extra(text: &str) -> bool {
    let fragments = text.split('#').skip(1);
    let mut fields = fragments.filter_map(|fragment| fragment.split_once('='));
    fields.any(|(name, _)| name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_lowercase()))
}
