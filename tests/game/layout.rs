//! Every screen fits every window, and can be read.

use bevy::{prelude::*, text::TextLayoutInfo, ui::UiGlobalTransform};
use tictactoe::{engine::Level, prelude::*};

use crate::support::*;

const WINDOWS: [(f32, f32); 17] = [
    (568., 260.),
    (667., 299.),
    (568., 300.),
    (320., 480.),
    (480., 320.),
    (360., 640.),
    (440., 520.),
    (480., 480.),
    (560., 760.),
    (740., 340.),
    (844., 390.),
    (390., 844.),
    (820., 1180.),
    (320., 1200.),
    (1024., 768.),
    (1920., 1080.),
    (2560., 1440.),
];

/// The two smallest, and three in which the controls or the panels are laid out in another way.
const TIGHTEST_WINDOWS: [(f32, f32); 5] = [
    (568., 260.),
    (320., 480.),
    (568., 300.),
    (440., 520.),
    (560., 760.),
];

/// Where each text that is on show has its letters.
pub fn texts(game: &mut TestGame) -> Vec<(String, Rect)> {
    let world = game.app.world_mut();
    let mut texts = world.query::<(
        &Text,
        &TextLayoutInfo,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
        &Visibility,
    )>();
    texts
        .iter(world)
        .filter(|&(_, _, node, .., visibility)| {
            !node.is_empty() && visibility != Visibility::Hidden
        })
        .map(|(text, letters, node, place, clip, _)| {
            let size = letters.size / node.inverse_scale_factor();
            let mut rect = Rect::from_center_size(place.translation, size);
            // What has scrolled out of view may lie above or below the window, but not beside it.
            if let Some(&CalculatedClip { clip }) = clip {
                rect.min.y = rect.min.y.clamp(clip.min.y, clip.max.y);
                rect.max.y = rect.max.y.clamp(clip.min.y, clip.max.y);
            }
            (text.0.clone(), rect)
        })
        .collect()
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(0.6).union(inner) == outer.inflate(0.6)
}

fn assert_words_stay_in_their_tiles(game: &mut TestGame, at: &impl std::fmt::Debug) {
    for (entity, text) in game.all::<Text>() {
        let world = game.app.world();
        let parent_of = |&child: &Entity| Some(world.get::<ChildOf>(child)?.parent());
        let mut ancestors = std::iter::successors(Some(entity), parent_of);
        let Some(tile) = ancestors.find(|&ancestor| world.get::<Fill>(ancestor).is_some()) else {
            continue;
        };
        let rect = |entity, size| {
            Rect::from_center_size(game.on::<UiGlobalTransform>(entity).translation, size)
        };
        let outer = rect(tile, game.on::<ComputedNode>(tile).size());
        let inner = rect(
            entity,
            game.on::<TextLayoutInfo>(entity).size
                / game.on::<ComputedNode>(entity).inverse_scale_factor(),
        );
        // The numbers in a review's strip may be wider than their moves.
        let is_in_strip = game.on::<Name>(tile).starts_with("Move ");
        let is_hidden = game.on::<ComputedNode>(entity).is_empty();
        assert!(
            is_hidden || is_in_strip || holds(outer, inner),
            "{at:?}: {text:?} at {inner:?} leaves {outer:?}"
        );
    }
}

/// Checks the screen in English in every window, and in each other language in the tightest ones.
pub fn assert_tidy(game: &mut TestGame, what: &str) {
    let (title, _, things) = game.screen();
    let has_panel = title != "Game";
    // The strip has all the game's moves side by side. Back and Next reach each of them.
    let moves = things
        .iter()
        .filter(|thing| thing.name.starts_with("Move "));
    let may_be_narrow = Vec::from_iter(moves.map(|thing| thing.node));
    for (tag, _) in language_files().iter().filter(|(tag, _)| tag != "en") {
        game.prefer(tag);
        assert_fits(game, what, &TIGHTEST_WINDOWS, has_panel, &may_be_narrow);
    }
    game.prefer("en");
    assert_fits(game, what, &WINDOWS, has_panel, &may_be_narrow);
}

