//! The streak and the days solved, over time and across windows.

use bevy::window::WindowFocused;

use super::*;

/// The streak and the days solved, as today's puzzle shows them.
fn cards(game: &mut TestGame) -> [usize; 2] {
    game.keys("d");
    game.wait(0.5);
    let names = game.names();
    ["Streak: ", "Days solved: "].map(|title| {
        let mut values = names.iter().filter_map(|name| name.strip_prefix(title));
        values.next().unwrap().parse().unwrap()
    })
}

fn solve_todays(game: &mut TestGame) -> [usize; 2] {
    cards(game);
    solve(game);
    cards(game)
}

#[test]
fn the_streak_lasts_through_a_day_that_is_still_open_and_ends_with_one_that_was_missed() {
    let folder = Folder::new();
    let on = |day| Calendar::at_noon_of(day).window(folder.saver());
    assert_eq!(solve_todays(&mut on(0)), [1, 1]);
    assert_eq!(solve_todays(&mut on(0)), [1, 1]);
    assert_eq!(solve_todays(&mut on(1)), [2, 2]);
    assert_eq!(cards(&mut on(2)), [2, 2]);
    assert_eq!(cards(&mut on(3)), [0, 2]);

    // Catching up by a link adds a day solved, and does not mend the streak.
    let mut game = on(3);
    game.drop_file("#puzzle=2026-12-30");
    solve(&mut game);
    assert_eq!(solve_todays(&mut game), [1, 4]);
}

#[test]
fn a_puzzle_that_is_finished_after_midnight_counts_for_its_own_day() {
    let calendar = Calendar::default();
    calendar.set(0, 23.9, -8);
    let mut game = calendar.window(SavePlugin::default());
    game.press("Daily puzzle");
    calendar.set(1, 0.1, -8);
    solve(&mut game);
    assert_eq!(cards(&mut game), [1, 1]);
    game.assert_shows(&puzzles()[1].1);
    assert_eq!(solve_todays(&mut game), [2, 2]);
}

#[test]
fn a_window_that_stayed_open_offers_the_next_days_puzzle() {
    let calendar = Calendar::at_noon_of(0);
    let mut game = calendar.window(SavePlugin::default());
    game.click("b2");
    assert!(!game.has_button("Daily puzzle"));
    calendar.set(1, 8.0, 0);
    game.frame();
    game.press("Daily puzzle");
    game.assert_shows(&puzzles()[1].1);
}

#[test]
fn flying_over_a_day_or_back_into_one_keeps_the_streak() {
    let calendar = Calendar::default();
    calendar.set(0, 20.0, -8);
    let mut game = calendar.window(SavePlugin::default());
    solve_todays(&mut game);
    // From Los Angeles on Monday night, one lands in Sydney on Wednesday.
    calendar.set(2, 8.0, 11);
    assert_eq!(cards(&mut game), [1, 1]);
    assert_eq!(solve_todays(&mut game), [2, 2]);
    calendar.set(3, 8.0, 11);
    assert_eq!(solve_todays(&mut game), [3, 3]);
    calendar.set(2, 22.0, -10);
    assert_eq!(cards(&mut game), [3, 3]);
    assert!(game.note().contains("You have solved this one."));
}

#[test]
fn two_windows_keep_each_others_days() {
    let folder = Folder::new();
    let [mut first, mut second] =
        [0, 1].map(|day| Calendar::at_noon_of(day).window(folder.saver()));
    solve_todays(&mut second);
    solve_todays(&mut first);
    drop(first);
    let window = second.window().0;
    second.write(WindowFocused {
        window,
        focused: true,
    });
    second.wait_until(|game| game.names().contains(&"Streak: 2".into()));
    drop(second);
    assert_eq!(
        cards(&mut Calendar::at_noon_of(2).window(folder.saver())),
        [2, 2]
    );
}

#[test]
fn the_sample_save_opens_with_its_days_and_an_unreadable_day_is_kept_as_it_is() {
    let sample = include_str!("../../saves/version-5-puzzles.json");
    let folder = Folder::holding(
        "save.json",
        sample.replace("\"puzzles\": {", "\"puzzles\": {\"soon\": 1,"),
    );
    let mut game = Calendar::at_noon_of(7).window(folder.saver());
    assert_eq!(cards(&mut game), [2, 3]);
    assert_eq!(solve_todays(&mut game), [3, 4]);
    drop(game);
    assert!(
        String::from_utf8(folder.read("save.json").unwrap())
            .unwrap()
            .contains("\"soon\": 1")
    );
}
