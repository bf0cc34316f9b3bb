//! Disks that are slow, full, locked or linked.

use std::{fs::File, thread};

use super::*;

#[test]
fn the_save_is_whole_at_every_instant() {
    let folder = Folder::new();
    open(&folder).play("b2");
    thread::scope(|scope| {
        let writer = scope.spawn(|| {
            let mut game = open(&folder);
            for _ in 0..50 {
                game.command(GameCommand::NewGame);
                game.play("a1");
            }
        });
        while !writer.is_finished() {
            let bytes = folder.read(SAVE).unwrap();
            assert!(serde_json::from_slice::<serde_json::Value>(&bytes).is_ok());
        }
    });
}

/// Makes the draft a named pipe: a write to it waits until somebody reads.
#[cfg(unix)]
fn stall_disk(folder: &Folder) -> std::path::PathBuf {
    let draft = folder.0.join("save.json.new");
    let made = std::process::Command::new("mkfifo").arg(&draft).status();
    assert!(made.unwrap().success());
    draft
}

#[test]
#[cfg(unix)]
fn frames_go_on_while_the_disk_is_busy_but_closing_waits() {
    use std::{sync::mpsc, time::Duration};

    let folder = Folder::new();
    let mut game = open(&folder);
    let draft = stall_disk(&folder);
    let (step, steps) = mpsc::channel();
    let disk = thread::spawn(move || {
        let mut seen = Vec::from_iter(steps.recv_timeout(Duration::from_secs(60)));
        seen.extend(steps.recv_timeout(Duration::from_millis(200)));
        (seen, fs::read_to_string(draft).unwrap())
    });
    game.play("b2");
    let stayed_awake = (0..5).all(|_| game.is_awake());
    _ = step.send("frames ran");
    drop(game);
    _ = step.send("closed");
    let (before_the_write, text) = disk.join().unwrap();
    assert_eq!(before_the_write, ["frames ran"]);
    assert!(stayed_awake && text.contains("3x3x3 b2"), "{text}");
}

#[test]
fn half_a_draft_left_by_a_kill_does_no_harm() {
    let folder = Folder::holding("save.json.new", &VERSION_1[..100]);
    fs::write(folder.0.join(SAVE), VERSION_1).unwrap();
    open(&folder).play("e5");
    assert_eq!(open(&folder).moves(), "c3 b2 d4 a1 e5");
}

/// The game says that it cannot save, plays on, and does not say it again.
fn assert_plays_with_one_notice(mut game: TestGame, cause: &str) {
    let mut notices = usize::from(game.note().contains(cause));
    for name in WIN.split(' ') {
        game.click(name);
        game.fall_asleep();
        notices += usize::from(game.note().contains(cause));
    }
    assert_eq!((game.status(), notices), (X_WINS, 1), "{cause}");
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 999, "games": "in some other form"}"#;
    let folder = Folder::holding(SAVE, newer);
    assert_plays_with_one_notice(TestGame::saving_in(&folder), "newer version");
    assert_eq!(folder.read(SAVE).unwrap(), newer.as_bytes());
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_notice() {
    let folder = Folder::holding("file", "");
    let impossible = Folder(folder.0.join("file").join("folder"));
    assert_plays_with_one_notice(TestGame::saving_in(&impossible), "not being saved");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gets_one_notice_and_leaves_the_old_save() {
    let folder = Folder::new();
    open(&folder).command(GameCommand::Rematch);
    let before = folder.read(SAVE).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.0.join("save.json.new")).unwrap();
    assert_plays_with_one_notice(TestGame::saving_in(&folder), "the disk is full");
    assert_eq!(folder.read(SAVE).unwrap(), before);
}

/// Takes the lock, as another process would.
fn hold_lock(folder: &Folder) -> File {
    let lock = File::create(folder.0.join("save.lock")).unwrap();
    lock.lock().unwrap();
    lock
}