fn assert_fits(
    game: &mut TestGame,
    what: &str,
    windows: &[(f32, f32)],
    has_panel: bool,
    may_be_narrow: &[Entity],
) {
    let language = game.get::<Words>().language();
    for &(width, height) in windows {
        game.resize(width, height, 1.0);
        let (window, at) = (
            Rect::new(0., 0., width, height),
            (what, language, width, height),
        );
        let things = game.things();
        let (cells, mut things): (Vec<_>, Vec<_>) =
            things.iter().partition(|thing| thing.is_cell());
        // A list that scrolls may show only the top of its last button.
        let lists = game.all::<CalculatedClip>();
        let list_ends_at = |y: f32| {
            lists
                .iter()
                .any(|(_, list)| (list.clip.max.y - y).abs() < 1.0)
        };
        let is_whole = |thing: &Thing| !(has_panel && list_ends_at(thing.rect.max.y));
        for button in things.iter().filter(|it| it.is_button && is_whole(it)) {
            let is_wide = button.rect.width() >= 44. || may_be_narrow.contains(&button.node);
            assert!(is_wide && button.rect.height() >= 44., "{at:?}: {button:?}");
        }
        let board = cells.iter().copied().cloned().reduce(|all, one| Thing {
            rect: all.rect.union(one.rect),
            ..all
        });
        things.extend(&board);
        things.retain(|thing| !thing.rect.is_empty());
        // Where the UI is scaled, rounding can give neighbours one pixel in common.
        let is_scaled = game.get::<UiScale>().0 != 1.0;
        let rounding = if is_scaled { 1.1 } else { 0.6 };
        for (index, thing) in things.iter().enumerate() {
            assert!(holds(window, thing.rect), "{at:?}: {thing:?}");
            for other in &things[..index] {
                let shared = thing.rect.inflate(-rounding).intersect(other.rect);
                assert!(shared.is_empty(), "{at:?}: {thing:?} is over {other:?}");
            }
        }
        assert_words_stay_in_their_tiles(game, &at);
        assert_eq!(game.texts_that_lack_a_glyph(), [""; 0], "{at:?}");
        // Under a panel, the game's own texts are still there.
        for (text, rect) in texts(game) {
            assert!(holds(window, rect), "{at:?}: {text}");
            for thing in things.iter().filter(|_| !has_panel) {
                let is_apart = thing.rect.inflate(-1.5).intersect(rect).is_empty();
                let is_fine = is_apart || holds(thing.rect, rect);
                assert!(is_fine, "{at:?}: {text:?} at {rect:?} crosses {thing:?}");
            }
        }
    }
}

#[test]
fn every_board_fits_every_window() {
    let mut game = TestGame::windowed();
    for record in ["", TIE, "19x19x19", "19x3x13 misere", "3x19x4", "15x15x5"] {
        game.command(GameCommand::Load(position(record)));
        assert_tidy(&mut game, record);
    }
}

#[test]
fn each_game_fits_with_its_name_its_goal_and_its_help() {
    let mut game = TestGame::windowed();
    for record in [
        "vanishing misere",
        "ultimate misere",
        "ultimate e5",
        "gravity",
        "19x19x13 gravity misere",
        "19x19x4 gravity misere",
    ] {
        game.command(GameCommand::Load(position(record)));
        assert_tidy(&mut game, record);
        game.press("Help");
        assert_tidy(&mut game, record);
        game.press("Close");
    }
    let won = position("vanishing a1 a3 b1 b3 c1");
    game.command(GameCommand::Load(won));
    game.keys("r");
    game.frame();
    assert_tidy(&mut game, "a rematch");
}

#[test]
fn the_fullest_row_of_buttons_and_the_review_fit() {
    let mut game = TestGame::windowed();
    game.play("a3 b2 c1 a1 c3 b3 c2");
    game.frame();
    assert!(game.find("Review").is_enabled);
    assert_tidy(&mut game, "over");
    game.press("Review");
    game.press("Values");
    game.wait(3.0);
    assert_tidy(&mut game, "review");
}

#[test]
fn the_longest_words_of_hints_and_reviews_fit() {
    for record in [
        "a3 b2 c1",
        "a2 b2 b3",
        "a1 b1 b2 c3",
        "a3 b2 c1 a1 c3",
        "a3 b2 c1 a1 c3 b3 c2",
    ] {
        let mut game = TestGame::showing(record);
        game.keys("h");
        let words = game.final_note();
        assert_tidy(&mut game, &words);
    }
    let mut game = TestGame::showing("15x15x5 h8 h9 i8 j9 j8 a1 k8 g8 l8");
    game.press("Review");
    game.press("Move 6");
    assert!(game.final_note().contains("missed a fatal threat"));
    assert_tidy(&mut game, "a review that is still looking");
}

#[test]
fn the_offers_of_a_harder_game_fit() {
    for (record, level, offer) in [
        (WIN, Level::Easy, "Play Medium"),
        (TIE, Level::Expert, "Play 5×5"),
    ] {
        let mut game = TestGame::windowed();
        (0..3).for_each(|_| game.finish(record, against(level)));
        game.find(offer);
        assert_tidy(&mut game, offer);
    }
}

