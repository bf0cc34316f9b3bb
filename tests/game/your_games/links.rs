//! Two people who play by sending each other links.

use super::*;

/// The phones take turns: one moves and shares, and the other opens the link.
fn play_by_links(mut phones: [&mut TestGame; 2], moves: &str) {
    for name in moves.split_whitespace() {
        phones[0].click(name);
        let link = phones[0].position().to_string();
        phones[1].open_link(&link);
        phones.reverse();
    }
}

/// The three cards, and the line with the result.
fn result_and_score(game: &mut TestGame) -> Vec<String> {
    game.wait(0.5);
    let is_card = |name: &String| name.contains("Human") || name.starts_with("Ties");
    let cards = game.names().into_iter().filter(is_card);
    cards.chain(game.screen().1.split_off(2)).collect()
}

#[test]
fn the_links_of_a_long_game_update_that_one_game() {
    let (mut anna, mut ben) = (TestGame::showing("5x5x4 c3"), TestGame::windowed());
    let long = &long_game("9x9x9", &mut fastrand::Rng::with_seed(1))[40];
    anna.command(GameCommand::Load(Position::new(long.rules())));
    ben.command(GameCommand::Load(Position::new(long.rules())));
    play_by_links(
        [&mut anna, &mut ben],
        long.to_string().split_once(' ').unwrap().1,
    );
    anna.assert_shows(long);
    let by_link = "9×9, 9 in a row, By link, X's turn, on the board";
    assert_eq!(ben.list(), [by_link]);
    assert_eq!(
        anna.list(),
        [by_link, "5×5, 4 in a row, Two players, O's turn"]
    );
}

#[test]
fn both_phones_name_the_same_winner_and_neither_claims_a_lead() {
    // The same moves are played each time, so each link also fits an earlier game.
    for starter in [0, 1] {
        let mut phones = [TestGame::windowed(), TestGame::windowed()];
        phones[0].finish(TIE, default());
        phones[0].keys("r");
        for games in [1, 2] {
            let [first, second] = &mut phones;
            play_by_links([&mut *first, &mut *second], WIN);
            let expected = [
                "X, Human, no score",
                "Ties: no score",
                "O, Human, no score",
                "A game that comes by a link is not scored.",
            ];
            for phone in [first, second] {
                assert_eq!(result_and_score(phone), expected);
                assert_eq!(phone.status_text(), X_WINS);
                let mut listed = phone.list();
                listed.retain(|name| !name.contains("A tie"));
                assert_eq!(listed.len(), games, "{listed:?}");
                assert!(listed.iter().all(|name| name.contains("By link, X won")));
            }
            phones.rotate_left(starter);
            phones[0].press("Rematch");
        }
    }
}

#[test]
fn the_friends_last_link_can_be_opened_again_and_the_game_is_still_one_game() {
    let (mut anna, mut ben) = (TestGame::windowed(), TestGame::windowed());
    play_by_links([&mut anna, &mut ben], WIN);
    let won = ["Tic-tac-toe, By link, X won, on the board"];
    anna.open_link("c1 a3 b1 b3");
    anna.assert_shows(&position("c1 a3 b1 b3"));
    assert_eq!(anna.list(), won);
    anna.click("a1");
    assert_eq!(
        (anna.status(), anna.list()),
        (X_WINS, won.map(String::from).into())
    );
    ben.open_link(WIN);
    assert_eq!(ben.list(), won);

    // Another move from there is another game, and the first stays as it ended.
    anna.open_link("c1 a3 b1 b3");
    anna.click("b2");
    let both = [
        "Tic-tac-toe, By link, O's turn, on the board",
        "Tic-tac-toe, By link, X won",
    ];
    assert_eq!(anna.list(), both);
    anna.press("Your games");
    assert!(
        !anna.names().iter().any(|name| name.contains(" lost, ")),
        "there is no score"
    );
}

#[test]
fn a_link_goes_to_the_game_that_it_answers_and_leaves_games_with_the_computer_alone() {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Start(position("b2 a1"), AGAINST_MEDIUM));
    for record in ["b2 a1 c3", "b2", "b2 a3"] {
        game.command(GameCommand::Start(position(record), default()));
    }
    game.open_link("b2 a1 c3 a3");
    assert_eq!(
        game.list(),
        [
            "Tic-tac-toe, By link, X's turn, on the board",
            "Tic-tac-toe, Two players, X's turn",
            "Tic-tac-toe, Two players, O's turn",
            "Tic-tac-toe, Medium, Your turn",
        ]
    );
    game.open_listed("O's turn");
    assert_eq!(game.moves(), "b2");
}

#[test]
fn older_links_from_the_chat_lead_to_the_same_game() {
    let (mut anna, mut ben) = (TestGame::windowed(), TestGame::windowed());
    play_by_links([&mut anna, &mut ben], WIN);
    for link in ["c1 a3 b1", WIN, "c1 a3", "c1 a3 b1 b3"] {
        ben.open_link(link);
        ben.assert_shows(&position(link));
        assert_eq!(ben.list(), ["Tic-tac-toe, By link, X won, on the board"]);
    }
}

#[test]
fn a_link_that_starts_like_a_game_that_was_taken_back_leaves_its_moves_to_redo() {
    let mut game = TestGame::showing("b2 a3 c1");
    game.keys("u u n");
    game.open_link("b2 a1 c3 a3");
    game.open_listed("Two players");
    game.press("Redo");
    assert_eq!(game.moves(), "b2 a3");
}

#[test]
fn a_game_by_links_stays_unscored_when_its_players_change_and_change_back() {
    let mut game = TestGame::windowed();
    game.open_link("c1 a3 b1 b3");
    game.write(GameCommand::SetPlayers(AGAINST_MEDIUM));
    game.command(GameCommand::SetPlayers(default()));
    game.click("a1");
    assert_eq!(game.list(), ["Tic-tac-toe, By link, X won, on the board"]);
    game.keys("n");
    assert_eq!(game.score(), [0, 0, 0]);
}
