//! What is on the screen follows the language, and fits.

use bevy::text::TextLayoutInfo;

use super::{files::english_messages, *};

/// Checks that the screen has no English once it is in Chinese, and is as before once it is not.
fn assert_all_translated(game: &mut TestGame) {
    let all_words = |game: &mut TestGame| {
        let texts = game.all::<Text>().into_iter().map(|(_, text)| text.0);
        let mut all = Vec::from_iter(texts);
        let (title, _, things) = game.screen();
        all.extend(things.into_iter().map(|thing| thing.name));
        all.extend([title, game.status_text(), game.window().1.title.clone()]);
        all.sort();
        all
    };
    let before = all_words(game);
    game.prefer("zh");
    let chinese = include_str!("../../../assets/languages/zh-Hans.ftl");
    let values = chinese.lines().filter_map(|line| line.split_once(" = "));
    let plain = String::from_iter(
        values
            .map(|(_, text)| text)
            .filter(|text| !text.contains('{')),
    );
    let mut all = all_words(game);
    all.push(game.note());
    for text in all {
        for word in text.split(|sign: char| !sign.is_ascii_alphabetic()) {
            let is_name = ["English", "Deutsch", "Espa", "Ctrl", "Tab", "Esc"].contains(&word);
            assert!(word.len() < 3 || is_name || plain.contains(word), "{text}");
        }
    }
    game.prefer("en");
    assert_eq!(all_words(game), before);
}

#[test]
fn every_panel_follows_the_language_while_it_is_open() {
    let mut game = TestGame::windowed();
    game.play(WIN);
    game.wait(0.5);
    assert_all_translated(&mut game);
    for way in [
        &["Help"][..],
        &["X"],
        &["Options"],
        &["Options", "Reset score"],
        &["Options", "Look"],
        &["Options", "Look", "Language: English"],
        &["Options", "Sharing"],
        &["Your games"],
        &["Your games", "Delete this game"],
        &["Game: Tic-tac-toe"],
        &["Game: Tic-tac-toe", "Custom"],
        &["Game: Tic-tac-toe", "Ultimate"],
    ] {
        press_each(&mut game, way);
        assert_all_translated(&mut game);
        game.press("Close");
    }
}

#[test]
fn a_hint_a_notice_and_a_review_follow_the_language() {
    let mut game = TestGame::showing("a3 b2 c1 a1");
    game.keys("h");
    game.final_note();
    assert_all_translated(&mut game);
    game.prefer("de");
    let hint = "Tipp: oben rechts. Das blockt O und ist eine Zwickmühle (die obere Zeile und die rechte Spalte).";
    assert!(game.note().starts_with(hint), "{}", game.note());

    let mut game = TestGame::showing("ultimate e5");
    game.click("a1");
    assert_all_translated(&mut game);
    game.prefer("es");
    assert_eq!(
        game.note(),
        "La última jugada te manda a otro sitio. Juega en el tablero central."
    );

    let mut game = TestGame::showing("a3 b2 c1 a1 c3 b3 c2");
    game.press("Review");
    game.final_note();
    game.press("Values");
    game.wait(3.0);
    game.final_note();
    game.fall_asleep();
    assert_all_translated(&mut game);
}

#[test]
fn numbers_take_each_languages_plurals() {
    let mut game = TestGame::windowed();
    game.prefer("de");
    let mut cards = Vec::new();
    for _ in 0..2 {
        game.finish(WIN, default());
        cards.extend(
            game.names()
                .into_iter()
                .filter(|name| name.starts_with("X, ")),
        );
    }
    assert_eq!(cards, ["X, Mensch, 1 Sieg", "X, Mensch, 2 Siege"]);
}

#[test]
fn a_column_l_is_looped_within_chinese_and_a_word_that_starts_with_l_is_not() {
    let mut game = TestGame::showing("15x15x5 l4 a1 l5 a2 l6 a3 l7 l8");
    game.keys("h");
    game.final_note();
    let note = game.all::<NoteText>()[0].0;
    game.prefer("zh");
    assert!(
        game.on::<Text>(note)
            .starts_with("提示：下在ℓ3。这样能在ℓ列连成一线")
    );
    game.prefer("es");
    assert_eq!(
        game.on::<Text>(note).0,
        "Pista: juega ℓ3. Completa la columna ℓ."
    );
}