#[test]
fn the_longest_notice_fits() {
    let folder = Folder::holding("save.json", r#"{"version": 999}"#);
    let mut game = TestGame::saving_in(&folder);
    assert!(game.note().contains("newer"));
    assert_tidy(&mut game, "notice");
}

#[test]
fn the_question_before_a_reset_fits_every_window() {
    let mut game = TestGame::windowed();
    game.play(WIN);
    game.press("Options");
    game.press("Reset score");
    assert_tidy(&mut game, "reset");
}

#[test]
fn every_panel_fits_every_window() {
    let mut game = TestGame::windowed();
    for way in ["Help", "X", "Options", "Options Look", "Options Sharing"] {
        way.split(' ').for_each(|button| game.press(button));
        assert_tidy(&mut game, way);
        game.press("Close");
    }
    press_each(&mut game, &["Options", "Look", "Language: English"]);
    assert_tidy(&mut game, "languages");
    game.press("Close");
    game.press("Play the computer");
    assert_tidy(&mut game, "levels");
    game.press("Close");
    for way in [
        &[][..],
        &["Ultimate"],
        &["Custom"],
        &["Custom", "Four in a row", "Choose the opponent"],
    ] {
        game.pick(way);
        assert_tidy(&mut game, &way.join(", "));
        game.press("Close");
    }
    game.click("b2");
    game.press("X");
    game.press("Easy");
    assert_tidy(&mut game, "the offer of a fresh game");
}

#[test]
fn only_boards_above_3x3_show_coordinates() {
    let mut game = TestGame::windowed();
    for (board, shown) in [("3x3x3", 0), ("4x3x3", 4), ("19x19x5", 19)] {
        game.command(GameCommand::Load(position(board)));
        let is_letter =
            |it: &&(String, Rect)| it.0 == "ℓ" || matches!(it.0.as_bytes(), [b'a'..=b's']);
        assert_eq!(texts(&mut game).iter().filter(is_letter).count(), shown);
    }
}

#[test]
fn each_winning_line_has_a_band_behind_its_marks_and_the_others_dim() {
    let mut game = TestGame::windowed();
    game.play("a3 b3 c3 a2 a1 c2 c1 b1 b2");
    let bands = game.all::<WinningLine>();
    assert_eq!(bands.len(), 2);
    for (entity, placed) in game.all::<PlacedMark>() {
        let depth = |entity| game.on::<GlobalTransform>(entity).translation().z;
        assert!(bands.iter().all(|band| depth(band.0) < depth(entity)));
        let is_dimmed = game.on::<Shape>(entity).color.alpha() < 1.0;
        assert_eq!(is_dimmed, placed.mark == Mark::O);
    }
}

#[test]
fn the_high_contrast_themes_reach_seven_to_one() {
    for name in ["dark", "light"] {
        let json = std::fs::read_to_string(format!("assets/themes/contrast-{name}.json"));
        let theme: serde_json::Value = serde_json::from_str(&json.unwrap()).unwrap();
        let color = |key: &str| Srgba::hex(theme[key].as_str().unwrap()).unwrap().into();
        for ink in ["lines", "text", "muted", "x", "o"].map(color) {
            for paper in ["background", "surface"].map(color) {
                assert!(contrast(ink, paper) >= 7.0, "{name}: {ink:?}");
            }
        }
    }
}

#[test]
fn both_themes_have_enough_contrast() {
    let mut game = TestGame::windowed();
    game.press("Options");
    game.press("Look");
    for (button, is_dark) in [("Theme: Light", false), ("Theme: Dark", true)] {
        game.press(button);
        let theme = game.get::<Theme>();
        assert_eq!(theme.is_dark(), is_dark);
        assert!(contrast(theme.lines, theme.background) >= 3.0);
        for ink in [theme.text, theme.muted, theme.x, theme.o] {
            assert!(contrast(ink, theme.background).min(contrast(ink, theme.surface)) >= 4.5);
        }
    }
}

#[test]
fn a_window_too_small_to_use_does_no_harm() {
    let mut game = TestGame::windowed();
    for keys in ["5", "?", "o", "Esc Tab Enter"] {
        game.keys(keys);
        for (width, height) in [(1., 1.), (9., 900.), (900., 9.), (40., 40.), (200., 120.)] {
            game.resize(width, height, 1.0);
        }
    }
    game.keys("Esc");
    game.resize(560., 760., 1.0);
    game.click("a1");
    assert_eq!(game.moves(), "b2 a1");
}

#[test]
fn the_card_of_the_side_to_move_is_underlined() {
    let mut game = TestGame::windowed();
    let underlined = |game: &mut TestGame| {
        let names = game.all::<Name>().into_iter();
        let bars = names.filter(|(_, name)| name.ends_with("'s turn"));
        let shown = bars.filter(|&(bar, _)| game.on::<InheritedVisibility>(bar).get());
        Vec::from_iter(shown.map(|(_, name)| name.to_string()))
    };
    assert_eq!(underlined(&mut game), ["X's turn"]);
    game.play("c1");
    assert_eq!(underlined(&mut game), ["O's turn"]);
    game.resize(320., 480., 1.0);
    assert_eq!(underlined(&mut game), ["O's turn"]);
    game.play("a3 b1 b3 a1");
    assert!(underlined(&mut game).is_empty());
}