#[test]
fn while_another_process_has_the_lock_the_game_opens_plays_and_sleeps_and_then_it_saves() {
    let folder = Folder::new();
    open(&folder).play("c1");
    let (lock, before) = (hold_lock(&folder), folder.save());
    let mut game = TestGame::windowed_with(TestGame::plugins().set(folder.saver()));
    game.click("a3 b1 b3 a1");
    game.keys("u Ctrl+y");
    game.fall_asleep();
    assert_eq!((game.status(), game.score()), (X_WINS, [1, 0, 0]));
    assert!(
        game.note().contains("Saving has to wait"),
        "{}",
        game.note()
    );
    assert_eq!(folder.save(), before);

    drop(lock);
    // The end of the wait wakes a real window.
    (0..6000)
        .take_while(|_| !game.is_awake())
        .for_each(|_| thread::sleep(std::time::Duration::from_millis(10)));
    game.fall_asleep();
    assert!(!game.note().contains("Saving"), "{}", game.note());
    let again = open(&folder);
    assert_eq!((again.status(), again.score()), (X_WINS, [1, 0, 0]));
}

#[test]
fn closing_saves_what_was_played_while_the_lock_was_held() {
    let folder = Folder::new();
    let mut game = open(&folder);
    let lock = hold_lock(&folder);
    game.play(WIN);
    drop(lock);
    drop(game);
    assert_eq!(open(&folder).score(), [1, 0, 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn there_is_a_notice_each_time_that_the_disk_fills_and_closing_tries_once_more() {
    let folder = Folder::new();
    let (mut game, draft) = (TestGame::saving_in(&folder), folder.0.join("save.json.new"));
    let mut is_told_after = |name| {
        game.click(name);
        game.fall_asleep();
        game.note().contains("the disk is full")
    };
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    assert!(is_told_after("a1"));
    fs::remove_file(&draft).unwrap();
    assert!(!is_told_after("a2"));
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    assert!(is_told_after("a3"));
    fs::remove_file(&draft).unwrap();
    drop(game);
    assert_eq!(open(&folder).moves(), "a1 a2 a3");
}

#[test]
#[cfg(unix)]
fn a_save_that_is_a_symbolic_link_is_written_through() {
    // The file that it names is good, damaged, or not there yet.
    for (name, text) in [("game.json", VERSION_1), ("game.json", "{"), ("other", "")] {
        let (folder, synced) = (Folder::holding("other", ""), Folder::holding(name, text));
        let target = std::path::Path::new("..").join(synced.0.file_name().unwrap());
        std::os::unix::fs::symlink(target.join("game.json"), folder.0.join(SAVE)).unwrap();
        open(&folder).play("c1");
        assert!(folder.0.join(SAVE).is_symlink());
        let written = String::from_utf8(synced.read("game.json").unwrap()).unwrap();
        assert!(written.contains(" c1\""), "{written}");
        assert_eq!(synced.read("save.damaged-1.json").is_some(), text == "{");
    }
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_new_save_or_an_old_one() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let loosen = |path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();

    let parent = Folder::holding("notes.txt", "");
    let new = Folder(parent.0.join("new"));
    open(&new).play("b2");
    assert_eq!([mode(&new.0), mode(&new.0.join(SAVE))], [0o700, 0o600]);

    // It is tightened at launch, with no change made.
    let old = Folder::holding(SAVE, VERSION_1);
    let files = [SAVE, "save.json.new", "save.damaged-1.json"].map(|name| old.0.join(name));
    for file in &files {
        fs::write(file, VERSION_1).unwrap();
        loosen(file.clone(), 0o644);
    }
    loosen(old.0.clone(), 0o755);
    drop(open(&old));
    assert_eq!(files.map(|file| mode(&file)), [0o600; 3]);
    assert_eq!(mode(&old.0), 0o700);

    // A folder with the player's own files in it is left as it is.
    loosen(parent.0.clone(), 0o755);
    loosen(parent.0.join("notes.txt"), 0o644);
    open(&parent).play("b2");
    assert_eq!(
        ["", "notes.txt", SAVE].map(|name| mode(&parent.0.join(name))),
        [0o755, 0o644, 0o600]
    );
}
