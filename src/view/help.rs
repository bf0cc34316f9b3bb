//! The panel that explains the game, and either touch or the keys. It ends with the licences.

use bevy::prelude::*;

use crate::ui::*;
use crate::view::{picker::FriendByLink, view_of};
use crate::{game::Board, options::UsesTouch};

const HELP: Panel = Panel::named("help");

pub(super) fn plugin(app: &mut App) {
    let help = button(Caption::words("?".into(), phrase("help")), open(HELP));
    let spawn = key_help.pipe(spawn_help).ambiguous_with_all();
    app.add_button(help.at(Slot::Help, icon_width()))
        .add_key(key("?", toggle(HELP)).help(phrase("keys-help")))
        .add_key(key("F1", toggle(HELP)).help(phrase("keys-help")))
        .add_key(key("Esc Ctrl+Esc", go_back).help(phrase("keys-close")))
        .add_systems(OnEnter(HELP), spawn);
    for (name, length) in [
        ("ArrowDown", 48.0),
        ("ArrowUp", -48.0),
        ("PageDown", 160.0),
        ("PageUp", -160.0),
    ] {
        let scroll = key(name, move |mut scroller: Scroller| {
            _ = scroller.scroll_by(length)
        });
        app.add_key(scroll.repeats().keeps_notice().enabled_if(in_state(HELP)));
    }
}

fn spawn_help(
    In(keys): In<Vec<(Phrase, Phrase)>>,
    mut commands: Commands,
    board: Res<Board>,
    uses_touch: Res<UsesTouch>,
    by_link: Option<Res<FriendByLink>>,
) {
    let rules = view_of(board.rules()).how_to_play(board.rules());
    let uses_touch = uses_touch.0;
    let by_link = by_link.map(|by_link| by_link.help.clone());
    let content = SpawnWith(move |page: &mut ChildSpawner| {
        page.spawn(paragraph(rules));
        if uses_touch {
            spawn_section(
                page,
                phrase("touch"),
                &[phrase("how-to-tap"), phrase("how-to-pinch")],
            );
        } else {
            spawn_section(page, phrase("keys"), &[]);
            page.spawn(key_table(keys));
        }
        if let Some(help) = by_link {
            spawn_section(page, phrase("playing-by-link"), &[help]);
        }
        let version = phrase("version").with("version", env!("CARGO_PKG_VERSION"));
        spawn_section(page, phrase("about"), &[version, phrase("licences")]);
    });
    spawn_panel(&mut commands, HELP, phrase("how-to-play"))
        .insert(responsive(place_fitted_sheet))
        .with_child(scroll_area(0.0, Children::spawn(content)));
}

fn spawn_section(page: &mut ChildSpawner, title: Phrase, paragraphs: &[Phrase]) {
    let node = Node {
        margin: UiRect::new(px(4), px(4), px(12), px(0)),
        ..default()
    };
    page.spawn((node, phrase_text(title, bold(15.0), ThemeColor::Text)));
    for words in paragraphs {
        page.spawn(paragraph(words.clone()));
    }
}

fn key_table(keys: Vec<(Phrase, Phrase)>) -> impl Bundle {
    let entries = keys.into_iter().map(|(keys, meaning)| {
        let column = Node {
            width: px(72),
            flex_shrink: 0.0,
            ..default()
        };
        let entry = Node {
            flex_basis: px(216),
            flex_grow: 1.0,
            ..default()
        };
        let keys = (
            column,
            children![phrase_word(keys, bold(13.0), ThemeColor::Text)],
        );
        // The text must not wrap, or Bevy would measure the table as far too tall.
        let meaning = phrase_word(meaning, regular(13.0), ThemeColor::Muted);
        (entry, children![keys, meaning])
    });
    let table = Node {
        align_content: AlignContent::Start,
        margin: px(4).all(),
        ..wrapping_row(6.0, 3.0)
    };
    (table, Children::spawn(SpawnIter(entries)))
}