/// The messages that are never in the note, or only as part of one that is shortened to fit.
const NOT_NOTES: [&str; 13] = [
    "how-to-",
    "how-it-ends",
    "-how-to-",
    "page-",
    "licences",
    "fresh-game-choice",
    "reset-warning",
    "resigning-leaves",
    "foreign-relay",
    "leave-warning",
    "render-error",
    "review-better-because",
    "reason",
];

/// Most notices need a fault to bring them up, so each message is laid out here as the note would be.
#[test]
fn every_notice_fits_the_note_of_the_smallest_screen() {
    let mut game = TestGame::windowed();
    game.resize(320., 480., 1.0);
    let note = game.all::<NoteText>()[0].0;
    let font = game.on::<TextFont>(note).clone();
    let node = Node {
        width: px(304),
        ..default()
    };
    let mut texts = Vec::new();
    for (id, arguments) in english_messages() {
        let filled = |id| {
            arguments
                .iter()
                .fold(Phrase::new(id), |phrase, name| phrase.with(name, "15x15x5"))
        };
        let notice = match id {
            _ if NOT_NOTES.iter().any(|part| id.contains(part)) => continue,
            _ if id.starts_with("record-error") => filled(id),
            _ if id.starts_with("record-") => Phrase::new("record-error-in-move")
                .with("number", 100)
                .with("text", "15x15x5")
                .with("cause", filled(id)),
            _ => filled(id),
        };
        texts.push(
            game.app
                .world_mut()
                .spawn((notice, font.clone(), node.clone()))
                .id(),
        );
    }
    for (tag, _) in language_files() {
        game.prefer(&tag);
        let is_too_tall = |&&text: &&Entity| game.on::<TextLayoutInfo>(text).size.y > 48.0;
        let too_long = Vec::from_iter(
            texts
                .iter()
                .filter(is_too_tall)
                .map(|&text| &game.on::<Text>(text).0),
        );
        assert_eq!(too_long, [""; 0], "in {tag}.ftl");
    }
}

#[test]
fn the_hints_and_reviews_of_random_games_fit_the_note_in_every_language() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = TestGame::windowed();
    game.resize(320., 480., 1.0);
    let note = game.all::<NoteText>()[0].0;
    let tags = Vec::from_iter(language_files().into_iter().map(|(tag, _)| tag));
    let row = game
        .on::<ChildOf>(game.on::<ChildOf>(note).parent())
        .parent();
    let mut too_long = Vec::new();
    let mut check = |game: &mut TestGame| {
        game.think_until(|game| !game.on::<Text>(note).ends_with('…'));
        for tag in &tags {
            game.prefer(tag);
            if game.on::<TextLayoutInfo>(note).size.y > game.on::<ComputedNode>(row).size.y {
                too_long.push(game.on::<Text>(note).0.clone());
            }
        }
    };
    for board in ["3x3x3", "3x3x3", "misere"].repeat(setting("REVIEWS", 3) as usize) {
        let positions = random_game(board, &mut rng);
        for position in &positions[2..] {
            game.command(GameCommand::Load(position.clone()));
            game.keys("h");
            game.frame();
            check(&mut game);
        }
        game.hold("Right", 9);
        for _ in 3..positions.len() {
            game.keys("Left");
            check(&mut game);
        }
    }
    assert_eq!(too_long, [""; 0]);
}

#[test]
fn chinese_wraps_between_its_characters() {
    let mut game = TestGame::showing("ultimate");
    game.resize(320., 480., 1.0);
    game.press("Help");
    game.prefer("zh");
    let texts = game.all::<Text>();
    let (rules, _) = texts
        .iter()
        .find(|(_, text)| text.starts_with("三子连线可"))
        .unwrap();
    let size = game.on::<TextLayoutInfo>(*rules).size;
    assert!((250.0..=304.0).contains(&size.x) && size.y > 60.0, "{size}");
}
